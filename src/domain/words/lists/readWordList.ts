import { odsSheets } from '@/domain/importing/archive/ods';
import { XLSX_WORKBOOK, xlsxSheets } from '@/domain/importing/archive/xlsx';
import { isZip, openZip } from '@/domain/importing/archive/zip';
import { Refusal } from '@/domain/importing/limits';
import { htmlToText } from '@/domain/importing/text/html';
import { splitRows } from '@/domain/importing/text/split';
import { decodeText } from '@/domain/text/decodeText';
import { detectEncoding } from '@/domain/text/detectEncoding';
import { MOST_LIST_MEGABYTES } from '../authoring/rows';
import type { Language, WordPair } from '../map';
import { isHeading } from './labels';
import { pairsInLine } from './lines';
import { withoutNumbering, withSpacedNumbering } from './numbering';
import { entriesInTable, type Entry } from './table';

export type ListFault = 'tooLarge' | 'unreadable' | 'noPairs';

export interface ReadList {
  /** A side that is missing is empty, so that the review can flag it. */
  pairs: WordPair[];
  /** Columns that may be the ones to learn instead. Each has a cell for every pair. */
  otherColumns?: Record<Language, string[][]>;
}

export type WordList = ReadList | { fault: ListFault };

const DELIMITERS = ['\t', ',', ';', '|', ' - ', ' – ', '=', ': ', ' / '];
/** These also part the senses of one meaning. */
const JOINERS: Record<string, string> = { ',': ', ', ';': '; ', '|': '| ', ' / ': ' / ' };
const ANKI_SETTING = /^"?#[a-z ]+:.*$/gim;
const MARKUP = /<\/?(?:b|i|u|br|div|span|font)\b|&nbsp;/i;
/** A list that is copied from a chat has fences around it, and its words in bold. */
const MARKDOWN = /^```.*$|\*\*/gm;
const SOUND = /\[sound:[^\]]*\]/g;

/** Reads English–Korean pairs from a spreadsheet, a Quizlet or Anki export, or plain lines. */
export async function readWordList(bytes: Uint8Array): Promise<WordList> {
  if (bytes.length > MOST_LIST_MEGABYTES * 2 ** 20) return { fault: 'tooLarge' };
  try {
    const entries = isZip(bytes)
      ? readWorkbook(bytes)
      : readText(decodeText(bytes, await detectEncoding(bytes)));
    return entries.some(({ en, ko }) => en && ko) ? listOf(entries) : { fault: 'noPairs' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fault: error.fault.code.startsWith('too') ? 'tooLarge' : 'unreadable' };
  }
}

function listOf(entries: Entry[]): ReadList {
  const pairs = entries.map(({ en, ko }) => ({ en, ko }));
  function columnsIn(language: Language): string[][] {
    const count = entries.reduce(
      (most, { others }) => Math.max(most, others?.[language].length ?? 0),
      0,
    );
    return Array.from({ length: count }, (_, column) =>
      entries.map((entry) => entry.others?.[language][column] ?? entry[language]),
    );
  }
  const otherColumns = { en: columnsIn('en'), ko: columnsIn('ko') };
  return otherColumns.en.length + otherColumns.ko.length > 0 ? { pairs, otherColumns } : { pairs };
}

function readLines(lines: string[]): Entry[] {
  return withoutNumbering(lines.flatMap(pairsInLine).filter((pair) => !isHeading(pair)));
}

function readWorkbook(bytes: Uint8Array): Entry[] {
  const zip = openZip(bytes);
  const sheets = zip.has(XLSX_WORKBOOK) ? xlsxSheets(zip) : odsSheets(zip.get('content.xml')?.());
  return sheets.flatMap(({ rows }) => {
    const table = rows.map(({ cells }) => cells);
    return entriesInTable(table) ?? readLines(table.map((cells) => cells.join('\t')));
  });
}

function plain(cell: string): string {
  const silent = cell.replace(SOUND, '');
  return MARKUP.test(silent) ? htmlToText(silent).text : silent;
}

function readText(original: string): Entry[] {
  if (original.includes('\0')) throw new Refusal({ code: 'unknownFormat' });
  const text = withSpacedNumbering(
    original.replace(/\r\n?/g, '\n').replace(ANKI_SETTING, '').replace(MARKDOWN, ''),
  );

  for (const delimiter of DELIMITERS) {
    const table = splitRows(text, delimiter).map(({ cells }) => cells.map(plain));
    const entries = entriesInTable(table, JOINERS[delimiter]);
    if (entries) return entries;
  }
  return readLines(text.split('\n').map(plain));
}
