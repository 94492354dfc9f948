import { formatNumber } from '@/common/i18n/format';
import { defineMessages } from '@/common/i18n/i18n';
import en from './en.json';

export const t = defineMessages('features/decks', { en });

/** Values for a count that may pass 999: `n` chooses the plural form, and `count` is shown. */
export const counted = (n: number): { n: number; count: string } => ({ n, count: formatNumber(n) });
