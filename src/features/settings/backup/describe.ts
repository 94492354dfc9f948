// Sentences that are put together from several messages.
import { britishOrOwn } from '@/common/i18n/format';
import { i18n } from '@/common/i18n/i18n';
import { isolate } from '@/domain/names';
import { t } from '../locales';
import type { Source } from './data/device';
import type { Lot } from './data/preview';

const MOST_NAMES = 5;

const listOf = (items: string[]): string => new Intl.ListFormat(britishOrOwn()).format(items);

export const describeTime = (time: number | Date): string =>
  i18n.global.d(time, { dateStyle: 'long', timeStyle: 'short' });

/** How many there are, and the first few of their names. */
export function describeLot({ kind, count, names }: Lot): string {
  const shown = names.slice(0, MOST_NAMES).map(isolate);
  if (shown.length === 0) return kind.counted(count);
  if (count > shown.length) shown.push('…');
  return t('backup.lot', { amount: kind.counted(count), names: shown.join(', ') });
}

export function warnOf(effect: 'removed' | 'replaced', lots: Lot[]): string {
  if (lots.length === 0) return '';
  return t(`backup.warnings.${effect}`, { lots: listOf(lots.map(describeLot)) });
}

/** Names what the browser would not let us read. */
export function warnOfMissing(missing: Source[]): string {
  const lacks = missing.flatMap((source) =>
    source === 'local' ? t('backup.save.local') : (source.label?.() ?? []),
  );
  return lacks.length > 0 ? t('backup.save.lacks', { lacks: listOf(lacks) }) : '';
}
