import { writeLessonCode } from '@/domain/classes/lessonCode';
import {
  BUNDLED,
  OTHER_CARDS,
  project,
  TEAMS,
  viewOf,
  WHOLE_DECK,
} from '../../classes/stageSupport';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'the projector’s window',
    states: ['projectorWaiting', 'projector'],
    async walk({ player, page, check }) {
      await player.visit('#/projector');
      await check('projectorWaiting');
      await project(page, viewOf(OTHER_CARDS.allPictures, { answered: 2, missing: ['Ana'] }));
      await check('projector');
      const rounds = { spread: { A: 9, B: 2 }, earlier: { A: 4, C: 7 } };
      await project(
        page,
        viewOf(BUNDLED.cards[0], { phase: 'closed', standings: TEAMS, ...rounds }),
      );
      await check('projector');
    },
  },
  {
    name: 'a laptop that only shows the questions',
    states: ['showCode', 'showLesson'],
    async walk({ player, page, check }) {
      const otherDeck = { name: 'Quiz 1', cards: [OTHER_CARDS.short] };
      await player.visit(`#/classes/show/${writeLessonCode(otherDeck, WHOLE_DECK)}`);
      await player.button('Receive a deck').waitFor();
      await check('showCode');
      await page.getByLabel('Lesson code').fill(writeLessonCode(BUNDLED, WHOLE_DECK));
      await player.press('Show the lesson');
      await check('showLesson');
      await player.press('Show the question');
      await check('showLesson');
      await player.press('Go to a question');
      await player.press('Go');
      await check('showLesson');
    },
  },
];
