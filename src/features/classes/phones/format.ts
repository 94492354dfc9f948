import { correctOutOf, formatDays, formatTopic } from '@/common/charts/scoreWords';
import { toHex } from '@/domain/bytes/fingerprint';
import { THIS_DEVICE } from '@/domain/classes/phoneResults';
import { isolate } from '@/domain/names';
import { countOnce } from '@/domain/reports/countOnce';
import { daysOf, type Topic } from '@/domain/reports/grid';
import { OTHER_TOPICS_ID, type PupilResults } from '@/domain/reports/pupilResults';
import { sumOf, type Score } from '@/domain/reports/score';
import { t } from './locales';

/** A topic of the class report, whose name may not have travelled with it. */
export function formatColumn({ id, name }: Topic): string {
  if (id === OTHER_TOPICS_ID) return t('grid.otherTopics');
  return name === undefined ? t('grid.unnamedTopic', { id: toHex(id) }) : formatTopic(name);
}

export function deckNamesOf(sets: readonly PupilResults[]): string[] {
  return [...new Set(sets.map(({ deck }) => deck?.name ?? t('allDecks')))].sort();
}

/** The decks and days that the results are of. */
export function formatCoverage(sets: readonly PupilResults[]): string {
  const { from, to } = daysOf(sets);
  return `${deckNamesOf(sets).map(isolate).join(' + ')} · ${formatDays(from, to)}`;
}

export function formatSummary(score: Score, sets: readonly PupilResults[]): string {
  return t('summary', { score: correctOutOf(score), coverage: formatCoverage(sets) });
}

/** For the results from one name on one device. */
export function formatSource(sets: readonly PupilResults[]): string {
  const summary = formatSummary(sumOf(countOnce(sets)), sets);
  return t(sets[0]?.deviceId === THIS_DEVICE ? 'section.fromDevice' : 'section.fromPhone', {
    summary,
  });
}
