import { t } from '@/common/i18n/locales';
import type { Card } from '@/domain/cards/card';
import { findTypedCard } from '@/domain/cards/codes';
import { headingOf, topicName } from './describeCard';

/** Without case or accents, so that "penafrancia" finds "Peñafrancia" and "x2" finds "x²". */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|\^/gu, '')
    .replaceAll('−', '-')
    .toLowerCase();
}

/** "grade 8", or the same in the page's language. */
function gradePattern(): RegExp {
  const word = fold(t('cards.grade', { grade: '' })).trim();
  return new RegExp(String.raw`\b(?:grade|${word})\s*(\d+)\b`);
}

/** Answers and solutions are left out, so that a search cannot be used to test a guess. */
function searchableText(card: Card): string {
  const { qrId, problemText, category, difficulty } = card;
  const level = `cards.difficulty.${difficulty}` as const;
  const levels = [t(level), t(level, {}, 'en')];
  return fold(
    [qrId, headingOf(card), problemText, category, topicName(category), ...levels].join(' '),
  );
}

/** The card with that ID, or else those that have every word. "Grade 8" is taken as a whole. */
export function searchCards(cards: readonly Card[], search: string): readonly Card[] {
  if (search.trim() === '') return cards;
  const namedCard = findTypedCard(cards, search);
  if (namedCard) return [namedCard];

  const [phrase = '', grade] = gradePattern().exec(fold(search)) ?? [];
  const words = fold(search).replace(phrase, '').split(/\s+/);
  return cards.filter((card) => {
    const text = searchableText(card);
    const fitsGrade =
      card.grade === undefined ? text.includes(phrase) : !grade || card.grade === Number(grade);
    return fitsGrade && words.every((word) => text.includes(word));
  });
}
