import type { Skill } from '../skill';
import { angleEquations } from './angleEquations';
import { anglePairs } from './anglePairs';
import { angleSums } from './angleSums';
import { missingAngles } from './missingAngles';
import { triangleAngles } from './triangleAngles';

/** In the order in which they are met. */
export const grade7: Skill[] = [
  anglePairs,
  triangleAngles,
  angleSums,
  missingAngles,
  angleEquations,
];
