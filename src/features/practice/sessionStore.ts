import { usePlayerStore } from '@/common/players/playerStore';
import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import { timeSchema } from '@/domain/days';
import { nameKey } from '@/domain/names';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

/** `problems` are the IDs of fresh problems, and of cards of the deck in play. */
const sessionSchema = v.object({ startedAt: timeSchema, problems: v.array(v.string()) });
const practiceSchema = v.object({
  grade: v.optional(v.number()),
  session: v.optional(sessionSchema),
});

export type Session = v.InferOutput<typeof sessionSchema>;
type Practice = v.InferOutput<typeof practiceSchema>;

export const practiceFormat: Format<Practice> = {
  name: 'practice',
  version: 1,
  scope: 'player',
  schema: practiceSchema,
};

/** The grade and the latest session of whoever is playing. */
export const useSessionStore = defineStore('session', () => {
  const players = useStoredRecords(practiceFormat);
  const player = usePlayerStore();

  // Not the name itself, which must not outlast the erasing of the players' names.
  const key = computed(() => toHex(fingerprintText(nameKey(player.name ?? ''))));
  const own = computed(() => players.byId.get(key.value));

  function save(change: Practice): void {
    players.save(key.value, { ...own.value, ...change });
  }

  return {
    grade: computed(() => own.value?.grade),
    session: computed(() => own.value?.session),
    save,
  };
});
