import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';

interface Arrivals {
  /** Our own step has landed. The machine may have moved on since it was asked for. */
  onLanded: () => void;
  /** Any other change of address. */
  onNavigated: () => void;
}

interface StepBack {
  start: () => void;
  isUnderWay: () => boolean;
}

/** The browser takes a while to go back. This keeps that arrival from passing for the player's. */
export function useStepBack({ onLanded, onNavigated }: Arrivals): StepBack {
  const router = useRouter();
  let destination: unknown;

  const stopListening = router.afterEach(({ fullPath }) => {
    const isOurs = fullPath === destination;
    destination = undefined;
    if (isOurs) onLanded();
    else onNavigated();
  });
  onScopeDispose(stopListening);

  return {
    start() {
      destination = router.options.history.state.back;
      router.back();
    },
    isUnderWay: () => destination !== undefined,
  };
}
