import type { Skill } from '../skill';
import { binomialSquares } from './binomialSquares';
import { commonFactors } from './commonFactors';
import { cubes } from './cubes';
import { sumAndDifference } from './sumAndDifference';

/** In the order in which they are met. */
export const grade8: Skill[] = [binomialSquares, sumAndDifference, cubes, commonFactors];
