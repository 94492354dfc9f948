import type { Skill } from '../skill';
import { isoscelesTrapezoids } from './isoscelesTrapezoids';
import { kites } from './kites';
import { lineEquations } from './lineEquations';
import { meetingAndCatchingUp } from './meetingAndCatchingUp';
import { parallelAndPerpendicular } from './parallelAndPerpendicular';
import { parallelogramAngles } from './parallelogramAngles';
import { parallelogramSides } from './parallelogramSides';
import { pointsOnLines } from './pointsOnLines';
import { rectangleDiagonals } from './rectangleDiagonals';
import { rhombuses } from './rhombuses';
import { slopes } from './slopes';
import { solvingEquations } from './solvingEquations';
import { specialQuadrilaterals } from './specialQuadrilaterals';
import { trapezoids } from './trapezoids';
import { twoUnknowns } from './twoUnknowns';

/** In the order in which they are met. */
export const grade9: Skill[] = [
  solvingEquations,
  slopes,
  pointsOnLines,
  lineEquations,
  parallelAndPerpendicular,
  twoUnknowns,
  meetingAndCatchingUp,
  parallelogramAngles,
  parallelogramSides,
  rectangleDiagonals,
  rhombuses,
  trapezoids,
  isoscelesTrapezoids,
  kites,
  specialQuadrilaterals,
];
