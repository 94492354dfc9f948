import { createAttempt } from '@/domain/cards/attempt';
import type { Card } from '@/domain/cards/card';
import { seededRandom, shuffle } from '@/domain/random';
import { CARD_LETTERS, type Item } from './lesson';

/** All that decides a lesson's questions. Two devices with one plan and one deck agree. */
export interface Plan {
  deckId: string;
  /** Left out for the whole deck. Their order does not matter. */
  cardIds?: string[];
  seed: string;
  /** Whether the questions are. Their choices always are, unless a card forbids it. */
  isShuffled: boolean;
}

/** The questions in the order asked, numbered from 1, each with its choices from A. */
export function itemsOf(cards: readonly Card[], { cardIds, seed, isShuffled }: Plan): Item[] {
  const chosenIds = cardIds && new Set(cardIds);
  const chosen = cards.filter(({ qrId }) => chosenIds?.has(qrId) ?? true);
  const ordered = isShuffled ? shuffle(chosen, seededRandom(seed)) : chosen;
  return ordered.map((card, index) => ({
    number: index + 1,
    card,
    // By place and not by ID, since a deck gets new IDs on the device that receives it.
    choices: createAttempt(`${seed}/${index}`, card).choices,
  }));
}

/** An answer card has four turns, so it cannot give a typed answer or a fifth choice. */
export function isMarkedByHand({ answers }: { answers: readonly unknown[] }): boolean {
  return answers.length < 2 || answers.length > CARD_LETTERS.length;
}
