import { readList, type ClassList } from '@/domain/classes/classList/readList';
import { MOST_ROWS, splitList } from '@/domain/classes/classList/splitList';
import { MOST_PUPILS } from '@/domain/classes/section';
import { t } from './locales';

/** Room for a whole school register, pasted with all its columns. */
const MOST_CHARACTERS = 200_000;

/** With why it cannot be saved, if it cannot. */
export type TypedList = ClassList & { problem?: string };

export function tooMany(count: number): string {
  return t('list.tooMany', { count, most: MOST_PUPILS, extra: count - MOST_PUPILS });
}

export function readTyped(text: string): TypedList {
  const rows = text.length > MOST_CHARACTERS ? undefined : splitList(text);
  if (!rows || rows.length > MOST_ROWS)
    return { ...readList([]), problem: t('list.tooLong', { rows: MOST_ROWS }) };
  const list = readList(rows);
  const { length } = list.pupils;
  if (length === 0) return { ...list, problem: t('list.none') };
  return length > MOST_PUPILS ? { ...list, problem: tooMany(length) } : list;
}
