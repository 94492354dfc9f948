import { useDeckStore } from '@/common/cards/deckStore';
import { WHOLE_DECK, type Selection } from '@/common/cards/picker/selection';
import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { createSeed } from '@/domain/classes/lessonCode';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, reactive, toRefs, watch } from 'vue';

/** Who is in the room, and how they are divided. */
const roomSchema = v.object({
  absentIds: v.array(v.string()),
  hasTeams: v.boolean(),
  teamCount: v.number(),
  hasTeamCards: v.boolean(),
  /** By pupil's ID. */
  teamOf: v.record(v.string(), v.number()),
});

const formSchema = v.object({
  day: v.string(),
  /** The device's deck, which the form follows when it changes. */
  activeId: v.string(),
  deckId: v.string(),
  picked: v.object({ topic: v.string(), grade: v.string(), unticked: v.array(v.string()) }),
  seed: v.string(),
  order: v.picklist(['inOrder', 'shuffled']),
  byHand: v.picklist(['mark', 'leaveOut']),
  hasLaptop: v.boolean(),
  rooms: v.record(v.string(), roomSchema),
});

type Room = v.InferOutput<typeof roomSchema>;
type Form = v.InferOutput<typeof formSchema>;

export const setupFormat: Format<Form> = {
  name: 'lesson-setup',
  version: 1,
  scope: 'device',
  schema: formSchema,
};

const today = (): string => new Date().toDateString();

function newForm(): Form {
  return {
    day: today(),
    activeId: '',
    deckId: '',
    picked: { ...WHOLE_DECK, unticked: [] },
    seed: createSeed(),
    order: 'inOrder',
    byHand: 'mark',
    hasLaptop: false,
    rooms: {},
  };
}

/**
 * The set-up form. It outlasts a reload on the same day, and the next section gets the same
 * questions, under the code that the laptop already has.
 */
export const useSetupStore = defineStore('lessonSetup', () => {
  const deck = useDeckStore();
  const stored = useStoredValue(setupFormat);
  const saved = stored.current.value;
  const form = reactive<Form>(saved?.day === today() ? saved : newForm());

  const selection = computed<Selection>({
    get: () => ({ ...form.picked, unticked: new Set(form.picked.unticked) }),
    set: (chosen) => (form.picked = { ...chosen, unticked: [...chosen.unticked] }),
  });

  watch(
    () => form.deckId,
    () => (selection.value = WHOLE_DECK),
    { flush: 'sync' },
  );
  watch(
    () => deck.active?.id,
    (id) => {
      if (id && id !== form.activeId) Object.assign(form, { activeId: id, deckId: id });
    },
    { immediate: true },
  );
  watch(form, () => stored.save({ ...form, day: today() }), { immediate: true });

  function roomOf(sectionId: string): Room {
    const empty = { absentIds: [], hasTeams: false, teamCount: 4, hasTeamCards: false, teamOf: {} };
    form.rooms[sectionId] ??= empty;
    return form.rooms[sectionId];
  }

  const { deckId, seed, order, byHand, hasLaptop } = toRefs(form);
  return { deckId, selection, seed, order, byHand, hasLaptop, roomOf };
});
