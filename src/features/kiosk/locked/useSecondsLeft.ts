import { useTimestamp } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';

/** Counts down from now. */
export function useSecondsLeft(seconds: number): ComputedRef<number> {
  const endsAt = Date.now() + seconds * 1000;
  const now = useTimestamp({ interval: 250 });
  return computed(() => Math.max(0, Math.ceil((endsAt - now.value) / 1000)));
}
