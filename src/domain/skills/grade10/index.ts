import type { Skill } from '../skill';

/** In the order in which they are met. */
export const grade10: Skill[] = [];
