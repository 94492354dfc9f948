import { defineMessages } from '@/common/i18n/i18n';
import en from './en.json';

export const t = defineMessages('features/words', { en });

/** "28.4 s". */
export function formatTime(ms: number): string {
  return t('seconds', { seconds: (ms / 1000).toFixed(1) });
}
