// Finds the columns that hold names: by a header where there is one, or else by what is in them.
import type { Row } from './splitList';
import { headingOf, isFooter, isHeader, isPairOfHeadings, isTitle, isTotal } from './words';
import { isWordy, roleOf, sexOf, type Role } from './words';

/** One list of pupils. A sheet has two where boys and girls are side by side. */
export interface Block {
  /** Its columns, with those of its numbers. `to` is the first that is not its own. */
  from: number;
  to: number;
  /** Of the name's parts, the surname first. */
  names: number[];
  sex?: number;
}

export interface Layout {
  blocks: Block[];
  /** The rows of the header: one or two, or none. */
  header: Row[];
}

type Columns = Pick<Block, 'names' | 'sex'>;

const NAME_ORDER: Role[] = ['surname', 'name', 'given', 'middle', 'suffix'];
const MOST_NAME_PARTS = 4;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index);

function findHeader(rows: Row[], width: number): Row[] {
  const at = rows.findIndex(isHeader);
  const [top, under] = at < 0 ? [] : rows.slice(at);
  if (!top) return [];
  // Among plain names, "Student" is one more.
  const isPlain = ({ cells: [text = ''] }: Row): boolean => !isTitle(text) && !/^\d|,/.test(text);
  const isAmongNames = rows.slice(0, at).some(isPlain) && rows.slice(at + 1).every(isPlain);
  if (width === 1 && isAmongNames) return [];
  const hasParts = under?.cells.some((cell) => ['surname', 'given'].includes(roleOf(cell) ?? ''));
  return under && hasParts ? [top, under] : [top];
}

/** A merged cell has its text in its first column only, so a label reaches as far as the next. */
function headedColumns([top, under]: Row[], body: Row[], width: number): Columns[] {
  let above = '';
  const labels = range(0, width).map((at) => {
    above = top?.cells[at] || above;
    return (roleOf(above) === 'name' && under?.cells[at]) || top?.cells[at] || '';
  });
  const spanOf = (at: number): number[] => {
    const next = labels.findIndex((label, other) => other > at && label);
    return range(at, next < 0 ? Math.min(width, at + MOST_NAME_PARTS + 1) : next);
  };

  const lists: Map<Role, number>[] = [];
  for (const [at, role] of labels.map(roleOf).entries()) {
    if (!role) continue;
    if (lists.length === 0 || lists.at(-1)?.has(role)) lists.push(new Map());
    lists.at(-1)?.set(role, at);
  }
  return lists
    .filter((roles) => roles.has('name') || roles.has('surname') || roles.has('given'))
    .map((roles) => {
      if (roles.has('surname') && roles.has('given')) roles.delete('name');
      const spans = NAME_ORDER.flatMap((role) => roles.get(role) ?? []).map(spanOf);
      const last = Math.max(...spans.flat());
      const unlabelled = range(Math.min(...spans.flat()), last + 1).find((at) => isSexes(body, at));
      const names = spans.flatMap((span) => nameParts(body, span));
      return { names, sex: roles.get('sex') ?? unlabelled };
    });
}

function wordsIn(body: Row[], column: number): string[] {
  return body.map(({ cells }) => cells[column] ?? '').filter(isWordy);
}

function shareOf(values: string[], test: (value: string) => unknown): number {
  return values.filter(test).length / (values.length || 1);
}

const hasSpace = (text: string): boolean => text.includes(' ');

const isSexes = (body: Row[], column: number): boolean =>
  shareOf(wordsIn(body, column), sexOf) > 0.8;

const isWhole = (body: Row[], column: number): boolean =>
  shareOf(wordsIn(body, column), (name) => /, *\p{L}{3}/u.test(name)) > 0.5;

/** Of neighbouring columns, the first with words, and those that go on with its names. */
function nameParts(body: Row[], columns: number[]): number[] {
  const [first, ...rest] = columns.filter((at) => wordsIn(body, at).length > 0);
  if (first === undefined) return columns.slice(0, 1);
  const count = wordsIn(body, first).length;
  // A stray word in the column of numbers does not make it the names'.
  if (rest[0] !== undefined && count < wordsIn(body, rest[0]).length / 3)
    return nameParts(body, rest);
  if (isWhole(body, first)) return [first];

  const end = rest.findIndex((at) => {
    const words = wordsIn(body, at);
    const isShort = shareOf(words, (word) => /^(?:\p{L}|jr|sr|i+|iv)\.?$/iu.test(word)) > 0.5;
    const repeats = words.length > 2 && new Set(words).size <= words.length / 3;
    const isAnotherName = [first, at].every((it) => shareOf(wordsIn(body, it), hasSpace) > 0.8);
    return isSexes(body, at) || isWhole(body, at) || isAnotherName || (repeats && !isShort);
  });
  return [first, ...rest.slice(0, end < 0 ? undefined : end)].slice(0, MOST_NAME_PARTS);
}

/** With no header, a further list has its own MALE or FEMALE above it, or its own numbers. */
function guessedColumns(rows: Row[], body: Row[], width: number): Columns[] {
  const counts = range(0, width).map((at) => (isSexes(body, at) ? 0 : wordsIn(body, at).length));
  const wordy = range(0, width).filter((at) => counts[at]);
  const first = wordy.find((at) => (counts[at] ?? 0) >= Math.max(...counts) / 3) ?? 0;

  const headings = rows.find(isPairOfHeadings)?.cells ?? [];
  const startsList = (at: number, before: number): boolean =>
    range(before + 1, at + 1).some((column) => {
      const [one, two = '2'] = body.flatMap(({ cells }) => cells[column]?.match(/^\d+/) ?? []);
      const isNumbered = one === '1' && two === '2';
      const goesOn = Number(one) === (counts[first] ?? 0) + 1 && Number(two) === Number(one) + 1;
      return headingOf(headings[column] ?? '') || isNumbered || goesOn;
    });
  const [start = first] = headings.length > 0 ? wordy : [];
  const starts = wordy.filter(
    (at, index) => at === start || (at > start && startsList(at, wordy[index - 1] ?? 0)),
  );

  return starts.map((at, index) => {
    const own = range(at, starts[index + 1] ?? width);
    const sex = range(index === 0 ? 0 : at, starts[index + 1] ?? width).find((it) =>
      isSexes(body, it),
    );
    // The parts of a name are not parted by a column of numbers.
    const end = own.findIndex(
      (it) => !counts[it] && body.some(({ cells }) => /\d/.test(cells[it] ?? '')),
    );
    return { names: nameParts(body, end < 0 ? own : own.slice(0, end)), sex };
  });
}

/** The rows that may be pupils', which are all that a column is judged by. */
function bodyOf(rows: Row[]): Row[] {
  const end = rows.findIndex(({ cells }, at) => at > 0 && isFooter(cells));
  return rows.slice(0, end < 0 ? undefined : end).filter(({ cells }) => {
    const words = cells.filter(isWordy);
    const [first = ''] = words;
    // "Boy 1" may be a name.
    const isHeading = words.every((word) => headingOf(word) && !/^\p{L}+ ?\d+$/u.test(word));
    return !isHeading && !isTotal(first) && !isTitle(first);
  });
}

export function findBlocks(rows: Row[]): Layout {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const header = findHeader(rows, width);
  const below = rows.filter(({ number }) => number > (header.at(-1)?.number ?? 0));
  const body = bodyOf(below);
  const headed = headedColumns(header, body, width);
  // One "NAME" may be merged over both the boys and the girls.
  const isPair = headed.length < 2 && below.slice(0, 2).some(isPairOfHeadings);
  const lists = header.length > 0 && !isPair ? headed : guessedColumns(below, body, width);

  // A further list takes in the columns of numbers that are just before its names.
  const starts = lists.map(({ names }, index) => {
    const before = lists[index - 1];
    if (!before) return 0;
    const wordy = range(0, Math.min(...names)).filter((at) => wordsIn(body, at).length > 0);
    return Math.max(...before.names, ...wordy) + 1;
  });
  const blocks = lists.map((list, index) => ({
    ...list,
    from: starts[index] ?? 0,
    to: starts[index + 1] ?? width,
  }));
  return { header, blocks };
}
