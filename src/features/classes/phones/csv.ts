import { saveFile } from '@/common/sharing/download';
import type { Pupil } from '@/domain/classes/section';
import { toCsv, type CsvRow } from '@/domain/csv';
import { dayOf } from '@/domain/days';
import { scoresAcross, setsOf, type Grid } from '@/domain/reports/grid';
import { answered, percentOf, type Score } from '@/domain/reports/score';
import { deckNamesOf, formatColumn } from './format';
import { t } from './locales';

const LEADING_COLUMNS = ['learner', 'from', 'to', 'devices'] as const;

function scoreColumns(topic: string): string[] {
  return [t('csv.correct'), t('csv.answered'), '%'].map((figure) => `${topic}: ${figure}`);
}

/** Three numbers for a score, because a spreadsheet would read `3/4` as a date. */
function figuresOf(score?: Score): CsvRow {
  return score ? [score.correct, answered(score), percentOf(score)] : ['', '', ''];
}

/** A header, then one row for each learner. A row of totals would spoil a sort or a sum. */
function gridRows({ topics, learners }: Grid): CsvRow[] {
  const headings = [t('grid.allTopics'), ...topics.map(formatColumn)];
  // Results of version 1 name no deck, and export as they always have.
  const hasDecks = learners.some(({ sources }) => setsOf(sources).some(({ deck }) => deck));

  return [
    [
      ...LEADING_COLUMNS.map((column) => t(`csv.${column}`)),
      ...headings.flatMap(scoreColumns),
      ...(hasDecks ? [t('csv.decks')] : []),
    ],
    ...learners.map((learner) => {
      const { name, from, to, sources } = learner;
      const decks = hasDecks ? [deckNamesOf(setsOf(sources)).join('; ')] : [];
      const figures = scoresAcross(learner, topics).flatMap(figuresOf);
      return [name, from, to, sources.length, ...figures, ...decks];
    }),
  ];
}

/** With a roll, a pupil who has no results has a row too, so that it pastes beside the class list. */
export function saveGrid(grid: Grid, name = 'class', roll?: readonly Pupil[]): void {
  const [header = [], ...rows] = gridRows(grid);
  const byKey = new Map(grid.learners.map(({ key }, index) => [key, rows[index]]));
  const body = roll?.map((pupil) => byKey.get(pupil.id) ?? [pupil.name]) ?? rows;
  const fileName = `lihyara-${name}-${dayOf(Date.now())}.csv`;
  saveFile(fileName, toCsv([header, ...body]), 'text/csv;charset=utf-8');
}
