import { useFeatures, type GamePlayed } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import { computedAsync } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';

/** What each feature has to say of the visit. Its code loads ahead, so the summary never waits. */
export function useGamesPlayed(): ComputedRef<GamePlayed[]> {
  const lock = useLockStore();
  const open = useFeatures().filter(({ routes }) =>
    routes.some(({ meta }) => lock.allows(meta?.game)),
  );
  // A game whose code is not on the device cannot have been played.
  const loads = computedAsync(
    () => Promise.allSettled(open.flatMap(({ visit }) => visit?.() ?? [])),
    [],
  );
  return computed(() =>
    loads.value.flatMap(
      (load) => (load.status === 'fulfilled' && load.value.describeVisit()) || [],
    ),
  );
}
