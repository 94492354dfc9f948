import { runInTasks } from '@/common/ui/pauses';
import { BUNDLED_DECK_FILE } from '@/content/decks/bundled';
import { readDeckInSteps, type DeckContents, type DeckFault } from '@/content/decks/readDeck';

export type LoadFault =
  DeckFault | { code: 'unreachable' } | { code: 'missing'; status: number } | { code: 'empty' };

export async function fetchBundledDeck(): Promise<DeckContents | { fault: LoadFault }> {
  try {
    const response = await fetch(BUNDLED_DECK_FILE);
    if (!response.ok) return { fault: { code: 'missing', status: response.status } };
    return await runInTasks(readDeckInSteps(new Uint8Array(await response.arrayBuffer())));
  } catch {
    return { fault: { code: 'unreachable' } };
  }
}
