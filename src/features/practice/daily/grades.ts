import { t as common } from '@/common/i18n/locales';
import { DECK_ONLY } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { t } from '../locales';

export function gradesOf(standings: readonly Standing[]): number[] {
  return [...new Set(standings.map(({ skill }) => skill?.grade ?? DECK_ONLY))];
}

export function gradeName(grade: number): string {
  return grade === DECK_ONLY ? t('grades.deckOnly') : common('cards.grade', { grade });
}
