import { grade7 } from '@/domain/skills/grade7';
import { fromNumbers } from '../bundled-deck/checks.ts';
import { angleSum } from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

describeSkills(7, grade7, {
  'triangle-angles.third-angle': fromNumbers((first, second) => angleSum(3) - first - second),
});
