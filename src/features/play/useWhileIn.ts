import { stateOf, type PlaySnapshot } from '@machines/play/machine';
import type { PlayState } from '@machines/play/types';
import { computed, type ComputedRef } from 'vue';
import { usePlay } from './usePlay';

/**
 * The machine's latest snapshot in the given state. A state's watchers can run once more after
 * the machine has moved on, and this keeps them from seeing another state's context. A state
 * that is built ahead has the snapshot it was built with, until its turn comes.
 */
export function useWhileIn(state: PlayState): ComputedRef<PlaySnapshot> {
  const { snapshot } = usePlay();
  return computed((previous) =>
    previous && stateOf(snapshot.value) !== state ? previous : snapshot.value,
  );
}
