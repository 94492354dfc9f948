import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readDeck } from '../decks/readDeck';
import { createSeed, readLessonCode, writeLessonCode } from './lessonCode';
import { itemsOf } from './plan';

const { cards } = readDeck(readFileSync('public/lihyara_all_cards.json'));
const deck = { id: 'phone', name: 'Review', cards };
const ids = cards.map(({ qrId }) => qrId);
const plan = { deckId: 'phone', seed: '512', isShuffled: true };
const code = writeLessonCode(deck, plan);

const shown = (items) => items.map(({ card, choices }) => [card.problemText, choices]);
const changed = (index, changes) => ({
  ...deck,
  cards: cards.with(index, { ...cards[index], ...changes }),
});

it('gives the same questions and letters from a copy with other IDs and another name', () => {
  const copy = {
    id: 'laptop',
    name: 'Review (2)',
    cards: cards.map((card, index) => ({ ...card, qrId: `copy${index}` })),
  };
  const plans = fc.record({
    cardIds: fc.option(fc.shuffledSubarray(ids, { minLength: 1 }), { nil: undefined }),
    seed: fc.nat(1023).map(String),
    isShuffled: fc.boolean(),
  });
  fc.assert(
    fc.property(plans, (each) => {
      const decks = [{ ...deck, cards: cards.toReversed() }, copy];
      const { plan: read } = readLessonCode(writeLessonCode(deck, each), decks);
      expect(shown(itemsOf(copy.cards, read))).toEqual(shown(itemsOf(cards, each)));
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('carries the seeds that lessons are given', () => {
  const seed = createSeed();
  expect(readLessonCode(writeLessonCode(deck, { ...plan, seed }), [deck]).plan.seed).toBe(seed);
});

it('is ten characters for a whole deck, and few more for a run of its cards', () => {
  expect(code).toHaveLength(10);
  expect(writeLessonCode(deck, { ...plan, cardIds: ids })).toBe(code);
  expect(writeLessonCode(deck, { ...plan, cardIds: ids.slice(40, 60) })).toHaveLength(14);
});

it('takes small letters, spaces, dashes and look-alikes', () => {
  const exact = writeLessonCode(deck, { ...plan, seed: '1' });
  expect(exact).toMatch(/^01/);
  const typed = ` ol-${exact.slice(2).toLowerCase().replace(/../g, '$& ')}`;
  expect(readLessonCode(typed, [deck]).plan.seed).toBe('1');
});

it('calls a wrong, dropped or swapped character a mistake', () => {
  const slips = [...code].flatMap((character, at) => {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + character + after.slice(1);
    const wrong = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZU?é'].map((other) => before + other + after);
    return [before + after, swapped, ...wrong].filter((slip) => slip !== code);
  });
  const faults = slips.map((slip) => readLessonCode(slip, [deck]).fault);
  expect(new Set(faults)).toEqual(new Set(['mistyped']));
  expect(readLessonCode(' ', [deck])).toEqual({ fault: 'empty' });
});

it('tells a missing deck from one that differs', () => {
  const other = { id: 'other', name: 'Verbs', cards: cards.slice(0, 9) };
  expect(readLessonCode(code, [other])).toEqual({ fault: 'noDeck' });

  const rekeyed = cards[5].answers.map((answer) => ({ ...answer, isCorrect: !answer.isCorrect }));
  for (const different of [
    changed(5, { problemText: 'What is 2 + 2?' }),
    changed(5, { answers: rekeyed }),
    changed(5, { keepOrder: true }),
    { ...deck, cards: cards.slice(1) },
    { ...deck, cards: cards.toReversed() },
  ]) {
    const reading = readLessonCode(code, [other, different]);
    expect(reading).toEqual({ fault: 'otherQuestions', name: 'Review' });
  }
});

it('minds no change to a card that the lesson does not ask', () => {
  const firstFive = writeLessonCode(deck, { ...plan, cardIds: ids.slice(0, 5) });
  const { plan: read } = readLessonCode(firstFive, [changed(5, { problemText: 'New' })]);
  expect(read.cardIds).toEqual(ids.slice(0, 5));
});
