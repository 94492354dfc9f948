import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { sampleLesson, sampleQuestion, sampleSection } from '../../../../tests/classes/support';
import { close } from '../asking';
import { lessonSchema } from '../schemas';
import { changedScores, marksOfPupil, withMarks, withQuestion } from './corrections';
import { analyseItems, bandOf, difficultyOf, topicScores } from './items';
import { sittingsOfTest, testsAmong } from './sameTest';
import { rounded, scoresOf, summaryOf } from './scores';

/** Takes each pupil's marks, as a paper would have them. */
function lessonOf(papers: string[], key = 'A'.repeat(papers[0].length), changes = {}) {
  const questions = [...key].map((letter, at) =>
    sampleQuestion(papers.map((paper) => paper[at]).join(''), { number: at + 1, key: letter }),
  );
  return sampleLesson(sampleSection(papers.map(String)), [], { questions, ...changes });
}

const rawScores = (lesson) => scoresOf(lesson).map((score) => score?.right);
const discriminations = (lesson) => analyseItems(lesson).map((item) => item.discrimination);

// Worked in Python with exact fractions. There, discrimination was averaged over every group of six
// with the highest, or the lowest, total: another way to the same rule for ties.
describe('a case worked independently', () => {
  const KEY = 'BDACCABD';
  const papers = `ADAABAAD BBAADA.C .DB.CA.D ________ ABBDC.CC DDAACADD ACAACADD .B.DDBBB BAA.B.A.
    ADACCAAD CA.C.ABD ........ ACAC..BB BDAADACD CDACCAAD AABBCABD ABADBADC ADABB___ .DAC...D
    D.ABCAC. AAAA.AA. BDA..ACB BDACCAAB CDABAABD`.split(/\s+/);
  const lesson = lessonOf(papers, KEY);

  it('has its scores and summary', () => {
    const written = rawScores(lesson).map((score) => score ?? '_');
    expect(written.join('')).toBe('434_1541264_356422432465');
    expect(summaryOf(lesson)).toEqual({
      items: 8,
      takers: 22,
      partTakers: 1,
      highest: { right: 6, outOf: 8 },
      lowest: { right: 1, outOf: 8 },
      mean: 3.7,
      mps: 46.24,
    });
  });

  it('has its items', () => {
    const items = analyseItems(lesson);
    expect(items.map((it) => it.difficulty)).toEqual([
      0.23, 0.5, 0.77, 0.27, 0.41, 0.76, 0.24, 0.52,
    ]);
    expect(discriminations(lesson)).toEqual([0.11, 1, 0.33, 0.44, 0.44, 0.56, -0.06, 0.83]);
    expect(Object.fromEntries(items[0].counts)).toEqual({ A: 9, B: 5, C: 3, D: 2, '.': 3 });
  });

  it('comes out the same in any order of the class list', () => {
    const orders = fc.shuffledSubarray(papers, { minLength: papers.length });
    const isSame = (order) => {
      expect(discriminations(lessonOf(order, KEY))).toEqual(discriminations(lesson));
      expect(summaryOf(lessonOf(order, KEY))).toEqual(summaryOf(lesson));
    };
    fc.assert(fc.property(orders, isSame), { seed: 27 });
  });
});

it('gives 0.35 for groups of 23 with 18 and 10 right, as a school’s form does', () => {
  const group = (size, right, rest) =>
    Array.from({ length: size }, (_, at) => (at < right ? 'A' : 'B') + rest);
  const papers = [...group(23, 18, 'AAAA'), ...group(39, 20, 'AABB'), ...group(23, 10, 'BBBB')];
  expect(discriminations(lessonOf(papers))[0]).toBe(0.35);
});

it.each([
  [['A'], undefined],
  [['A', 'B'], 1],
  [['AB', 'BA', 'AB', 'BA'], 0],
])('gives the tiny class %j a discrimination of %s', (papers, expected) => {
  expect(discriminations(lessonOf(papers))[0]).toBe(expected);
});

it.each([
  [1, 5, 'veryDifficult'],
  [9, 44, 'veryDifficult'],
  [9, 43, 'difficult'],
  [2, 5, 'difficult'],
  [3, 5, 'moderate'],
  [4, 5, 'easy'],
  [81, 100, 'veryEasy'],
])('calls %i of %i %s, by the figure that is shown', (right, outOf, band) => {
  expect(bandOf(difficultyOf({ right, outOf }))).toBe(band);
});

it('rounds a half away from zero, and has no minus zero', () => {
  expect([1.005, 0.125, -0.125, -0.001].map(rounded)).toEqual([1.01, 0.13, -0.13, 0]);
});

describe('absence', () => {
  it('is no zero, though a blank paper is', () => {
    expect(rawScores(lessonOf(['AA', '__', '..', 'B.']))).toEqual([2, undefined, undefined, 0]);
    expect(rawScores(lessonOf(['__', '..'], 'AA', { kind: 'paper' }))).toEqual([undefined, 0]);
    expect(summaryOf(lessonOf(['__', '..']))).toBeUndefined();
  });

  it('for some items makes nobody the lowest or the highest', () => {
    expect(summaryOf(lessonOf(['AAAB', 'AABB', 'A___']))).toMatchObject({
      highest: { right: 3, outOf: 4 },
      lowest: { right: 2, outOf: 4 },
      mps: 66.67,
    });
  });

  it('is in no topic', () => {
    const lessons = [lessonOf(['AB', 'A_', '..'])];
    expect(Object.fromEntries(topicScores(lessons))).toEqual({
      Fractions: { right: 2, outOf: 2 },
      Angles: { right: 0, outOf: 1 },
    });
    expect([...topicScores(lessons, 'rizal-2').keys()]).toEqual(['Fractions']);
  });
});

it('counts the last round, and shows the first', () => {
  const questions = [sampleQuestion('', { rounds: ['BBA', 'AA.'] })];
  const lesson = lessonOf(['A', 'A', 'A'], 'A', { questions });
  expect(rawScores(lesson)).toEqual([1, 1, 0]);
  expect(analyseItems(lesson)[0].first).toEqual({ right: 1, outOf: 3 });
});

describe('a correction', () => {
  const lesson = lessonOf(['AA', 'BA', 'C.', '+-']);
  const corrected = (changes) => withQuestion(lesson, { ...lesson.questions[0], ...changes });

  it.each([
    [{ key: 'B' }, [1, 2, 0, 1], 2],
    [{ key: 'AB' }, [2, 2, 0, 1], 1],
    [{ isLeftOut: true }, [1, 1, 0, 0], 2],
  ])('to %j marks the lesson again', (changes, scores, count) => {
    expect(rawScores(corrected(changes))).toEqual(scores);
    expect(changedScores(lesson, corrected(changes))).toBe(count);
  });

  it('changes one pupil’s marks, or adds a pupil who joined later', () => {
    expect(rawScores(withMarks(lesson, 'rizal-2', ['_', '_']))).toEqual([2, undefined, 0, 1]);
    expect(marksOfPupil(lesson, 'new')).toEqual(['_', '_']);
    expect(rawScores(withMarks(lesson, 'new', ['A', 'B']))).toEqual([2, 1, 0, 1, 1]);
  });
});

describe('the same test', () => {
  const asking = (id: string, cards: string, time = 0, deckId = 'deck') => ({
    id,
    time,
    deckId,
    questions: [...cards].map((cardId) => ({ cardId })),
  });
  const idsOf = (lessons) => lessons.map(({ id }) => id);
  const test = asking('test', 'abcd');

  it('is listed once, whatever the order', () => {
    const lessons = [asking('old', 'abc', 1), asking('new', 'cab', 3), asking('other', 'ab', 2)];
    expect(idsOf(testsAmong(lessons))).toEqual(['new', 'other']);
  });

  it('is found where it ended early, but not in another deck or by a card or two', () => {
    const unlike = [asking('elsewhere', 'abcd', 0, 'other'), asking('review', 'abxyz')];
    const early = asking('early', 'ba');
    expect(sittingsOfTest(test, unlike)).toEqual([]);
    expect(idsOf(sittingsOfTest(test, [...unlike, early]))).toEqual(['early']);
    const twice = [asking('pre', 'dcba'), early, asking('post', 'abcd')];
    expect(idsOf(sittingsOfTest(test, twice))).toEqual(['pre', 'post']);
  });
});

describe('a correction to a lesson that is not finished', () => {
  const progress = {
    plan: { deckId: 'bundled', seed: '1', isShuffled: false },
    at: 1,
    phase: 'open',
    drafts: [sampleQuestion('AC'), sampleQuestion('..', { number: 2 })],
    absentIds: [],
    overruled: {},
  };
  const lesson = sampleLesson(sampleSection(2), ['AB'], { progress });

  it('can still be read back after a newcomer is given marks', () => {
    const corrected = withMarks(lesson, 'late', ['A']);
    expect(v.is(lessonSchema, corrected)).toBe(true);
    expect(rawScores(corrected)).toEqual([1, 0, 1]);
  });

  it('outlasts the closing of a question that had been opened again', () => {
    const closed = close(withMarks(lesson, 'rizal-1', ['D']), 'closed');
    expect(closed.questions[0].rounds).toEqual(['DC']);
  });
});
