import { isRight, MARKS, marksOf, type Lesson, type Question } from '../lesson';

/** How many were right, of those that were sat. An absence is in neither. */
export interface Score {
  right: number;
  outOf: number;
}

export interface Summary {
  /** The highest possible score. */
  items: number;
  takers: number;
  /** The takers who were absent for some items. */
  partTakers: number;
  highest: Score;
  lowest: Score;
  mean: number;
  /** The mean percentage score, from 0 to 100. */
  mps: number;
}

/** To two places, with a half going away from zero, as a spreadsheet's ROUND does. */
export function rounded(value: number): number {
  // In binary, 100 × 1.005 falls just short of the half.
  const hundredths = Math.round(Number((100 * Math.abs(value)).toFixed(6)));
  return hundredths && (Math.sign(value) * hundredths) / 100;
}

export const shareOf = ({ right, outOf }: Score): number => right / outOf;

export const percentOf = (score: Score): number => rounded(100 * shareOf(score));

/** Undefined where nothing was sat. */
export function totalOf(scores: readonly (Score | undefined)[]): Score | undefined {
  const total = { right: 0, outOf: 0 };
  for (const score of scores) {
    total.right += score?.right ?? 0;
    total.outOf += score?.outOf ?? 0;
  }
  return total.outOf > 0 ? total : undefined;
}

export function countedIn({ questions }: Lesson): Question[] {
  return questions.filter(({ isLeftOut }) => !isLeftOut);
}

/** A blank paper was handed in, but a card that was never seen may not have been in the room. */
export function tookPart({ kind, questions }: Lesson, place: number): boolean {
  const isSign = (mark?: string): boolean =>
    mark !== MARKS.absent && (kind === 'paper' || mark !== MARKS.blank);
  return questions.some(({ rounds }) => rounds.some((marks) => isSign(marks[place])));
}

export function addMark(score: Score, mark: string, question: Question): void {
  if (mark !== MARKS.absent) score.outOf++;
  if (isRight(mark, question)) score.right++;
}

/** A change to a lesson makes a new object, and a year's report asks for each one many times. */
const scored = new WeakMap<Lesson, (Score | undefined)[]>();

/** In the order of `pupilIds`. A pupil who is no taker has no score, rather than a zero. */
export function scoresOf(lesson: Lesson): readonly (Score | undefined)[] {
  const known = scored.get(lesson);
  if (known) return known;
  const counted = countedIn(lesson).map((question) => ({ question, marks: marksOf(question) }));
  const scores = lesson.pupilIds.map((_, place) => {
    const score = { right: 0, outOf: 0 };
    for (const { question, marks } of counted) addMark(score, marks.charAt(place), question);
    return score.outOf > 0 && tookPart(lesson, place) ? score : undefined;
  });
  scored.set(lesson, scores);
  return scores;
}

export function scoreOfPupil(lesson: Lesson, pupilId: string): Score | undefined {
  return scoresOf(lesson)[lesson.pupilIds.indexOf(pupilId)];
}

/** Where each team held one card, the marks say nothing of what a pupil can do alone. */
export function ownWork(lessons: readonly Lesson[]): Lesson[] {
  return lessons.filter(({ hasTeamCards }) => !hasTeamCards);
}

export function totalOfLessons(lessons: readonly Lesson[]): Score | undefined {
  return totalOf(lessons.map((lesson) => totalOf(scoresOf(lesson))));
}

/** Undefined where there was no taker. */
export function summaryOf(lesson: Lesson): Summary | undefined {
  const scores = scoresOf(lesson);
  const total = totalOf(scores);
  if (!total) return undefined;
  const items = countedIn(lesson).length;
  const taken = scores.filter((score) => score !== undefined);
  // Missing some items must make nobody the highest, and nobody the lowest.
  const isHigher = (a: Score, b: Score): boolean => (a.right - b.right || a.outOf - b.outOf) > 0;
  const isLower = (a: Score, b: Score): boolean =>
    (shareOf(a) - shareOf(b) || b.outOf - a.outOf) < 0;
  return {
    items,
    takers: taken.length,
    partTakers: taken.filter(({ outOf }) => outOf < items).length,
    highest: taken.reduce((best, score) => (isHigher(score, best) ? score : best)),
    lowest: taken.reduce((worst, score) => (isLower(score, worst) ? score : worst)),
    mean: rounded(items * shareOf(total)),
    mps: percentOf(total),
  };
}
