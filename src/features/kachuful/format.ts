import { britishOrOwn, formatList } from '@/common/i18n/format';
import type { Locale } from '@/common/i18n/i18n';
import { totalOf, type Deal } from '@/domain/kachuful/round';
import type { Scoring, Trump } from '@/domain/kachuful/rules';
import type { Measure } from '@/domain/kachuful/statistics';
import { isolate } from '@/domain/names';
import { t } from './locales';

/** U+FE0E asks for the plain symbol, where a phone would draw an emoji. */
export const SUITS: Record<Trump, string> = {
  spades: '♠\uFE0E',
  diamonds: '♦\uFE0E',
  clubs: '♣\uFE0E',
  hearts: '♥\uFE0E',
  noTrump: 'NT',
};

/** With a true minus sign, because VoiceOver skips a hyphen. */
export function formatFigure(value: number): string {
  return String(value).replace('-', '−');
}

export function formatSigned(points: number): string {
  return points > 0 ? `+${points}` : formatFigure(points);
}

export function formatPoints(count: number): string {
  return t('points', { count, points: formatFigure(count) });
}

export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function formatMeasure(measure: Measure, value: number): string {
  const isShare = measure === 'winRate' || measure === 'accuracy';
  return isShare ? formatPercent(value) : formatFigure(Math.round(10 * value) / 10);
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(britishOrOwn(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatNames(players: readonly { name: string }[]): string {
  return formatList(players.map(({ name }) => name));
}

/** A name that a figure will follow. Without the colon, "Guest 1 10" could be read as 110. */
export function beforeFigure(name: string): string {
  return /\p{N}$/u.test(name) ? `${isolate(name)}:` : isolate(name);
}

export function formatTotals(players: readonly { name: string; total: number }[]): string {
  return players
    .map(({ name, total }) => `${beforeFigure(name)}\u00A0${formatFigure(total)}`)
    .join(' · ');
}

export function scoringName(scoring: Scoring | 'own', locale?: Locale): string {
  return t(`scoring.${typeof scoring === 'string' ? scoring : 'own'}`, {}, locale);
}

/** The rule in full, so that someone who was not at the table can check the scores. */
export function scoringRule(scoring: Scoring, locale?: Locale): string {
  const rule =
    typeof scoring === 'string'
      ? t(`setup.rules.scoringHints.${scoring}`, {}, locale)
      : t('setup.rules.ownRule', scoring, locale);
  return `${scoringName(scoring, locale)}: ${rule}`;
}

/** How the bids compare with the cards dealt: "even", "2 over". */
export function bidBalance(deal: Deal): string {
  const excess = totalOf(deal, 'bid') - deal.cards;
  if (excess === 0) return t('balance.even');
  return t(excess > 0 ? 'balance.over' : 'balance.under', { count: Math.abs(excess) });
}

/** "7 of 8 tricks: 1 missing". */
export function trickBalance(total: number, cards: number): string {
  const tally = t('tricks.tally', { total, count: cards });
  if (total === cards) return tally;
  const count = Math.abs(total - cards);
  return t(total > cards ? 'tricks.tooMany' : 'tricks.missing', { tally, count });
}
