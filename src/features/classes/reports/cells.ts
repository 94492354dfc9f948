import { formatDay } from '@/common/i18n/format';
import { MARKS, type Lesson } from '@/domain/classes/lesson';
import { marksOfPupil } from '@/domain/classes/reports/corrections';
import {
  countedIn,
  percentOf,
  scoreOfPupil,
  summaryOf,
  type Score,
} from '@/domain/classes/reports/scores';
import { everyoneIn, isInGroups } from '@/domain/classes/roll';
import type { Pupil, Section } from '@/domain/classes/section';
import { dayOf } from '@/domain/days';
import { t } from './locales';
import type { Cell, Column, Figure, Row } from './report';

type Heading = keyof typeof import('./locales/en.json').columns;

export const column = (name: Heading, width = 4): Column => ({
  label: t(`columns.${name}`),
  width,
});

export const textColumn = (name: Heading, width = 9): Column => ({
  ...column(name, width),
  isText: true,
});

export const figure = (name: Heading, cell: Cell, note?: string): Figure => ({
  label: t(`columns.${name}`),
  cell,
  note,
});

export const decimal = (value?: number): Cell => ({
  value,
  text: value?.toFixed(2).replace('-', '−'),
});

export function percent(score?: Score): Cell {
  const value = score && percentOf(score);
  return { value, text: value === undefined ? undefined : `${value.toFixed(2)}%` };
}

export const day = (time: number): Cell => ({ value: dayOf(time), text: formatDay(time) });

/** A score that is out of fewer than all the items says so. */
export function rawScore(score: Score | undefined, items: number): Cell {
  const isPart = score && score.outOf < items;
  return { value: score?.right, text: isPart ? `${score.right}/${score.outOf}` : undefined };
}

export const outOf = (score: Score): string => t('outOf', { ...score });

export const scoreColumns = (): Column[] => [
  column('score', 3.2),
  column('outOf', 3.3),
  column('percent', 4.6),
];

export const scoreCells = (score?: Score): Cell[] => [
  { value: score?.right },
  { value: score?.outOf },
  percent(score),
];

export const SUMMARY = ['mps', 'takers', 'items', 'highest', 'lowest', 'mean'] as const;

export const summaryColumns = (): Column[] => SUMMARY.map((name) => column(name, 4.6));

/** In the order of `SUMMARY`. */
export function summaryCells(lesson: Lesson): Cell[] {
  const summary = summaryOf(lesson);
  if (!summary) return [{}, { value: 0 }, {}, {}, {}, {}];
  const { mps, takers, items, highest, lowest, mean } = summary;
  return [
    { value: mps, text: `${mps.toFixed(2)}%` },
    { value: takers },
    { value: items },
    rawScore(highest, items),
    rawScore(lowest, items),
    decimal(mean),
  ];
}

/** The class list, and after it anyone in these lessons whom it no longer has. */
export function pupilsOf(section: Section, lessons: readonly Lesson[]): Pupil[] {
  const pupils = everyoneIn(section);
  const unlisted = new Set<string>();
  for (const { pupilIds } of lessons) for (const id of pupilIds) unlisted.add(id);
  for (const { id } of pupils) unlisted.delete(id);
  return [...pupils, ...[...unlisted].map((id) => ({ id, name: t('unlisted'), card: 0 }))];
}

/** Those who have left keep their rows, so that every report of a section lines up. */
export function pupilRows(
  pupils: readonly Pupil[],
  describe: (pupil: Pupil) => { cells: Cell[]; notes: (string | undefined | false)[] },
): Row[] {
  const hasHeadings = isInGroups(pupils);
  return pupils.flatMap((pupil) => {
    const { id, name, group, hasLeft } = pupil;
    const { cells, notes } = describe(pupil);
    const note = [hasLeft && t('hasLeft'), ...notes].filter(Boolean).join('; ');
    const row = { id, note, cells: [{ value: name }, ...cells] };
    const isFirst = pupil === pupils.find((other) => other.group === group);
    if (!hasHeadings || !group || !isFirst) return [row];
    return [{ isHeading: true, cells: [{ value: t(`groups.${group}`) }] }, row];
  });
}

function whyNoScore(lesson: Lesson, pupilId: string): string {
  if (!lesson.pupilIds.includes(pupilId)) return t('notOnRoll');
  const isAbsent = marksOfPupil(lesson, pupilId).every((mark) => mark === MARKS.absent);
  return t(isAbsent ? 'absent' : 'noAnswers');
}

/** What a reader of a pupil's score needs to know. */
export function noteOnScore(lesson: Lesson, pupilId: string): string | undefined {
  const score = scoreOfPupil(lesson, pupilId);
  if (!score) return whyNoScore(lesson, pupilId);
  const missed = countedIn(lesson).length - score.outOf;
  return missed > 0 ? t('absentFor', { count: missed }) : undefined;
}
