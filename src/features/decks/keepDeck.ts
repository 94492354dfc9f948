import { useDeckStore } from '@/common/cards/deckStore';
import { listAllDecks, takenIds } from '@/common/cards/library/allDecks';
import { onNextChange } from '@/common/cards/library/changes';
import { listDeckIds, saveDeck, type Saved } from '@/common/cards/library/database';
import type { StoredDeck } from '@/common/cards/library/storedDeck';
import { createId } from '@/common/storage/createId';
import { requestPersistence } from '@/common/storage/offline';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { assignIds } from '@/domain/decks/ids/assignIds';
import { updateDeck, type Comparison } from '@/domain/decks/versions/compareDecks';
import { timeOf, withArrivals, type DeckFile } from '@/domain/decks/versions/keptDeck';
import type { Keeping, Kept } from '@machines/intake/types';
import { ref, type Ref } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './locales';
import { oneAtATime } from './oneAtATime';

async function asNewDeck(file: DeckFile, name: string): Promise<StoredDeck> {
  // A deck keeps the ID that it came with, so that its next version finds it.
  const usedIds = [BUNDLED_DECK_ID, ...(await listDeckIds())];
  const id = file.id && !usedIds.includes(file.id) ? file.id : createId();
  const cards = assignIds(file.cards, { taken: takenIds(await listAllDecks()) });
  const changedAt = timeOf(file);
  const source = { id: file.id, changedAt, cards: withArrivals([], { ...file, cards }) };
  return { id, name, changedAt, cards, pictures: file.pictures, retiredIds: [], source };
}

/** Stores the file as a new deck, or as an update of the deck that it was compared with. */
export async function keepDeck(
  file: DeckFile,
  { name, taking }: Keeping,
  comparison?: Comparison,
): Promise<Saved<Kept>> {
  const before = taking && comparison?.deck;
  const deck = before ? updateDeck(comparison, taking, name) : await asNewDeck(file, name);

  requestPersistence();
  const saved = await saveDeck(deck, before);
  if ('problem' in saved) return saved;
  const isChanged = taking?.order || taking?.cardIds.length || name !== before?.name;
  return { result: { deck, replaced: isChanged ? before : undefined } };
}

interface Loss {
  text: string;
  deck: StoredDeck;
  /** What has taken its place, unless it was deleted. */
  successor?: StoredDeck;
  /** Brings back what went with it. */
  afterwards?: () => unknown;
}

/** Offers to undo a deck's update or deletion, until there is newer work that this would destroy. */
export function offerDeckBack(loss: Loss): void {
  const inPlay = useDeckStore();
  const { text, deck, successor, afterwards } = loss;

  async function undo(): Promise<void> {
    const saved = await saveDeck(deck, successor);
    if ('problem' in saved) return offerDeckBack({ ...loss, text: t(`problems.${saved.problem}`) });
    if (inPlay.wantedId === deck.id) await inPlay.choose(deck.id);
    await afterwards?.();
  }

  onNextChange(deck.id, useUndoStore().offer({ text, undo }));
}

type Contents = Pick<StoredDeck, 'cards' | 'pictures'>;

interface NewDeck {
  /** Stores an empty deck, or a copy of the one given, and opens it. */
  create(name: string, original?: Contents): Promise<void>;
  problem: Readonly<Ref<string | undefined>>;
}

export function useNewDeck({ replacesPage = false } = {}): NewDeck {
  const router = useRouter();
  const problem = ref<string>();

  async function create(name: string, original?: Contents): Promise<void> {
    const { cards = [], pictures = {} } = original ?? {};
    const saved = await keepDeck({ cards, pictures }, { name });
    if ('problem' in saved) {
      problem.value = t(`problems.${saved.problem}`);
      return;
    }
    const params = { deckId: saved.result.deck.id };
    await router.push({ name: 'deck', params, replace: replacesPage });
  }

  return { create: oneAtATime(create), problem };
}
