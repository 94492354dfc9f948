import { compareDecks } from '@/domain/decks/versions/compareDecks';
import { withArrivals } from '@/domain/decks/versions/keptDeck';
import { describe, expect, it } from 'vitest';
import { collectCards } from '../collectCards';
import { withEarlierKeys } from './earlierKeys';
import { review, withRightChoice } from './mends';
import { firstChoicesAsKey, openQuestionsAmong, readTypedKey } from './typedKey';

const open = (number, texts = ['w', 'x', 'y', 'z']) => ({
  needsKey: true,
  draft: {
    number,
    problemText: `${texts.join('')} ${number}?`,
    answers: texts.map((text) => ({ text })),
  },
});
const typed = (problemText, fields = {}) => ({ draft: { problemText, ...fields } });
const deckOf = (...outcomes) =>
  collectCards({
    format: 'test',
    entries: outcomes.map((it, at) => ({
      ...it,
      place: { unit: 'line', number: at },
      source: 'Q',
    })),
  });
const keysOf = ({ cards }) => cards.map(({ key }) => key);
const storedFrom = (file) => {
  const cards = file.cards.map((card, index) => ({ ...card, qrId: `c${index}` }));
  const source = { cards: withArrivals([], { ...file, cards }) };
  return { id: 'd', name: 'Quiz', cards, pictures: {}, retiredIds: [], source };
};

describe('a question that needs a key', () => {
  it('gets none from its solution or a stray mark, and is not among what is saved', () => {
    const marked = [{ text: 'a', isCorrect: true }, { text: 'b' }];
    const deck = deckOf(
      { ...typed('Why?', { solution: 'Because.' }), needsKey: true },
      { ...typed('Which?', { answers: marked }), needsKey: true },
      typed('One?', { expectedAnswer: '1' }),
    );
    expect(keysOf(deck)).toEqual(['', '', '1']);
    expect(deck.cards[1].answers.some(({ isCorrect }) => isCorrect)).toBe(false);
    expect(review(deck).counts).toMatchObject({ ready: 1, needsKey: 2 });
    expect(keysOf(review(deck).file)).toEqual(['1']);
  });

  it('takes its first choice when told to, is then shuffled, and keeps a key already given', () => {
    const inOrder = (number) => ({
      needsKey: true,
      draft: { ...open(number).draft, keepOrder: true },
    });
    const deck = deckOf(inOrder(1), inOrder(2));
    const [{ id, card }] = deck.questions;
    const tapped = { [id]: { card: withRightChoice(card, 2) } };
    const first = firstChoicesAsKey(openQuestionsAmong(deck.questions, tapped));
    const { file } = review(deck, { ...tapped, ...first });
    expect(keysOf(file)).toEqual(['y', 'w']);
    expect(file.cards.map(({ keepOrder }) => keepOrder)).toEqual([true, undefined]);
  });

  it('takes its key from the stored deck only while it reads the same', () => {
    const { cards } = deckOf(open(1), open(2));
    const stored = { name: 'Quiz', cards: cards.map((card) => withRightChoice(card, 1)) };
    const changed = open(2);
    changed.draft.answers.reverse();
    const again = withEarlierKeys(deckOf(open(1), changed), stored);
    expect(keysOf(again)).toEqual(['x', '']);
    expect(again.notes).toMatchObject([{ reason: { code: 'earlierKeys' } }]);
  });
});

describe('mends', () => {
  const deck = deckOf(
    typed('One?', { expectedAnswer: '1' }),
    { omission: { code: 'noQuestion' } },
    { ...typed('Three?'), needsKey: true },
  );
  const [one, two, three] = deck.questions;

  it('drop, bring in and key questions, in the file’s order', () => {
    const { file, counts } = review(deck, {
      [three.id]: { card: { ...three.card, key: ' 3 ' } },
      [two.id]: { card: { ...one.card, problemText: 'Two?', key: '2' } },
      [one.id]: { isDropped: true },
    });
    expect([keysOf(file), counts.leftOut]).toEqual([['2', '3'], 1]);
  });

  it.each([{ key: ' ' }, { problemText: '' }, { answers: [{ text: '1', isCorrect: true }] }])(
    'never give an unfinished card: %j',
    (fields) => {
      expect(review(deck, { [one.id]: { card: { ...one.card, ...fields } } }).file.cards).toEqual(
        [],
      );
    },
  );

  it('wait while their question reads differently', () => {
    const other = deckOf(typed('Uno?', { expectedAnswer: '1' }));
    const reviewed = review(other, { [one.id]: { isDropped: true } });
    expect([keysOf(reviewed.file), reviewed.waitingCount]).toEqual([['1'], 1]);
  });

  it('are not taken back when the same file is imported again', () => {
    const mends = { [one.id]: { card: { ...one.card, problemText: 'One, mended?' } } };
    const stored = storedFrom(review(deck, mends).file);
    expect(compareDecks(stored, review(deck).file)).toMatchObject({
      changes: [{ ground: 'importedBefore' }],
      suggested: { cardIds: [] },
    });
  });
});

it('takes a renumbered test as an update, with no doubt', () => {
  const numbered = (number) => deckOf(typed('One?', { expectedAnswer: '1', number }));
  expect(compareDecks(storedFrom(numbered(undefined)), numbered(2))).toMatchObject({
    isInDoubt: false,
    suggested: { cardIds: ['c0'] },
  });
});

describe('a typed key', () => {
  function keyed(text, deck = deckOf(open(1), open(2), open(4, ['True', 'False']))) {
    const result = readTypedKey(text, openQuestionsAmong(deck.questions, {}));
    return result.fault ?? keysOf(review(deck, result.mends).file).join();
  }

  it.each(['BAB', 'b a f', 'B, A, B.', 'ＢＡＢ', '1.B 2.A 4.B', '4) f\n1-b 2:a', '1B2A4B'])(
    'may be written %j',
    (text) => expect(keyed(text)).toBe('x,w,False'),
  );

  it('may give only some, by number', () => expect(keyed('2. D')).toBe('z'));

  it.each([
    [' ', { code: 'empty' }],
    ['BA', { code: 'wrongCount', typed: 2, wanted: 3 }],
    ['BABA', { code: 'wrongCount', typed: 4, wanted: 3 }],
    ['BAC', { code: 'noSuchChoice', number: 4, letter: 'C', last: 'B' }],
    ['B?AB', { code: 'unreadable', text: '?' }],
    ['БАБ', { code: 'unreadable', text: 'БАБ' }],
    ['212', { code: 'unreadable', text: '212' }],
    ['1.B 2.AC', { code: 'unreadable' }],
    ['1.B 3.A', { code: 'noSuchQuestion', number: 3 }],
    ['1.B 1.A', { code: 'repeatedNumber', number: 1 }],
  ])('is refused whole as %j', (text, fault) => expect(keyed(text)).toMatchObject(fault));

  it('names every question 1 of a test in parts, or none', () => {
    const parts = deckOf(open(1), open(1, ['p', 'q']));
    expect(keyed('1C 1B', parts)).toBe('y,q');
    expect(keyed('1B', parts)).toMatchObject({ code: 'repeatedNumber' });
  });

  it('counts a left-out question among those that have no numbers', () => {
    const deck = deckOf({ omission: { code: 'tooFewChoices' } }, open(undefined));
    expect(keyed('2B', deck)).toBe('x');
  });
});
