import { columnIndex } from '@/domain/decks/spreadsheet';
import type { ColumnRole, Row } from './columns';
import { plainName } from './headerNames';
import type { KeyedRow } from './keys';
import { listReader } from './lists';

/** A question's cells by what they hold. */
export interface Cells<Source extends Row = Row> extends KeyedRow {
  /** One, unless each choice has a row of its own. */
  rows: [Source, ...Source[]];
  one: (role: ColumnRole) => string;
  all: (role: ColumnRole) => string[];
  wrongChoices: string[];
  /** The nth belongs to the nth choice. */
  points: string[];
  /** The choices were one cell, and were cut at its commas. */
  isCutAtCommas: boolean;
}

export const SAMPLE_ROWS = 200;
const FILLER = /^(?:[-–—]+|n\/a|null|nan)$/i;

export function questionsIn<Source extends Row>(
  rows: readonly Source[],
  roles: readonly ColumnRole[],
  header?: Row,
): Cells<Source>[] {
  const columns = new Map<ColumnRole, number[]>();
  for (const role of new Set(roles))
    columns.set(role, inLabelOrder(columnsOf(role, roles), header));

  const sample = (role: ColumnRole): string[] =>
    rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[roles.indexOf(role)] ?? '');
  const readChoices = listReader(sample('choice'));
  const readPoints = listReader(sample('points'));
  const readWrong = wrongListReader(sample('wrongChoice'), sample('key'));

  return groupRows(rows, roles).map((group) => {
    const all = (role: ColumnRole): string[] =>
      group.flatMap(({ cells }) => columns.get(role)?.map((at) => cells[at] ?? '') ?? []);
    const one = (role: ColumnRole): string => all(role).find(Boolean) ?? '';
    const isLone = (role: ColumnRole): boolean => all(role).length === 1;
    const list = isLone('choice') ? readChoices(one('choice')) : undefined;
    return {
      rows: group,
      one,
      all,
      key: one('key'),
      choices: list?.items ?? withoutFillers(all('choice'), one('key')),
      wrongChoices: isLone('wrongChoice') ? readWrong(one('wrongChoice')) : all('wrongChoice'),
      points: isLone('points') && list ? readPoints(one('points')).items : all('points'),
      isCutAtCommas: list?.isLoose ?? false,
    };
  });
}

/** A dash in each of the last columns says that there are no more choices. One alone may be a minus. */
function withoutFillers(choices: string[], key: string): string[] {
  const last = choices.at(-1) ?? '';
  if (!FILLER.test(last) || last === key || choices.at(-2) !== last) return choices;
  return choices.map((choice) => (choice === last ? '' : choice));
}

export function columnsOf(role: ColumnRole, roles: readonly ColumnRole[]): number[] {
  return roles.flatMap((it, index) => (it === role ? [index] : []));
}

/** "Option A" is the first choice wherever its column stands. */
function inLabelOrder(indexes: number[], header: Row | undefined): number[] {
  const rankOf = (index: number): number => {
    const label = /(?:^|[ #])(\d+|[a-z])(?: \S\S+)*$/.exec(
      plainName(header?.cells[index] ?? ''),
    )?.[1];
    return label ? Number(label) || columnIndex(label) : NaN;
  };
  if (indexes.some((index) => Number.isNaN(rankOf(index)))) return indexes;
  return [...indexes].sort((a, b) => rankOf(a) - rankOf(b));
}

/** A lone column of wrong answers holds lists if its cells have more parts than the right answers. */
function wrongListReader(column: string[], keys: string[]): (cell: string) => string[] {
  const read = listReader(column);
  const partsOf = (cell = ''): number => read(cell).items.length;
  const lists = column.filter((cell, row) => partsOf(cell) > partsOf(keys[row]));
  const holdsLists = lists.length > column.filter(Boolean).length / 2;
  return (cell) => (holdsLists ? read(cell).items : [cell]);
}

/** With a row for each choice, the question is on the first of them or on all. */
function groupRows<Source extends Row>(
  rows: readonly Source[],
  roles: readonly ColumnRole[],
): [Source, ...Source[]][] {
  const isLone = (role: ColumnRole): boolean => columnsOf(role, roles).length === 1;
  if (!isLone('choice') || !isLone('points')) return rows.map((row) => [row]);

  const questionOf = ({ cells }: Row): string => cells[roles.indexOf('question')] ?? '';
  const isRepeated = rows.filter(questionOf).length > 0.75 * rows.length;
  const groups: [Source, ...Source[]][] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    const question = questionOf(row);
    if (group && (!question || (isRepeated && question === questionOf(group[0])))) group.push(row);
    else groups.push([row]);
  }
  return groups;
}
