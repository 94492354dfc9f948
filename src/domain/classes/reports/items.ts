import { isRight, MARKS, marksOf, type Lesson, type Question } from '../lesson';
import { addMark, countedIn, rounded, scoresOf, shareOf, type Score } from './scores';

export interface ItemAnalysis {
  question: Question;
  /** Of the takers who sat it. */
  score: Score;
  /** How many of them gave each mark. */
  counts: Map<string, number>;
  difficulty?: number;
  discrimination?: number;
  /** Where it was asked again: how the first round went. */
  first?: Score;
}

/** Each with the highest difficulty that it takes. */
const BANDS = [
  [0.2, 'veryDifficult'],
  [0.4, 'difficult'],
  [0.6, 'moderate'],
  [0.8, 'easy'],
] as const;

const GROUP_PERCENT = 27;

export function bandOf(difficulty: number): (typeof BANDS)[number][1] | 'veryEasy' {
  return BANDS.find(([highest]) => difficulty <= highest)?.[1] ?? 'veryEasy';
}

export function difficultyOf(score: Score | undefined): number | undefined {
  return score?.outOf ? rounded(shareOf(score)) : undefined;
}

/** A taker's mark for one item, with the share that they got right of the whole lesson. */
interface Sitting {
  mark: string;
  standing: number;
}

function sittingsOf(marks: string, scores: readonly (Score | undefined)[]): Sitting[] {
  return scores.flatMap((score, place) => {
    const mark = marks.charAt(place);
    return score && mark !== MARKS.absent ? { mark, standing: shareOf(score) } : [];
  });
}

function scoreOf(sittings: readonly Sitting[], question: Question): Score {
  const right = sittings.filter(({ mark }) => isRight(mark, question)).length;
  return { right, outOf: sittings.length };
}

/** Those who tie at the cut share the places that are left, so the list's order cannot matter. */
function rightAmongFirst(size: number, ranked: readonly Sitting[], question: Question): number {
  const isAtCut = ({ standing }: Sitting): boolean => standing === ranked[size - 1]?.standing;
  const clear = scoreOf(ranked.slice(0, ranked.findIndex(isAtCut)), question);
  const tied = scoreOf(ranked.filter(isAtCut), question);
  return clear.right + (size - clear.outOf) * shareOf(tied);
}

function discriminationOf(sittings: readonly Sitting[], question: Question): number | undefined {
  const size = Math.round((GROUP_PERCENT * sittings.length) / 100);
  if (size === 0) return undefined;
  const bestFirst = [...sittings].sort((a, b) => b.standing - a.standing);
  const top = rightAmongFirst(size, bestFirst, question);
  const bottom = rightAmongFirst(size, bestFirst.reverse(), question);
  return rounded((top - bottom) / size);
}

/** For every question, left out or not. */
export function analyseItems(lesson: Lesson): ItemAnalysis[] {
  const scores = scoresOf(lesson);
  return lesson.questions.map((question) => {
    const sittings = sittingsOf(marksOf(question), scores);
    const score = scoreOf(sittings, question);
    const counts = new Map<string, number>();
    for (const { mark } of sittings) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const [first = '', again] = question.rounds;
    return {
      question,
      score,
      counts,
      difficulty: difficultyOf(score),
      // Teammates who share a card are not pupils to tell apart.
      discrimination: lesson.hasTeamCards ? undefined : discriminationOf(sittings, question),
      first: again === undefined ? undefined : scoreOf(sittingsOf(first, scores), question),
    };
  });
}

/** By topic, as the cards spell it: of every taker, or of one pupil. */
export function topicScores(lessons: readonly Lesson[], pupilId?: string): Map<string, Score> {
  const topics = new Map<string, Score>();
  for (const lesson of lessons) {
    const scores = scoresOf(lesson);
    const wanted = pupilId ? [lesson.pupilIds.indexOf(pupilId)] : [...scores.keys()];
    const places = wanted.filter((place) => scores[place]);
    for (const question of countedIn(lesson)) {
      const total = topics.get(question.topic) ?? { right: 0, outOf: 0 };
      const marks = marksOf(question);
      for (const place of places) addMark(total, marks.charAt(place), question);
      if (total.outOf > 0) topics.set(question.topic, total);
    }
  }
  return topics;
}
