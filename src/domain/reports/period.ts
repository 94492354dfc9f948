import { dayOf, startOf } from '@/domain/days';

export const PRESETS = ['all', 'today', 'week', 'month', 'custom'] as const;
export type Preset = (typeof PRESETS)[number];

/** Days as `2026-03-07`, both included. An empty one leaves that end open. */
export interface Period {
  preset: Preset;
  from: string;
  to: string;
}

const DAYS = { today: 1, week: 7, month: 30, custom: 7 };

export function periodFor(preset: Preset, now = Date.now()): Period {
  if (preset === 'all') return { preset, from: '', to: '' };
  const today = dayOf(now);
  return { preset, from: dayOf(startOfDayAfter(today, 1 - DAYS[preset])), to: today };
}

/** By the calendar, since a day on which the clocks change is not 24 hours long. */
function startOfDayAfter(day: string, days = 1): number {
  const date = startOf(day);
  date.setDate(date.getDate() + days);
  return date.setHours(0);
}

export function within<Dated extends { time: number }>(
  dated: readonly Dated[],
  { from, to }: Pick<Period, 'from' | 'to'>,
): readonly Dated[] {
  if (!from && !to) return dated;
  const start = from ? startOf(from).getTime() : -Infinity;
  const end = to ? startOfDayAfter(to) : Infinity;
  return dated.filter(({ time }) => time >= start && time < end);
}
