import { useLockStore } from '@/common/host/lockStore';
import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import type { Card, Deck } from '@/domain/cards/card';
import { findScannedCard } from '@/domain/cards/codes';
import { timeSchema } from '@/domain/days';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import type { DeckPackage } from '@/domain/decks/deckPackage';
import type { SkippedCard } from '@/domain/decks/readDeck';
import { prepareMath } from '@/domain/math/tex/support';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, shallowRef, watch } from 'vue';
import { fetchBundledDeck, type LoadFault } from './fetchBundledDeck';

interface Loaded {
  deck?: Deck & Partial<DeckPackage>;
  skipped?: SkippedCard[];
  fault?: LoadFault;
}

export const choiceFormat: Format<{ id: string; changedAt: number }> = {
  name: 'active-deck',
  version: 1,
  scope: 'device',
  schema: v.object({ id: v.string(), changedAt: timeSchema }),
};

function textsOf({ problemText, solution, key, answers, hints = [] }: Card): string[] {
  return [
    problemText,
    solution,
    key,
    ...hints,
    ...answers.flatMap(({ text, mistake = '' }) => [text, mistake]),
  ];
}

/** Loads TeX support if a card needs it, so that no announcement spells out the markup. */
export function prepareDeckMath(cards: readonly Card[]): Promise<void> {
  return prepareMath(cards.flatMap(textsOf));
}

/** A stored deck that has gone, is empty or cannot be read gives way to the bundled one. */
async function loadDeck(id: string): Promise<Loaded> {
  // Asked for either way: the page has preloaded it, and that keeps its offline copy fresh.
  const bundled = fetchBundledDeck();
  if (id !== BUNDLED_DECK_ID) {
    const library = await import('./library/database');
    const deck = await library.loadDeck(id);
    await prepareDeckMath(deck?.cards ?? []);
    if (deck?.cards.length) return { deck };
  }

  const contents = await bundled;
  if ('fault' in contents) return contents;
  const { cards, skipped, name } = contents;
  if (cards.length === 0) return { skipped, fault: { code: 'empty' } };
  await prepareDeckMath(cards);
  return { skipped, deck: { id: BUNDLED_DECK_ID, name, cards } };
}

/** The deck in play: the kiosk's under the lock, and otherwise the one chosen last. */
export const useDeckStore = defineStore('deck', () => {
  const lock = useLockStore();
  const choice = useStoredValue(choiceFormat);
  const loaded = shallowRef<Loaded>({});
  const wantedId = computed(
    () => (lock.isLocked ? lock.rules?.deckId : choice.current.value?.id) ?? BUNDLED_DECK_ID,
  );
  let loading: Promise<Loaded> | undefined;

  async function load(): Promise<void> {
    const mine = (loading = loadDeck(wantedId.value));
    const result = await mine;
    if (mine === loading) loaded.value = result;
  }

  /** Puts a deck in play, in every tab. Choosing it again picks up its edits. */
  async function choose(id: string): Promise<void> {
    choice.save({ id, changedAt: Date.now() });
    await loading;
  }

  /** The ID of the card that a scanned text stands for, if the deck has it. */
  function identify(text: string): string | undefined {
    return findScannedCard(loaded.value.deck?.cards ?? [], text)?.qrId;
  }

  watch([wantedId, choice.current], load, { flush: 'sync' });

  return {
    active: computed(() => loaded.value.deck),
    /** Differs from the active deck's while that one is empty or gone. */
    wantedId,
    skipped: computed(() => loaded.value.skipped ?? []),
    fault: computed(() => loaded.value.fault),
    load,
    choose,
    identify,
  };
});
