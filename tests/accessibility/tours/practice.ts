import { openProblem, playSession } from '../../practice/pupil';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'a daily session',
    states: ['choosingGrade', 'practice', 'answering', 'practiceSummary', 'noSuchTopic'],
    async walk({ player, check }) {
      await player.visit('#/practice');
      await check('choosingGrade');
      await player.press('Grade 7');
      await player.press('Start practice');

      const { right, wrong } = await openProblem(player);
      await player.press('Hint');
      await wrong[0].button.click();
      await check('answering');
      await right.button.click();
      await player.press('Next problem');
      await playSession(player, ['missed']);
      await check('practiceSummary');
      await player.press('Done');
      await check('practice');

      await player.visit('#/practice/topic?name=volcanoes');
      await check('noSuchTopic');
    },
  },
];
