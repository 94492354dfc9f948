import { isCharacter, isModifier } from '@/common/ui/keyboard/bursts';
import { useTimeoutFn } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** A little longer than a browser waits for the next letter in a `<select>`. */
export const SECOND_DIGIT_MS = 1200;

interface Options {
  most: () => number;
  /** Gets each whole number once. The typist `isDone` unless they have turned to something else. */
  enter: (number: number, typist: { isDone: boolean }) => void;
}

interface TypedNumber {
  /** A digit that is waiting, because it could start a longer number. */
  firstDigit: Readonly<Ref<number | undefined>>;
  onKeydown: (event: KeyboardEvent) => void;
  /** Enters the waiting digit as it is. */
  settle: () => void;
  cancel: () => void;
}

/** Reads numbers of one or two digits from the keys. */
export function useTypedNumber({ most, enter }: Options): TypedNumber {
  const firstDigit = ref<number>();
  const pause = useTimeoutFn(() => finish({ isDone: true }), SECOND_DIGIT_MS, { immediate: false });

  function cancel(): void {
    pause.stop();
    firstDigit.value = undefined;
  }

  function finish(typist: { isDone: boolean }): void {
    const digit = firstDigit.value;
    cancel();
    if (digit !== undefined) enter(digit, typist);
  }

  function onDigit(digit: number): void {
    const number = 10 * (firstDigit.value ?? 0) + digit;
    const couldGrow = number > 0 && 10 * number <= most();
    cancel();
    if (!couldGrow) return enter(number, { isDone: true });
    firstDigit.value = digit;
    pause.start();
  }

  function onKeyAfterDigit(event: KeyboardEvent): void {
    const isCancel = ['Backspace', 'Escape'].includes(event.key);
    const isDone = ['Enter', ' '].includes(event.key);
    if (isCancel || isDone) event.preventDefault();
    if (isCancel) cancel();
    else finish({ isDone });
  }

  function onKeydown(event: KeyboardEvent): void {
    if (event.repeat || isModifier(event)) return;
    if (isCharacter(event) && /^\d$/.test(event.key)) onDigit(Number(event.key));
    else if (firstDigit.value !== undefined) onKeyAfterDigit(event);
  }

  return { firstDigit, onKeydown, settle: () => finish({ isDone: false }), cancel };
}
