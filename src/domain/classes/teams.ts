import { shuffle, type Random } from '@/domain/random';
import { isRight, MARKS, marksOf, type Lesson, type Question } from './lesson';
import { tookPart } from './reports/scores';
import type { Pupil } from './section';

export const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8];

export interface TeamStanding {
  /** From 0. */
  team: number;
  percent: number;
  /** From 1. Teams that tie share one. */
  rank: number;
}

/** Each pupil's team, by ID. Those present are dealt first, and boys and girls in turn, so all are spread evenly. */
export function dealTeams(
  pupils: readonly Pupil[],
  absentIds: readonly string[],
  count: number,
  random: Random,
): Record<string, number> {
  const pileOf = ({ id, group }: Pupil): number =>
    absentIds.includes(id) ? 2 : Number(group === 'female');
  const dealt = shuffle(pupils, random).sort((a, b) => pileOf(a) - pileOf(b));
  return Object.fromEntries(dealt.map(({ id }, index) => [id, index % count]));
}

/** Those that have a member. */
export function teamsIn(teams: readonly number[]): number[] {
  return [...new Set(teams)].sort((a, b) => a - b);
}

export function smallestTeam(teams: readonly number[]): number {
  const sizeOf = (team: number): number => teams.filter((each) => each === team).length;
  return teamsIn(teams).sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? 0;
}

/**
 * Best first. A question is worth the share of a team's members present who were right, so neither
 * a team's size nor an absence helps or harms it.
 */
export function standingsOf(lesson: Lesson): TeamStanding[] {
  const { teams = [], questions } = lesson;
  // As in the reports, a pupil whose card was never seen is taken to be away.
  const teamOf = teams.map((team, place) => (tookPart(lesson, place) ? team : undefined));

  function shareOf(team: number, question: Question): number[] {
    const marks = [...marksOf(question)].filter(
      (mark, index) => teamOf[index] === team && mark !== MARKS.absent,
    );
    if (question.isLeftOut || marks.length === 0) return [];
    return [marks.filter((mark) => isRight(mark, question)).length / marks.length];
  }

  const scores = teamsIn(teams).map((team) => {
    const shares = questions.flatMap((question) => shareOf(team, question));
    const sum = shares.reduce((total, share) => total + share, 0);
    return { team, percent: Math.round((100 * sum) / (shares.length || 1)) };
  });
  return scores
    .sort((a, b) => b.percent - a.percent)
    .map((score) => ({
      ...score,
      rank: 1 + scores.findIndex(({ percent }) => percent === score.percent),
    }));
}
