import type { Skill } from '../skill';
import { addingFractions } from './addingFractions';
import { angleEquations } from './angleEquations';
import { anglePairs } from './anglePairs';
import { anglesAtAPoint } from './anglesAtAPoint';
import { angleSums } from './angleSums';
import { describingPolygons } from './describingPolygons';
import { equivalentFractions } from './equivalentFractions';
import { findingTheWhole } from './findingTheWhole';
import { fractionsAndPercents } from './fractionsAndPercents';
import { missingAngles } from './missingAngles';
import { partsOfAWhole } from './partsOfAWhole';
import { percentChange } from './percentChange';
import { rates } from './rates';
import { regularPolygons } from './regularPolygons';
import { signedNumbers } from './signedNumbers';
import { speed } from './speed';
import { subtractingFractions } from './subtractingFractions';
import { triangleAngles } from './triangleAngles';

/** In the order in which they are met. */
export const grade7: Skill[] = [
  equivalentFractions,
  anglePairs,
  addingFractions,
  triangleAngles,
  subtractingFractions,
  describingPolygons,
  partsOfAWhole,
  angleSums,
  fractionsAndPercents,
  missingAngles,
  signedNumbers,
  regularPolygons,
  findingTheWhole,
  anglesAtAPoint,
  rates,
  angleEquations,
  percentChange,
  speed,
];
