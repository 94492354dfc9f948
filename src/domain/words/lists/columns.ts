import { LANGUAGES, type Language } from '../map';
import { labelOf, type Label } from './labels';
import { most } from './most';
import { looksPast } from './pastForms';
import { isMark, isMixed, isSentence, languageOf } from './sides';

export interface Column {
  index: number;
  language: Language;
  label?: Label;
  /** One for each row, empty or not. */
  cells: string[];
}

/** One list's columns in each language, with the likeliest first. */
export type Block = Record<Language, [Column, ...Column[]]>;

const OWN_LABELS = { en: 'word', ko: 'meaning' } as const;
const PLAIN_WORD = /^[a-z\dé '’.,/()~-]+$/i;

const filled = ({ cells }: Pick<Column, 'cells'>): string[] => cells.filter(Boolean);
const holdsSentences = (column: Column): boolean => most(filled(column), isSentence);

/** Undefined for a column of numbers, parts of speech or tags. */
function languageOfColumn(cells: string[], rowCount: number): Language | undefined {
  const isSparse = cells.length === 1 && rowCount > 3;
  const isRepetitive = cells.length > 3 && new Set(cells).size <= cells.length / 3;
  if (isSparse || isRepetitive || most(cells, isMark)) return undefined;
  return LANGUAGES.find((language) => most(cells, (cell) => languageOf(cell) === language));
}

export function columnsOf(rows: string[][], header: string[] = []): Column[] {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  return Array.from({ length: width }).flatMap((_, index) => {
    const cells = rows.map((row) => row[index] ?? '');
    const language = languageOfColumn(filled({ cells }), rows.length);
    return language ? [{ index, language, cells, label: labelOf(header[index] ?? '') }] : [];
  });
}

/** Leaves out the columns that fail the test, unless a language would then have none. */
function preferring(columns: Column[], test: (column: Column) => boolean): Column[] {
  const passed = columns.filter(test);
  const hasBoth = LANGUAGES.every((language) => passed.some((it) => it.language === language));
  return hasBoth ? passed : columns;
}

/** How unlike a column is to the words to learn, or to their meanings. Each sign outweighs those after it. */
function doubtOf(column: Column, examples: Column[]): number {
  const cells = filled(column);
  const isInExample = (cell: string, row: number): boolean =>
    examples.some((example) => example.cells[row]?.toLowerCase().includes(cell.toLowerCase()));
  const signs = [
    column.label === 'extra' || holdsSentences(column),
    cells.length > 1 && new Set(cells).size === 1,
    column.language === 'en' && !most(cells, (cell) => PLAIN_WORD.test(cell)),
    most(cells, (cell) => /^(?:[^\s,;]+ ){2}/.test(cell)),
    most(cells, looksPast),
    !most(column.cells, Boolean),
    column.language === 'en' && !most(column.cells, isInExample),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

/** A header that names the column settles it. Without one, the others stay on offer. */
function ranked(block: Column[], language: Language, examples: Column[]): Column[] {
  const own = block.filter((column) => column.language === language);
  const named = own.filter(({ label }) => label === OWN_LABELS[language]);
  return (named.length > 0 ? named : own)
    .map((column) => ({ column, doubt: doubtOf(column, examples) }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ column }) => column);
}

/** A new list begins where the first language comes back, if the other one follows it again. */
function splitSideBySide(columns: Column[]): Column[][] {
  const first = columns[0]?.language;
  const lastOfOther = columns.findLastIndex(({ language }) => language !== first);
  const lists: Column[][] = [[]];
  for (const [at, column] of columns.entries()) {
    const comesBack = at > 0 && column.language === first && columns[at - 1]?.language !== first;
    if (comesBack && at < lastOfOther) lists.push([]);
    lists.at(-1)?.push(column);
  }
  return lists;
}

/** There are several where lists stand side by side, and none if the cells do not part the languages. */
export function findBlocks(columns: Column[]): Block[] {
  const examples = columns.filter(holdsSentences);
  const wanted = preferring(columns, ({ label }) => label !== 'extra');
  const candidates = preferring(wanted, (column) => !examples.includes(column));
  if (candidates.some((column) => most(column.cells, isMixed))) return [];

  return splitSideBySide(candidates).flatMap((block): Block[] => {
    const [en, ...otherEnglish] = ranked(block, 'en', examples);
    const [ko, ...otherKorean] = ranked(block, 'ko', examples);
    return en && ko ? [{ en: [en, ...otherEnglish], ko: [ko, ...otherKorean] }] : [];
  });
}
