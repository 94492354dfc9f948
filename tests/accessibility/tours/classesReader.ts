import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'answer cards',
    states: ['answerCards'],
    async walk({ player, check }) {
      await player.visit('#/classes/cards');
      await check('answerCards');
    },
  },
];
