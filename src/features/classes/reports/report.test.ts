import { analyseItems } from '@/domain/classes/reports/items';
import { joined } from '@/domain/classes/roll';
import { describe, expect, it } from 'vitest';
import { sampleLesson, sampleQuestion, sampleSection } from '../../../../tests/classes/support';
import { compareOnTest, compareSections } from './compare/compareReport';
import { sheetsOf } from './files';
import { lessonReport } from './lesson/lessonReport';
import { blocksOf, widthOf } from './report';
import { pupilReport, sectionReport } from './section/sectionReport';
import { topicsOf } from './topics';

const _ = undefined;
const then = sampleSection(['Ben', 'Carlo', 'Ana']);
const [ben, carlo, ana] = then.pupils;
/** Since the first lesson Carlo has left, and Dan has joined. */
const now = {
  ...then,
  pupils: [
    { ...ben, group: 'male' },
    { ...carlo, group: 'male', hasLeft: true },
    { id: 'dan', name: 'Dan', card: 2, group: 'male' },
    { ...ana, group: 'female' },
  ],
};
const first = sampleLesson(then, ['AB_', 'A.A'], { title: 'First' });
const second = sampleLesson(now, ['_AB'], { id: 'second', title: 'Second' });
const forTeams = sampleLesson(now, ['AAA'], { id: 't', teams: [0, 0, 1], hasTeamCards: true });

const reportOf = (lesson, section = now) =>
  lessonReport(section, lesson, analyseItems(lesson), topicsOf([lesson]));
const rowsOf = (report, name) => sheetsOf(report).find((sheet) => sheet.name === name).rows;

it('has a lesson’s scores in the class list’s order, with no zero for anyone who was not there', () => {
  expect(rowsOf(reportOf(first), 'Scores')).toEqual([
    ['Name', 'Score', 'Out of', 'Percent', 'Item 1 (A)', 'Item 2 (A)', 'Note'],
    ['MALE', _, _, _, _, _, _],
    ['Ben', 2, 2, 100, 'A', 'A', _],
    ['Carlo', 0, 2, 0, 'B', 'No answer', 'Left the section'],
    ['Dan', _, _, _, _, _, 'Not on the roll that day'],
    ['FEMALE', _, _, _, _, _, _],
    ['Ana', 1, 1, 100, _, 'A', 'Absent for 1 item'],
  ]);
});

const namesIn = (section) => rowsOf(reportOf(first, section), 'Scores').map(([name]) => name);

it('puts no headings between boys and girls who are listed together', () => {
  const pupils = [ben, ana, carlo].map((it) => ({ ...it, group: it === ana ? 'female' : 'male' }));
  expect(namesIn({ ...then, pupils })).toEqual(['Name', 'Ben', 'Ana', 'Carlo']);
});

it('keeps a pupil who has left in their group, whoever joins beside them', () => {
  const girls = ['Cora', 'Diwa'].map((name) => ({ id: name, name, card: 9, group: 'female' }));
  const pupils = [...now.pupils.filter(({ id }) => id !== 'dan'), ...girls];
  const section = joined({ ...now, pupils }, { id: 'ada', name: 'Ada', group: 'female' });
  expect(namesIn(section).join(' ')).toBe('Name MALE Ben Carlo FEMALE Ada Ana Cora Diwa');
});

it('keeps a row for a taker whom the list has lost', () => {
  const rows = rowsOf(reportOf(first, { ...then, pupils: [carlo, ana] }), 'Scores');
  expect(rows.at(-1).slice(0, 2)).toEqual(['A pupil who is no longer listed', 2]);
});

it('totals a section over time, without the lessons where a team held one card', () => {
  const report = sectionReport(now, [first, second, forTeams], []);
  expect(rowsOf(report, 'Scores').slice(1)).toEqual([
    ['Highest possible score', 3, _, _, 2, 1, _],
    ['MALE', _, _, _, _, _, _],
    ['Ben', 2, 2, 100, 2, _, 'Missed 1 lesson'],
    ['Carlo', 0, 2, 0, 0, _, 'Left the section; Not on the roll for 1 lesson'],
    ['Dan', 1, 1, 100, _, 1, 'Not on the roll for 1 lesson'],
    ['FEMALE', _, _, _, _, _, _],
    ['Ana', 1, 2, 50, 1, 0, 'Sat part of lesson 1'],
  ]);
  expect(report.figures.map(({ cell }) => cell.value)).toEqual([57.14, 2, 4]);
});

it('never passes off a team’s answer as a pupil’s own', () => {
  expect(rowsOf(reportOf(forTeams), 'Scores').at(-1).at(-1)).toBe('Team 2’s score');
  expect(analyseItems(forTeams)[0].discrimination).toBeUndefined();
  expect(pupilReport(ana, [second, forTeams], [], [now]).figures[0].note).toBe('0 of 1');
  expect(compareSections([now], [second, forTeams]).figures[0].cell.value).toBe(50);
});

it('ranks topics however they are spelt, and lets those that tie share an end', () => {
  const asked = { fractions: 'AB', 'Fractions ': 'AB', Angles: 'BA', '': 'AA' };
  const questions = Object.entries(asked).map(([topic, marks]) => sampleQuestion(marks, { topic }));
  const topics = topicsOf([sampleLesson(sampleSection(2), [], { questions })]);
  expect(topics.map(({ name, end }) => [name, end])).toEqual([
    ['Angles', 'least'],
    ['Fractions', 'least'],
    ['No topic', 'most'],
  ]);
});

describe('two sections that had one test shuffled', () => {
  const luna = sampleSection(['Eva', 'Fe'], { id: 'luna', name: '7 Luna' });
  const shuffled = sampleLesson(luna, [], {
    id: 'shuffled',
    questions: [
      { ...first.questions[1], number: 1, rounds: ['BB'] },
      { ...first.questions[0], number: 2, choices: ['5', '4', '3', '2'], key: 'D', rounds: ['DD'] },
    ],
  });
  const report = compareOnTest([then, luna], [first, shuffled], first);

  it('are compared card by card', () => {
    expect(rowsOf(report, 'Difficulty by item')).toEqual([
      ['Item', '7 Rizal', '7 Luna', 'All', 'Level'],
      ['1. What is 1 + 1?', 0.5, 1, 0.75, 'Easy'],
      ['2. What is 2 + 2?', 0.67, 0, 0.4, 'Difficult'],
    ]);
  });

  it('and choice by choice', () => {
    expect(rowsOf(report, 'Choices by item').slice(2, 4)).toEqual([
      ['2', 1, 2, 'Key'],
      ['3', 1, 0, _],
    ]);
  });
});

it.each([5, 20, 62])('cuts a wide table into blocks for %i rem, and loses no column', (room) => {
  const [table] = reportOf(sampleLesson(now, 50)).tables;
  const blocks = blocksOf(table, room);
  expect(blocks.flatMap(([, ...own]) => own)).toHaveLength(53);
  expect(blocks.filter((block) => block.length > 2 && widthOf(block) > room)).toEqual([]);
});
