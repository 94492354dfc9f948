import { groupBy } from '@/domain/groupBy';
import { shuffle, type Random } from '@/domain/random';
import type { Card, Difficulty } from './card';

/** The levels of a round, as far as the cards allow. */
const ROUND: Difficulty[] = [1, 1, 3, 3, 5];

export const ROUND_LENGTH = ROUND.length;

/** A short round, easy before hard. No card comes again while another has been played less. */
export function dealRound(
  cards: readonly Card[],
  playedIds: readonly string[],
  random: Random,
): Card[] {
  const plays = groupBy(playedIds, (id) => id);
  const timesPlayed = ({ qrId }: Card): number => plays.get(qrId)?.length ?? 0;
  const pile = shuffle(cards, random);

  const round = ROUND.flatMap((level) => {
    const distance = ({ difficulty }: Card): number => Math.abs(difficulty - level);
    pile.sort((a, b) => timesPlayed(a) - timesPlayed(b) || distance(a) - distance(b));
    return pile.shift() ?? [];
  });
  return round.sort((a, b) => a.difficulty - b.difficulty);
}
