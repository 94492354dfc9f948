import { topicKey, topicName } from '@/common/cards/describeCard';
import { inEnglish } from '@/common/i18n/inEnglish';
import { t as common } from '@/common/i18n/locales';
import type { Card } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { t } from './locales';

/** More than these would be a list to search, and no longer a choice at a glance. */
const MOST_TOPICS = 7;

/** The cards that one button deals from. */
export interface Pile {
  label: string;
  cards: readonly Card[];
  grade?: number;
}

export interface Piles {
  by: 'grade' | 'topic' | 'whole';
  piles: Pile[];
}

function gradePiles(cards: readonly Card[]): Pile[] {
  const piles = [...groupBy(cards, ({ grade }) => grade)].map(([grade, ofGrade]) => ({
    label: grade === undefined ? t('otherQuestions') : common('cards.grade', { grade }),
    cards: ofGrade,
    grade,
  }));
  return piles.sort((a, b) => (a.grade ?? Infinity) - (b.grade ?? Infinity));
}

export function topicPiles(cards: readonly Card[]): Pile[] {
  const withTopic = cards.filter(({ category }) => category !== '');
  return [...groupBy(withTopic, ({ category }) => topicKey(category)).values()].map((ofTopic) => ({
    label: inEnglish(topicName(ofTopic[0]?.category ?? '')),
    cards: ofTopic,
  }));
}

/** By grade where the deck has several, or else by topic, or else the whole deck as one. */
export function pilesOf(cards: readonly Card[]): Piles {
  const grades = gradePiles(cards);
  if (grades.length > 1) return { by: 'grade', piles: grades };

  const topics = topicPiles(cards);
  if (topics.length > 1 && topics.length <= MOST_TOPICS) {
    return { by: 'topic', piles: [{ label: t('anyTopic'), cards }, ...topics] };
  }
  const hasGrade = grades[0]?.grade !== undefined;
  return { by: 'whole', piles: hasGrade ? grades : [{ label: t('wholeDeck'), cards }] };
}
