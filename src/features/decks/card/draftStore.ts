import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { ref } from 'vue';
import { nameOf } from '../cardName';
import { t } from '../locales';
import { draftSchema, toCard, type Draft } from './draft';

/** Version 1 kept "Also accept" in force on a choice card, so it stays so, but in sight. */
function showAlsoAccepted(data: unknown): Draft {
  const draft = v.parse(draftSchema, data);
  const isHidden = draft.kind === 'choices' && draft.alsoAccepted !== '';
  return isHidden ? { ...draft, alsoAcceptedWithChoices: draft.alsoAccepted } : draft;
}

export const draftFormat: Format<Draft> = {
  name: 'card-draft',
  version: 4,
  scope: 'device',
  schema: draftSchema,
  migrations: { 1: showAlsoAccepted, 2: (draft) => draft, 3: (draft) => draft },
};

/** With no card ID, it is the key of the deck's new card. */
const keyOf = (deckId: string, cardId = ''): string => `${encodeURIComponent(deckId)}/${cardId}`;

/** Cards whose forms were changed and not yet saved. */
export const useDraftStore = defineStore('drafts', () => {
  const undo = useUndoStore();
  const { byId, save, remove } = useStoredRecords(draftFormat);
  /** Counts the drafts that Undo has brought back, so that an open form can start again. */
  const restorations = ref(0);
  let discarded: { key: string; draft: Draft; withdraw: () => void } | undefined;

  const entriesOf = (deckId: string): [string, Draft][] =>
    [...byId].filter(([key]) => key.startsWith(keyOf(deckId)));

  /** With the one that Undo may bring back. */
  function ofDeck(deckId: string): Draft[] {
    const drafts = entriesOf(deckId).map(([, draft]) => draft);
    return discarded?.key.startsWith(keyOf(deckId)) ? [...drafts, discarded.draft] : drafts;
  }

  function keep(deckId: string, cardId: string | undefined, draft: Draft): void {
    if (discarded?.key === keyOf(deckId, cardId)) discarded.withdraw();
    save(keyOf(deckId, cardId), draft);
  }

  function discard(deckId: string, cardId: string | undefined, draft: Draft): void {
    const key = keyOf(deckId, cardId);
    remove(key);
    const withdraw = undo.offer({
      text: cardId ? t('card.discarded', { card: nameOf(toCard(draft)) }) : t('card.discardedNew'),
      undo() {
        save(key, draft);
        restorations.value++;
      },
    });
    discarded = { key, draft, withdraw };
  }

  /** Gives the way to bring them back. */
  function forgetDeck(deckId: string): () => void {
    const entries = entriesOf(deckId);
    for (const [key] of entries) remove(key);
    return () => entries.forEach(([key, draft]) => save(key, draft));
  }

  return {
    restorations,
    find: (deckId: string, cardId?: string) => byId.get(keyOf(deckId, cardId)),
    countIn: (deckId: string) => entriesOf(deckId).length,
    ofDeck,
    keep,
    discard,
    forget: (deckId: string, cardId?: string) => remove(keyOf(deckId, cardId)),
    forgetDeck,
  };
});
