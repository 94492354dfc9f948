import { inEnglish } from '@/common/i18n/inEnglish';
import { t } from '@/common/i18n/locales';
import type { Card } from '@/domain/cards/card';
import { isMadeId } from '@/domain/decks/ids/assignIds';
import { nameKey } from '@/domain/names';
import { t as own } from './locales';

/** The topics of the bundled deck whose names are not their categories spelt out. */
const NAMED_TOPICS = [
  'polygons-angles',
  'fractions-rational',
  'special-products-factoring',
  'rational-algebraic-expressions',
  'quadrilaterals-geometry',
  'law-of-sines-cosines',
] as const;

/** Its title, or else its number in the test that it came from. */
export function headingOf({ title, number }: Card): string | undefined {
  if (title !== undefined) return inEnglish(title);
  return number === undefined ? undefined : t('cards.numbered', { number });
}

/** With no heading, a card goes by its place in the deck, unless its author gave it an ID. */
export function titleOf(card: Card, deck: readonly Card[] = []): string {
  const index = isMadeId(card.qrId) ? deck.findIndex(({ qrId }) => qrId === card.qrId) : -1;
  const number = card.number ?? (index < 0 ? undefined : index + 1);
  return headingOf({ ...card, number }) ?? t('cards.untitled', { id: card.qrId });
}

export function topicName(category: string): string {
  const named = NAMED_TOPICS.find((topic) => topic === category);
  if (named) return own(`topic.${named}`);
  const words = category.replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The same for topics that read the same: `Fractions` and `fractions`, `a-b` and `A b`. */
export function topicKey(category: string): string {
  return nameKey(topicName(nameKey(category)));
}

export function badgesOf({ grade, category, difficulty }: Card): string[] {
  const gradeBadge = grade === undefined ? '' : t('cards.grade', { grade });
  const topic = inEnglish(topicName(category));
  return [gradeBadge, t(`cards.difficulty.${difficulty}`), topic].filter(Boolean);
}

/** A, B, C…; past Z, the choice's number. */
export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
}

export function stepsOf({ solution }: Card): string[] {
  // A line break inside display TeX does not end the step.
  const steps = solution.match(/(?:\$\$[^$]*\$\$|[^\n])+/g) ?? [];
  return steps.map((step) => step.trim()).filter(Boolean);
}

/** Whether to number the steps: there are several, and their author has not done so. */
export function isUnnumberedList(steps: readonly string[]): boolean {
  return steps.length > 1 && !steps.some((step) => /^(step\s*\d|\d+[.)]\s)/i.test(step));
}
