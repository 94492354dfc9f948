import type { GamePlayed } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { useTableStore } from '@/common/table/tableStore';
import { spokenStandings } from './describeGame';
import { useGamesStore } from './gamesStore';

/** The standings of each game. Its answers are counted with the card game's. */
export function describeVisit(): GamePlayed | undefined {
  const earlier = useGamesStore().earlierGames.map(([, game]) => game);
  const games = [useTableStore().game ?? [], earlier].flat().filter(({ turns }) => turns.length);
  if (games.length === 0) return undefined;
  return { name: t('pages.table'), results: games.map(spokenStandings) };
}
