import type { GamePlayed } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { useResultsStore } from '@/common/results/resultsStore';

/** Every problem counts here: a card, a dealt round, practice, or a turn at the table. */
export function describeVisit(): GamePlayed | undefined {
  const { totals } = useResultsStore();
  if (totals.correct + totals.incorrect === 0) return undefined;
  return { name: t('pages.mathQuest'), totals };
}
