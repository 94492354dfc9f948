import { expect, it } from 'vitest';
import { sampleLesson, sampleSection } from '../../../tests/classes/support';
import { seededRandom } from '../random';
import { dealTeams, standingsOf, TEAM_COUNTS } from './teams';

function standings(teams: string, marks: string[]) {
  const lesson = sampleLesson(sampleSection(teams.length), marks, {
    teams: [...teams].map(Number),
  });
  return standingsOf(lesson).map(({ team, percent, rank }) => [team, percent, rank]);
}

it.each(TEAM_COUNTS)('deals %i teams evenly: in all, among those present, and by sex', (count) => {
  const { pupils } = sampleSection(45);
  const absentIds = pupils.filter(({ card }) => card % 7 === 0).map(({ id }) => id);
  const teamOf = dealTeams(pupils, absentIds, count, seededRandom('teams'));
  const present = pupils.filter(({ id }) => !absentIds.includes(id));

  for (const some of [pupils, present, present.filter(({ group }) => group === 'female')]) {
    const sizes = Array(count).fill(0);
    for (const { id } of some) sizes[teamOf[id]]++;
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  }
});

it('scores a share, so that a bigger team gains nothing', () => {
  expect(standings('000011', ['AABBAB'])).toEqual([
    [0, 50, 1],
    [1, 50, 1],
  ]);
});

it('leaves out absences and cards that were never seen, but not a missed answer', () => {
  expect(standings('000111', ['A_.AAB', 'A_.A.B'])).toEqual([
    [0, 100, 1],
    [1, 50, 2],
  ]);
});

it('does not hold against a team a question that all its members missed', () => {
  expect(standings('0112', ['_ABB', 'AAAB'])).toEqual([
    [0, 100, 1],
    [1, 75, 2],
    [2, 0, 3],
  ]);
});
