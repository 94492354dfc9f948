import { isolate } from '@/domain/names';
import { i18n } from './i18n';
import { t } from './locales';

/** "Ana, Ben, and Carlo". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.global.locale.value).format(items.map(isolate));
}

/** For `Intl`, where the English is day first and has no comma before "and". */
export function britishOrOwn(): string {
  const locale = i18n.global.locale.value;
  return locale === 'en' ? 'en-GB' : locale;
}

export function formatNumber(value: number): string {
  return i18n.global.n(value);
}

export function formatDay(time: number | Date): string {
  return i18n.global.d(time, { dateStyle: 'medium' });
}

export function formatDayRange(from: number | Date, to: number | Date): string {
  const format = new Intl.DateTimeFormat(i18n.global.locale.value, { dateStyle: 'medium' });
  return format.formatRange(from, to);
}

export function formatDayAndTime(time: number | Date): string {
  return i18n.global.d(time, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A wait, in seconds while it is short. */
export function formatDuration(seconds: number): string {
  if (seconds <= 90) return t('ui.seconds', { count: seconds });
  return t('ui.minutes', { count: Math.ceil(seconds / 60) });
}
