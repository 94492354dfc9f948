import type { GamePlayed } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { useProgressStore } from './data/progressStore';

export function describeVisit(): GamePlayed | undefined {
  const { recent } = useProgressStore();
  const correct = recent.reduce((sum, { right }) => sum + right, 0);
  const incorrect = recent.reduce((sum, { missed }) => sum + missed.length, 0);
  if (correct + incorrect === 0) return undefined;
  return { name: t('pages.wordQuest'), totals: { correct, incorrect } };
}
