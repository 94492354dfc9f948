import { useDeckStore } from '@/common/cards/deckStore';
import { WHOLE_DECK } from '@/common/cards/picker/selection';
import { createSeed } from '@/domain/classes/lessonCode';
import { defineStore } from 'pinia';
import { reactive, ref, shallowRef, watch } from 'vue';

/** Who is in the room, and how they are divided. */
export interface Room {
  absentIds: string[];
  hasTeams: boolean;
  teamCount: number;
  hasTeamCards: boolean;
  /** By pupil's ID. */
  teamOf: Record<string, number>;
}

/**
 * The set-up form, until the page closes. It outlasts a look at another screen, and the next
 * section gets the same questions, under the code that the laptop already has.
 */
export const useSetupStore = defineStore('lessonSetup', () => {
  const deck = useDeckStore();
  const deckId = ref(deck.active?.id);
  const selection = shallowRef(WHOLE_DECK);
  const rooms = reactive<Record<string, Room>>({});

  watch(
    () => deck.active?.id,
    (id) => (deckId.value = id),
  );
  watch(deckId, () => (selection.value = WHOLE_DECK), { flush: 'sync' });

  function roomOf(sectionId: string): Room {
    const empty = { absentIds: [], hasTeams: false, teamCount: 4, hasTeamCards: false, teamOf: {} };
    rooms[sectionId] ??= empty;
    return rooms[sectionId];
  }

  return {
    deckId,
    selection,
    seed: ref(createSeed()),
    order: ref<'inOrder' | 'shuffled'>('inOrder'),
    byHand: ref<'mark' | 'leaveOut'>('mark'),
    hasLaptop: ref(false),
    roomOf,
  };
});
