import { formatList } from '@/common/i18n/format';
import { t as common } from '@/common/i18n/locales';
import { sentences } from '@/common/ui/speech/sentences';
import type { Level } from '@/domain/table/draw';
import { standingsOf, type TableGame } from '@/domain/table/game';
import { t } from './locales';

/** Fills a message that names a game after its players. */
export function namesIn({ seats }: TableGame): { names: string } {
  return { names: formatList(seats.map(({ name }) => name)) };
}

/** Such as "Grade 7, Easy". */
export function levelName({ grade, difficulty }: Level): string {
  const parts = [
    grade !== undefined && common('cards.grade', { grade }),
    difficulty && common(`cards.difficulty.${difficulty}`),
  ];
  return parts.filter(Boolean).join(', ');
}

export function spokenStandings(game: TableGame): string {
  return sentences(
    ...standingsOf(game).map(({ name, points }) => t('standings.spoken', { name, count: points })),
  );
}
