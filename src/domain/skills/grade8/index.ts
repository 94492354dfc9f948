import type { Skill } from '../skill';
import { addingRationals } from './addingRationals';
import { binomialSquares } from './binomialSquares';
import { commonFactors } from './commonFactors';
import { cubes } from './cubes';
import { factoringCompletely } from './factoringCompletely';
import { factoringTrinomials } from './factoringTrinomials';
import { multiplyingRationals } from './multiplyingRationals';
import { rationalEquations } from './rationalEquations';
import { rationalValues } from './rationalValues';
import { simplifyingRationals } from './simplifyingRationals';
import { speedProblems } from './speedProblems';
import { sumAndDifference } from './sumAndDifference';
import { trinomialPuzzles } from './trinomialPuzzles';
import { workAndSharing } from './workAndSharing';

/** In the order in which they are met. */
export const grade8: Skill[] = [
  binomialSquares,
  sumAndDifference,
  cubes,
  commonFactors,
  factoringTrinomials,
  trinomialPuzzles,
  factoringCompletely,
  rationalValues,
  simplifyingRationals,
  multiplyingRationals,
  addingRationals,
  rationalEquations,
  speedProblems,
  workAndSharing,
];
