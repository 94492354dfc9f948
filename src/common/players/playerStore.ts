import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { useTableStore } from '@/common/table/tableStore';
import { groupBy } from '@/domain/groupBy';
import { nameKey, tidyName } from '@/domain/names';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

export const playerFormat: Format<string> = {
  name: 'player',
  version: 1,
  scope: 'player',
  schema: v.string(),
};

export const rosterFormat: Format<string[]> = {
  name: 'recent-players',
  version: 1,
  scope: 'player',
  schema: v.array(v.string()),
};

/** The different names, each in the spelling that comes first. */
export function distinctNames(
  names: readonly string[],
  most = Infinity,
  keyOf = nameKey,
): string[] {
  const spellings = groupBy(names, keyOf);
  spellings.delete('');
  return [...spellings.values()].slice(0, most).map(([first]) => tidyName(first));
}

/** The answer to "Who is playing?", which is optional, and who was chosen before, latest first. */
export const usePlayerStore = defineStore('player', () => {
  const table = useTableStore();
  const chosen = useStoredValue(playerFormat);
  const recent = useStoredValue(rosterFormat);
  const recentNames = computed(() => recent.current.value ?? []);

  /** An empty name chooses nobody. A pupil who is chosen plays alone, so the table's game waits. */
  function choose(name: string): void {
    if (name === '') return chosen.clear();
    chosen.save(name);
    recent.save(distinctNames([name, ...recentNames.value]));
    table.pause();
  }

  /** Gives a function that brings them back, after anyone who has been chosen since. */
  function forgetEveryone(): () => void {
    const [playing, forgotten] = [chosen.current.value, recentNames.value];
    chosen.clear();
    recent.clear();
    return () => {
      recent.save(distinctNames([...recentNames.value, ...forgotten]));
      if (playing !== undefined && chosen.current.value === undefined) chosen.save(playing);
    };
  }

  return { name: chosen.current, recentNames, choose, forgetEveryone };
});
