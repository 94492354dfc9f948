import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BUNDLED_DECK_FILE } from '../decks/bundled';
import { readDeck } from '../decks/readDeck';
import { questionOf } from './lesson';
import { isMarkedByHand, itemsOf } from './plan';

const { cards } = readDeck(readFileSync(`public/${BUNDLED_DECK_FILE}`));
const plan = { deckId: 'bundled', seed: '7', isShuffled: false };
const idsOf = (items) => items.map(({ card }) => card.qrId);
const keysOf = (items) => items.map((item) => questionOf(item, []).key).join('');

it('asks the chosen cards in the deck’s order, numbered from 1', () => {
  const items = itemsOf(cards, { ...plan, cardIds: [cards[9].qrId, 'gone', cards[2].qrId] });
  expect(items.map(({ number, card }) => [number, card])).toEqual([
    [1, cards[2]],
    [2, cards[9]],
  ]);
});

it('shuffles in the same way wherever the seed is the same, whatever the cards’ IDs', () => {
  const shuffled = { ...plan, isShuffled: true };
  const here = itemsOf(cards, shuffled);
  const received = cards.map((card) => ({ ...card, qrId: `new-${card.qrId}` }));
  const there = itemsOf(received, shuffled);

  expect(idsOf(there)).toEqual(idsOf(here).map((id) => `new-${id}`));
  expect(keysOf(there)).toBe(keysOf(here));
  expect(idsOf(here)).not.toEqual(idsOf(itemsOf(cards, { ...shuffled, seed: '8' })));
});

it('spreads the key over the letters, unless a card keeps its order', () => {
  const keys = keysOf(itemsOf(cards, plan));
  for (const letter of 'ABCD') {
    expect(keys.split(letter).length - 1).toBeGreaterThan(keys.length / 8);
  }
  const kept = cards.map((card) => ({ ...card, keepOrder: true }));
  expect(itemsOf(kept, plan).map(({ choices }) => choices)).toEqual(cards.map((it) => it.answers));
});

it('leaves typed answers and a fifth choice to be marked by hand', () => {
  const byHand = [0, 2, 4, 5].map((length) => isMarkedByHand({ answers: Array(length) }));
  expect(byHand).toEqual([true, false, false, true]);
});
