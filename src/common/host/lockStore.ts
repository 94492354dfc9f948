import { brand, isGameShown } from '@/common/brand';
import type { Format } from '@/common/storage/format';
import { useStorageStore } from '@/common/storage/storageStore';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, watch } from 'vue';

const rulesSchema = v.object({
  deckId: v.string(),
  games: v.array(v.string()),
  facing: v.picklist(['user', 'environment']),
  idleMinutes: v.pipe(v.number(), v.minValue(1), v.maxValue(24 * 60)),
  welcome: v.string(),
});

/** What the host chose when setting up the kiosk. */
export type KioskRules = v.InferOutput<typeof rulesSchema>;

export const lockFormat: Format<{ isLocked: boolean; rules: KioskRules }> = {
  name: 'kiosk',
  version: 1,
  scope: 'device',
  schema: v.object({ isLocked: v.boolean(), rules: rulesSchema }),
};

/** The brand may have hidden a game since the host chose. A kiosk left with none offers the rest. */
function withShownGames(rules: KioskRules): KioskRules {
  if (!brand.games) return rules;
  const games = rules.games.filter(isGameShown);
  return { ...rules, games: games.length > 0 ? games : brand.games };
}

/** The kiosk lock. It is stored, so it holds through reloads and in every tab. */
export const useLockStore = defineStore('lock', () => {
  const stored = useStoredValue(lockFormat);
  const storage = useStorageStore();

  const saved = computed(() => stored.current.value?.rules);
  /** The rules in force, or those of the last time. */
  const rules = computed(() => saved.value && withShownGames(saved.value));
  const isLocked = computed(() => stored.current.value?.isLocked === true);

  watch(isLocked, (locked) => (locked ? storage.openVisitScope() : storage.closeVisitScope()), {
    immediate: true,
    flush: 'sync',
  });

  /** Gives whether it worked. A lock that could not be stored would not outlast a reload. */
  function lock(chosen: KioskRules): boolean {
    if (stored.save({ isLocked: true, rules: chosen })) return true;
    unlock();
    return false;
  }

  function unlock(): void {
    if (saved.value) stored.save({ isLocked: false, rules: saved.value });
  }

  function allows(game: string | undefined): boolean {
    return !isLocked.value || rules.value?.games.includes(game ?? '') === true;
  }

  return { rules, isLocked, allows, lock, unlock };
});
