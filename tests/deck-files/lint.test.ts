import { lintCard, lintDeck } from '@/domain/decks/lint';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { read } from './reading';

const bundled = (await read(readFileSync('public/lihyara_all_cards.json'))).cards;
const card = (problemText, key, ...wrong) => ({
  ...bundled[0],
  figure: undefined,
  problemText,
  key,
  answers: [key, ...wrong].map((text, index) => ({ text, isCorrect: index === 0 })),
});
const codesOf = (linted) => lintCard(linted).map(({ code }) => code);
const GOOD = card('Why?', 'So', 'No');

it('finds nothing in the bundled deck', () => expect(lintDeck(bundled)).toEqual([]));

it('finds IDs that are the same when typed', () => {
  expect(lintDeck([GOOD, { ...GOOD, qrId: 'G7-E1' }])).toEqual([
    { index: 1, problem: { code: 'duplicateId', otherId: 'g7e01' } },
  ]);
});

it.each([
  ['emptyProblem', { problemText: ' ' }],
  ['noKey', { answers: [], key: '' }],
  ['noKey', { answers: GOOD.answers.map((it) => ({ ...it, isCorrect: false })) }],
  ['severalRight', { answers: GOOD.answers.map((it) => ({ ...it, isCorrect: true })) }],
  ['repeatedChoice', card('Why?', 'So', 'No', 'No')],
  ['unread', card('Why?', 'So', '[?]')],
  ['noAltText', { imageRes: 'a.png' }],
  ['noAltText', { answers: [...GOOD.answers, { text: '', isCorrect: false, imageRes: 'a.png' }] }],
])('finds %s', (code, changes) => expect(codesOf({ ...GOOD, ...changes })).toEqual([code]));

it.each([
  ['What is 1/2 + 1/4?', '3/4', '6/8', true],
  ['What is 1/2 + 1/4?', '3/4', '0.75', true],
  ['What is half of 1?', '0.5', '50%', true],
  ['What is x + x + 2?', '2x + 2', '2(x + 1)', true],
  ['How long is it?', '1 m', '100 cm', true],
  ['Who?', 'Ana', 'Ana', true],
  ['Write 6/8 in lowest terms.', '3/4', '6/8', false],
  ['Factor 2x + 2.', '2(x + 1)', '2x + 2', false],
  ['Round 3.14 to the nearest tenth.', '3.1', '3.14', false],
  ['What is the sum?', '13.2^14 − 1', '13.2^14 + 1', false],
  ['What is the sum?', '(2^70 − 1)/3', '2^70/3', false],
  ['What is the sum?', '1 + 10^-20', '1', false],
  ['What is the sum?', '0.12345678901234567', '0.12345678901234568', false],
  ['What is the sum?', '2^10 − 1', '1023', true],
  ['What is the product?', '4^35', '2^70', true],
  ['How old is she?', '50-60 years', '30-40 years', false],
  ['What is its area?', '4 cm²', '4 cm', false],
])('%s %s and %s are a clash: %s', (problem, key, wrong, clashes) => {
  expect(codesOf(card(problem, key, wrong))).toEqual(clashes ? ['choiceEqualsKey'] : []);
});

it.each([
  ['In the figure, find x.', true],
  ['Use the graph below.', true],
  ['A ladder leans on a wall, as shown.', true],
  ['Which figure has four sides?', false],
  ['Which point is in the graph of y = x?', false],
  ['Is the graph above the x-axis?', false],
])('"%s" needs a picture: %s', (problemText, needsOne) => {
  expect(codesOf({ ...GOOD, problemText })).toEqual(needsOne ? ['absentFigure'] : []);
  expect(codesOf({ ...GOOD, problemText, figure: bundled[0].figure })).toEqual([]);
  expect(codesOf({ ...GOOD, problemText, imageRes: 'a.png', imageAlt: 'A' })).toEqual([]);
});
