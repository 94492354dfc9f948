import type { Skill } from '../skill';

/** In the order in which they are met. */
export const grade8: Skill[] = [];
