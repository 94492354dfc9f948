import type { Skill } from '../skill';
import { decimalDegrees } from './decimalDegrees';
import { depression } from './depression';
import { elevation } from './elevation';
import { rightTriangleSides } from './rightTriangleSides';
import { specialAngles } from './specialAngles';
import { trigRatios } from './trigRatios';

/** In the order in which they are met. */
export const grade10: Skill[] = [
  trigRatios,
  rightTriangleSides,
  specialAngles,
  decimalDegrees,
  elevation,
  depression,
];
