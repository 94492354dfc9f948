import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { sampleQuestion, sampleSection } from '../../../../tests/classes/support';
import { scoresOf } from '../reports/scores';
import { lessonSchema } from '../schemas';
import { lessonOfTest, paperItemsOf, paperTestOf, versionBOf } from './paperTest';
import { readRow, rowOf, withRow } from './rows';

const questions = [
  sampleQuestion('', { number: 1, key: 'A' }),
  sampleQuestion('', { number: 2, key: 'E', choices: [...'12345'] }),
  sampleQuestion('', { number: 3, key: '', choices: [] }),
  sampleQuestion('', { number: 4, key: '', choices: [] }),
  sampleQuestion('', { number: 5, key: 'B', choices: ['True', 'False'] }),
];

describe('a row', () => {
  it.each([
    ['AE++B', 'AE++B', 5],
    [' a e+ −b ', 'AE+-B', 4],
    ['a, d, –, +, a', 'AD-+A', 2],
    ['ＡＥ—Ｂ', 'AE--B', 3],
    ['a…b', 'A...B', 2],
    ['_?*.b', '....B', 1],
    ['a\t\t+\t+\t', 'A.++.', 3],
  ])('reads %j as %s', (text, marks, right) => {
    expect(readRow(text, questions)).toEqual({
      kind: 'marked',
      marks: [...marks],
      right,
      outOf: 5,
    });
  });

  it.each([
    ['', { kind: 'absent' }],
    [' \t\t', { kind: 'absent' }],
    ['AE++', { kind: 'short', count: 4 }],
    ['AE++BB', { kind: 'long', count: 6 }],
    ['E', { kind: 'impossible', mark: 'E', question: { number: 1 } }],
    ['A-++B', { kind: 'impossible', mark: '-', question: { number: 2 } }],
    ['AEA+B', { kind: 'impossible', mark: 'A', question: { number: 3 } }],
    ['AE++C', { kind: 'impossible', mark: 'C', question: { number: 5 } }],
    ['1 AE++B', { kind: 'impossible', mark: '1' }],
  ])('does not mark %j', (text, row) => {
    expect(readRow(text, questions)).toMatchObject(row);
  });

  it('scores without a question that is left out', () => {
    const some = questions.map((each) => ({ ...each, isLeftOut: each.number === 1 }));
    expect(readRow('AE++A', some)).toMatchObject({ right: 3, outOf: 4 });
  });
});

it('saves rows as a lesson, and keeps one that does not fit without counting it', () => {
  const test = { id: 'abcd1234', deckId: 'deck', title: 'Quiz', time: 1, questions };
  const rows = { 'rizal-1': 'AE++B', 'rizal-2': 'ae+', 'rizal-4': '.....', joiner: 'BE--B' };
  let lesson = lessonOfTest(test, sampleSection(), 'lesson', 2);
  for (const [id, text] of Object.entries(rows)) lesson = withRow(lesson, id, text);
  lesson = v.parse(lessonSchema, lesson);

  expect(scoresOf(lesson).map((score) => score?.right)).toEqual([5, undefined, undefined, 0, 2]);
  expect(lesson.pupilIds.map((id) => rowOf(lesson, id))).toEqual([
    'AE++B',
    'ae+',
    '',
    '.....',
    'BE--B',
  ]);
  expect(withRow(lesson, 'rizal-2', 'ae++a').misfits).toEqual({});
  expect(scoresOf(withRow(lesson, 'rizal-1', ''))[0]).toBeUndefined();
});

describe('a printed test', () => {
  const cards = Array.from({ length: 12 }, (_, index) => ({
    qrId: `q${index}`,
    category: '',
    problemText: `Question ${index}`,
    answers: [...'wxyz'].map((text) => ({ text, isCorrect: text === 'w' })),
  }));
  const print = (some, changes = {}) => {
    const arrangement = { deckId: 'deck', shufflesChoices: true, ...changes };
    return paperTestOf(paperItemsOf(some, arrangement), { deckId: 'deck', title: '', time: 1 });
  };
  const keysOf = (test) => new Set(test.questions.map(({ key }) => key));

  it('is the same when printed again, and another once its deck or order differs', () => {
    const others = [print(cards.slice(1)), print(cards, { shufflesQuestions: true })];
    expect(print(cards)).toEqual(print(cards));
    expect(others.map(({ id }) => id)).not.toContain(print(cards).id);
  });

  it('spreads the key over the letters, unless told to keep the deck’s order', () => {
    expect(keysOf(print(cards)).size).toBeGreaterThan(2);
    expect(keysOf(print(cards, { shufflesChoices: false }))).toEqual(new Set('A'));
  });

  it('does not show a lone choice', () => {
    const lone = { ...cards[0], answers: cards[0].answers.slice(0, 1) };
    expect(print([lone]).questions[0]).toMatchObject({ choices: [], key: '' });
  });
});

describe('version B', () => {
  const cardOf = (qrId) => ({
    qrId,
    category: '',
    problemText: qrId,
    answers: [...'wxyz'].map((text) => ({ text: qrId + text, isCorrect: text === 'x' })),
  });
  const arrangement = { deckId: 'deck', shufflesQuestions: true, shufflesChoices: true };
  const versionA = paperItemsOf([...'abcdefghij'].map(cardOf), arrangement);
  const order = versionA.map(({ card }) => card.qrId);
  const testOf = (items) => paperTestOf(items, { deckId: 'deck', title: 'Quiz', time: 0 });

  /** With this many of its first questions changed, which makes their IDs capitals. */
  function versionB(changed) {
    const twins = order.map((id, at) => cardOf(at < changed ? id.toUpperCase() : id));
    return testOf(versionBOf(versionA, twins, arrangement));
  }
  const orderOf = ({ questions }) => questions.map(({ cardId }) => cardId.toLowerCase());

  it('keeps A’s order only if most questions have other numbers', () => {
    expect(orderOf(versionB(6))).toEqual(order);
    expect(orderOf(versionB(5))).not.toEqual(order);
    expect(orderOf(versionB(0)).sort()).toEqual([...'abcdefghij']);
  });

  it.each([0, 10])('has its own code and its own right letters, with %i changed', (changed) => {
    const { id, questions } = versionB(changed);
    const keysOf = (all) => all.map(({ key }) => key).join('');
    expect(id).not.toBe(testOf(versionA).id);
    expect(keysOf(questions)).not.toBe(keysOf(testOf(versionA).questions));
    for (const { cardId, choices, key } of questions)
      expect(choices['ABCD'.indexOf(key)]).toBe(`${cardId}x`);
  });
});
