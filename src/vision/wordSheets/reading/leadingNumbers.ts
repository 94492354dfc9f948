import { withoutNumbering } from '@/domain/words/lists/numbering';
import type { Entry } from '../layout/entries';
import type { Language, Row } from '../types';
import { withoutLatinMarks } from './cells';
import type { PageReader } from './pageReader';

const BARE_NUMBER = /^\d{1,4} (?=[A-Za-z가-힣])/;

/** A side with the bare number that opens its cell, which its reading left out. */
function withNumber(reader: PageReader, entry: Entry, language: Language, side: string): string {
  const [cell] = entry[language];
  if (!cell) return side;
  const [start = cell] = language === 'korean' ? withoutLatinMarks(reader, cell) : [cell];
  const number = BARE_NUMBER.exec(reader.read(start, language).text)?.[0] ?? '';
  return /^\d/.test(side) ? side : number + side;
}

/** Gives "24 hours" its number back, unless the rows are numbered like that. The row is then flagged. */
export function restoreNumbers(reader: PageReader, read: { entry: Entry; row: Row }[]): Row[] {
  const pairs = read.map(({ entry, row }) => ({
    row,
    en: withNumber(reader, entry, 'english', row.english),
    ko: withNumber(reader, entry, 'korean', row.korean),
  }));
  return withoutNumbering(pairs).map(({ row, en, ko }) => {
    const isSame = en === row.english && ko === row.korean;
    return isSame ? row : { ...row, english: en, korean: ko, isUncertain: true };
  });
}
