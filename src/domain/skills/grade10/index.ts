import type { Skill } from '../skill';
import { cosinesForAngles } from './cosinesForAngles';
import { cosinesForSides } from './cosinesForSides';
import { decimalDegrees } from './decimalDegrees';
import { depression } from './depression';
import { elevation } from './elevation';
import { rightTriangleSides } from './rightTriangleSides';
import { sinesForAngles } from './sinesForAngles';
import { sinesForSides } from './sinesForSides';
import { specialAngles } from './specialAngles';
import { trigRatios } from './trigRatios';
import { wheels } from './wheels';

/** In the order in which they are met. */
export const grade10: Skill[] = [
  trigRatios,
  rightTriangleSides,
  specialAngles,
  decimalDegrees,
  elevation,
  depression,
  wheels,
  sinesForSides,
  sinesForAngles,
  cosinesForSides,
  cosinesForAngles,
];
