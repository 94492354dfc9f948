import { expect, it } from 'vitest';
import { pilesOf } from './piles';

const ofGrades = (...grades) => grades.map((grade) => ({ grade, category: 'a' }));
const ofTopics = (...topics) => topics.map((category) => ({ category }));

it.each([
  [ofGrades(10, undefined, 7, 10), ['Grade 7: 1', 'Grade 10: 2', 'Other questions: 1']],
  [ofGrades(8, 8), ['Grade 8: 2']],
  [ofTopics('Sets', 'sets', 'angles', ''), ['Any topic: 4', 'Sets: 2', 'Angles: 1']],
  [ofTopics('', ''), ['Play a round: 2']],
  [ofTopics('sets', ''), ['Play a round: 2']],
  [ofTopics(...'abcdefgh'), ['Play a round: 8']],
])('offers what the deck can be divided by (%#)', (deck, offered) => {
  expect(pilesOf(deck).piles.map(({ label, cards }) => `${label}: ${cards.length}`)).toEqual(
    offered,
  );
});
