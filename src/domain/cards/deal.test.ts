import { seededRandom } from '@/domain/random';
import { expect, it } from 'vitest';
import { dealRound } from './deal';

const deckOf = (...levels) => levels.map((difficulty, at) => ({ qrId: `c${at}`, difficulty }));
const idsOf = (cards) => cards.map(({ qrId }) => qrId);
const DECK = deckOf(5, 5, 5, 3, 3, 3, 3, 1, 1, 1, 1, 1);

it.each([
  [DECK, [1, 1, 3, 3, 5]],
  [deckOf(5, 5, 5, 5, 5, 3), [3, 5, 5, 5, 5]],
  [deckOf(5, 1), [1, 5]],
  [[], []],
])('deals easy before hard, with what there is (%#)', (cards, levels) => {
  const round = dealRound(cards, [], seededRandom('a'));
  expect(round.map(({ difficulty }) => difficulty)).toEqual(levels);
  expect(new Set(round).size).toBe(levels.length);
});

it('goes through the whole deck before it repeats a card, and never runs out', () => {
  const played = [];
  for (const seed of 'abcdefghijkl') {
    played.push(...idsOf(dealRound(DECK, played, seededRandom(seed))));
  }
  expect(new Set(played.slice(0, 10)).size).toBe(10);
  expect(played.toSorted()).toEqual(idsOf(Array(5).fill(DECK).flat()).sort());
});

it('deals different visitors different rounds', () => {
  const rounds = [...'abcde'].map((seed) => idsOf(dealRound(DECK, [], seededRandom(seed))).join());
  expect(new Set(rounds).size).toBe(5);
});
