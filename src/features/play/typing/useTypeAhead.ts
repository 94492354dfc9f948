import { BURST_GAP_MS, isCharacter } from '@/common/ui/keyboard/bursts';
import { keyOf } from '@/common/ui/keyboard/keyOf';
import { useEventListener, useTimeoutFn } from '@vueuse/core';

interface TypeAhead {
  begin(key: string): void;
  /** Ends it, and gives what was typed. */
  take(): string;
}

/**
 * Keeps an answer that is typed before its box is there. The box is asked for only at a pause,
 * because a hardware scanner's code that landed in it would be checked as an answer.
 */
export function useTypeAhead(askForBox: () => void): TypeAhead {
  let typed = '';
  const pause = useTimeoutFn(askForBox, BURST_GAP_MS, { immediate: false });

  function add(key: string): void {
    typed += key;
    pause.start();
  }

  function take(): string {
    const text = typed;
    typed = '';
    pause.stop();
    return text;
  }

  function onKeydown(event: KeyboardEvent): void {
    if (typed === '' || !isCharacter(event) || event.key === 'Dead') return;
    event.preventDefault();
    add(keyOf(event));
  }

  // Ahead of the shortcuts, which would take the `a` of `3a` for a choice.
  useEventListener(document, 'keydown', onKeydown, { capture: true });

  return { begin: add, take };
}
