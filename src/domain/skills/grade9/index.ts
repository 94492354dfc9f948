import type { Skill } from '../skill';
import { isoscelesTrapezoids } from './isoscelesTrapezoids';
import { kites } from './kites';
import { parallelogramAngles } from './parallelogramAngles';
import { parallelogramSides } from './parallelogramSides';
import { rectangleDiagonals } from './rectangleDiagonals';
import { rhombuses } from './rhombuses';
import { specialQuadrilaterals } from './specialQuadrilaterals';
import { trapezoids } from './trapezoids';

/** In the order in which they are met. */
export const grade9: Skill[] = [
  parallelogramAngles,
  parallelogramSides,
  rectangleDiagonals,
  rhombuses,
  trapezoids,
  isoscelesTrapezoids,
  kites,
  specialQuadrilaterals,
];
