import { LANGUAGES, otherLanguage, type Language, type WordPair } from '../map';
import { columnsOf, findBlocks, type Block } from './columns';
import { isHeading, labelOf } from './labels';
import { pairsInLine } from './lines';
import { withoutNumbering } from './numbering';
import { isMark, isSentence, languageOf, tidySide } from './sides';

export interface Entry extends WordPair {
  /** What its row has in the columns that were passed over. */
  others?: Record<Language, string[]>;
}

/** Titles and a line for the pupil's name may stand above the header. */
const LOWEST_HEADER_ROW = 8;

const isWordIn = (language: Language, cell: string): boolean =>
  languageOf(cell) === language && !isMark(cell) && !isSentence(cell);

/** A header names the meanings and one more column. "past, 과거" and "meaning, 뜻" are pairs. */
function isHeader(row: string[], rowBelow: string[] = row): boolean {
  const labels = row.map(labelOf);
  const namesMeanings = labels.some(
    (label, at) => label === 'meaning' && languageOf(rowBelow[at] ?? '') === 'ko',
  );
  return namesMeanings && labels.some((label) => label === 'word' || label === 'extra');
}

/** Mends an unquoted "10,000원", which was split at its comma. */
function withWholeThousands(cells: string[]): string[] {
  return cells
    .join('\0')
    .replace(/(?<=\d)\0(?=000)/g, ',')
    .split('\0');
}

function entryIn(row: string[], block: Block): Entry {
  const cellsIn = (language: Language): string[] =>
    block[language].map(({ index }) => row[index] ?? '');
  const [en = '', ...otherEnglish] = cellsIn('en');
  const [ko = '', ...otherKorean] = cellsIn('ko');
  return { en, ko, others: { en: otherEnglish, ko: otherKorean } };
}

/** A typed list can have a row with more cells than the rest, or fewer, or another separator. */
function entriesInRow(row: string[], block: Block): Entry[] {
  const fits = (language: Language): boolean => {
    const cell = row[block[language][0].index];
    return cell !== undefined && languageOf(cell) !== otherLanguage(language);
  };
  if (fits('en') && fits('ko')) return [entryIn(row, block)];

  const en = row.find((cell) => isWordIn('en', cell));
  const ko = row.find((cell) => isWordIn('ko', cell));
  if (en && ko) return [{ en, ko }];
  const pairs = pairsInLine(row.filter(Boolean).join(', '));
  return pairs.some((pair) => pair.en && pair.ko) ? pairs : [entryIn(row, block)];
}

/** Puts together the senses of an unquoted meaning, which were split at the delimiter. */
function withWholeMeaning(row: string[], start: number, joiner: string): string[] {
  const senses = row.slice(start);
  const wasSplit = senses.length > 1 && senses.every((cell) => isWordIn('ko', cell));
  return wasSplit ? [...row.slice(0, start), senses.join(joiner)] : row;
}

/** What stands alone above the first pair is a title. Further down it is a word that lacks a side. */
function withoutTitles(entries: Entry[]): Entry[] {
  const first = entries.findIndex(
    ({ en, ko }) => en && ko && languageOf(en) !== 'ko' && languageOf(ko) !== 'en',
  );
  return entries.slice(Math.max(0, first));
}

/**
 * Undefined unless the table has a column of each language. Where unquoted meanings may have been
 * split at the delimiter, `joiner` puts them together again.
 */
export function entriesInTable(table: string[][], joiner?: string): Entry[] | undefined {
  const all = table.map((cells) =>
    (joiner === ', ' ? withWholeThousands(cells) : cells).map(tidySide),
  );
  const headerAt = all
    .slice(0, LOWEST_HEADER_ROW)
    .findIndex((row, at) => isHeader(row, all[at + 1]));
  const header = all[headerAt];
  const isPair = (row: string[]): boolean =>
    LANGUAGES.every((language) => row.some((cell) => isWordIn(language, cell)));
  // A long list repeats its header on each page, and may have begun without it.
  const body = all.filter(
    (row, at) => (at > headerAt || isPair(row)) && row.join() !== header?.join(),
  );

  const blocksIn = (rows: string[][]): Block[] => findBlocks(columnsOf(rows, header));
  const [first, second] = blocksIn(body);
  if (!first) return header && body.length === 0 ? [] : undefined;

  const start = first.ko[0].index;
  const isRagged = new Set(body.map(({ length }) => length).filter((it) => it > 1)).size > 1;
  const maySplit = joiner && isRagged && !second && !header?.[start + 1];
  const rows = maySplit ? body.map((row) => withWholeMeaning(row, start, joiner)) : body;

  return blocksIn(rows).flatMap((block) => {
    const entries = rows
      .flatMap((row) => (second ? [entryIn(row, block)] : entriesInRow(row, block)))
      .filter((entry) => (entry.en || entry.ko) && !isHeading(entry));
    return withoutNumbering(header ? entries : withoutTitles(entries));
  });
}
