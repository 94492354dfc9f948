import { topicName } from '@/common/cards/describeCard';
import { formatDayRange, formatNumber } from '@/common/i18n/format';
import { inEnglish } from '@/common/i18n/inEnglish';
import { startOf } from '@/domain/days';
import { answered, percentOf, type Score } from '@/domain/reports/score';
import { t } from '@/common/i18n/locales';

/** For a message that shows `{n}`, with its thousands marked, in the plural form that fits. */
export function counted(count: number): { count: number; n: string } {
  return { count, n: formatNumber(count) };
}

export function formatPercent(score: Score): string {
  return `${percentOf(score)}%`;
}

export function outOf(score: Score): string {
  return t('results.outOf', {
    correct: formatNumber(score.correct),
    answered: formatNumber(answered(score)),
  });
}

export function correctOutOf(score: Score): string {
  return t('results.correctOutOf', { score: outOf(score) });
}

export function formatTopic(category: string): string {
  return inEnglish(topicName(category)) || t('results.noTopic');
}

export function formatDays(from: string, to: string): string {
  return formatDayRange(startOf(from), startOf(to));
}
