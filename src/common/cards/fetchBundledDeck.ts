import { brand } from '@/common/brand';
import { BUNDLED_DECK_FILE } from '@/domain/decks/bundled';
import { readDeck, type DeckContents, type DeckFault } from '@/domain/decks/readDeck';

export type LoadFault =
  DeckFault | { code: 'unreachable' | 'webPage' | 'empty' } | { code: 'missing'; status: number };

export async function fetchBundledDeck(): Promise<DeckContents | { fault: LoadFault }> {
  try {
    const response = await fetch(BUNDLED_DECK_FILE);
    if (!response.ok) return { fault: { code: 'missing', status: response.status } };
    const deck = readDeck(new Uint8Array(await response.arrayBuffer()));
    if (!('fault' in deck)) return { ...deck, name: deck.name ?? brand.subtitle };
    // A Wi-Fi's sign-in page answers in the deck's place.
    const isWebPage = response.headers.get('content-type')?.startsWith('text/html');
    return isWebPage ? { fault: { code: 'webPage' } } : deck;
  } catch {
    return { fault: { code: 'unreachable' } };
  }
}
