import type { Card } from '@/domain/cards/card';
import { timeSchema } from '@/domain/days';
import { decodeText, type Encoding } from '@/domain/text/decodeText';
import * as v from 'valibot';
import { flag, optionalText, readCard, type CardFault } from './readCard';

export const MOST_DECK_MEGABYTES = 20;
export const MOST_CARDS = 10_000;

export type DeckFault =
  | { code: 'tooLarge' }
  | { code: 'notJson'; detail: string }
  | { code: 'noCardList' }
  | { code: 'tooManyCards' };

export interface SkippedCard {
  /** Counted from 1, in the order of the file. */
  position: number;
  qrId?: string;
  fault: CardFault;
}

export interface DeckContents {
  id?: string;
  name?: string;
  cards: Card[];
  skipped: SkippedCard[];
}

type DeckReading = DeckContents | { fault: DeckFault };

/** A deck whose cards have not been checked yet. */
export interface DeckJson {
  id?: string;
  name?: string;
  changedAt?: number;
  allowTypos?: boolean | null;
  cards: unknown[];
}

const label = v.fallback(optionalText, undefined);
const deckSchema = v.object({
  id: label,
  name: label,
  changedAt: v.fallback(v.optional(timeSchema), undefined),
  allowTypos: v.fallback(v.nullish(flag), undefined),
  cards: v.custom<unknown[]>(Array.isArray),
});
const withId = v.object({ qrId: v.string() });

/** Reads the site's own deck file. A broken card is listed in `skipped`, and the others still load. */
export function readDeck(bytes: Uint8Array): DeckReading {
  if (bytes.length > MOST_DECK_MEGABYTES * 2 ** 20) return { fault: { code: 'tooLarge' } };

  const deck = parseDeck(decodeText(bytes, encodingOfSiteDeck(bytes)));
  return 'fault' in deck ? deck : { id: deck.id, name: deck.name, ...readCards(deck) };
}

/**
 * The rule of docs/reference/deck-file.md, since Home cannot wait for `detectEncoding` to download.
 * JSON starts with an ASCII character, beside which UTF-16 has a zero byte.
 */
function encodingOfSiteDeck(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0) return 'utf-16be';
  if (bytes[1] === 0) return 'utf-16le';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

export function parseDeck(text: string): DeckJson | { fault: DeckFault } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return { fault: { code: 'notJson', detail: error instanceof Error ? error.message : '' } };
  }

  const deck = v.safeParse(deckSchema, Array.isArray(json) ? { cards: json } : json);
  if (!deck.success) return { fault: { code: 'noCardList' } };
  return deck.output.cards.length > MOST_CARDS ? { fault: { code: 'tooManyCards' } } : deck.output;
}

function readCards({ cards, allowTypos }: DeckJson): DeckContents {
  const cardsById = new Map<string, Card>();
  const skipped: SkippedCard[] = [];

  for (const [index, entry] of cards.entries()) {
    const result = readCard(entry, allowTypos ?? undefined);
    if ('card' in result && !cardsById.has(result.card.qrId.toLowerCase())) {
      cardsById.set(result.card.qrId.toLowerCase(), result.card);
    } else {
      const fault: CardFault = 'fault' in result ? result.fault : { code: 'duplicateId' };
      const qrId = v.is(withId, entry) ? entry.qrId : undefined;
      skipped.push({ position: index + 1, qrId, fault });
    }
  }
  return { cards: [...cardsById.values()], skipped };
}
