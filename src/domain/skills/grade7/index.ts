import type { Skill } from '../skill';
import { triangleAngles } from './triangleAngles';

/** In the order in which they are met. */
export const grade7: Skill[] = [triangleAngles];
