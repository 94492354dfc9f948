import type { AnswerRecord } from '@/common/results/answerRecord';
import { resultOf } from '@/domain/cards/attempt';
import type { Deck } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { nameKey } from '@/domain/names';
import { FRESH_DECK_ID, kindOfFreshId } from '@/domain/skills/ids';

/**
 * The IDs of the cards that were missed, unless a corrected key has proved the answer right, or the
 * card or one like it has since been right at once. With no player named, anyone's answers count.
 */
export function missedCardIds(
  answers: readonly AnswerRecord[],
  deck: Deck,
  player?: string,
  isRightToday?: (miss: AnswerRecord) => boolean,
): Set<string> {
  const wanted = player && nameKey(player);
  const cardsBySkill = groupBy(deck.cards, ({ skill }) => skill ?? '');
  const misses = new Map<string, AnswerRecord>();

  for (const answer of answers) {
    if (wanted && nameKey(answer.player ?? '') !== wanted) continue;
    const { deckId, cardId } = answer;
    const result = resultOf(answer);

    if (deckId === deck.id && result === 'missed') misses.set(cardId, answer);
    if (deckId === deck.id && result === 'atOnce') misses.delete(cardId);
    if (deckId === FRESH_DECK_ID && result === 'atOnce') {
      const alike = cardsBySkill.get(kindOfFreshId(cardId) ?? cardId) ?? [];
      for (const { qrId } of alike) misses.delete(qrId);
    }
  }
  const standing = [...misses.values()].filter((miss) => !isRightToday?.(miss));
  return new Set(standing.map(({ cardId }) => cardId));
}
