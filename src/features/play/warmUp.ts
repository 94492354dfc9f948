import { useDeckStore } from '@/common/cards/deckStore';
import { loadEffects } from '@/common/scanner/scanner';
import { preloadGame } from './lazyParts';
import { readAhead } from './readAhead';

/** Gets ready for the first scan, so that little of its code runs for the first time. */
export async function warmUp(): Promise<void> {
  const [{ warmUpDecoder }] = await Promise.all([loadEffects(), preloadGame()]);
  const [card] = useDeckStore().active?.cards ?? [];
  if (card) await readAhead(card);
  warmUpDecoder();
}
