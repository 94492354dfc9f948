import { formatDay } from '@/common/i18n/format';
import type { Lesson } from '@/domain/classes/lesson';
import { within } from '@/domain/reports/period';
import { dayOf } from '@/domain/days';
import { useQuery } from '@/common/navigation/useQuery';

/** Gives a filter for the days that `DaysField` has chosen. */
export function useDays(): (lessons?: readonly Lesson[]) => readonly Lesson[] {
  const [from, to] = [useQuery('from'), useQuery('to')];
  return (lessons = []) => within(lessons, { from: from.value, to: to.value });
}

/** From the first lesson's day to the last one's: in words, and for the name of a file. */
export function spanOf(lessons: readonly Lesson[]): { text: string; name: string } {
  const times = lessons.map(({ time }) => time).sort((a, b) => a - b);
  const ends = [...times.slice(0, 1), ...times.slice(-1)];
  const join = (format: (time: number) => string, by: string): string =>
    [...new Set(ends.map(format))].join(by);
  return { text: join(formatDay, ' – '), name: join(dayOf, ' to ') };
}
