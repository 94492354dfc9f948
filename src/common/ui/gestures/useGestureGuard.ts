import { useSettingsStore } from '@/common/settings/settingsStore';
import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { isControl, isTextBox, openDialog } from '../focus';

/** A second tap or key press this soon after the first is part of the same gesture. */
export const DOUBLE_PRESS_MS = 400;

/** The tap that a second one could still follow. `TapShield` covers it. */
export const lastTap = shallowRef<{ x: number; y: number; time: number }>();

/** Plain text is left out, so that a double click selects a word. On a kiosk any tap acts. */
const ACTS_ON_TAP = 'a, button, input, label, summary, [data-kiosk]';
/** Marks controls that are meant to be pressed quickly, such as a keypad or a stepper. */
const REPEATS = '[data-repeats]';

/** One gesture does one thing, on every screen. The app calls this before any other listener. */
export function useGestureGuard(): void {
  useEventListener(window, 'click', guardTap, { capture: true });
  guardKeys();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardTap(event: MouseEvent): void {
  const { target, detail, clientX, clientY, timeStamp } = event;
  // A click that a key, a switch or a script makes has no count.
  if (detail === 0 || !(target instanceof Element)) return;
  if (target.matches('[data-tap-shield]')) return swallow(event);
  if (isTextBox(target) || target.closest(REPEATS) || !target.closest(ACTS_ON_TAP)) return;
  lastTap.value = { x: clientX, y: clientY, time: timeStamp };
}

interface Press {
  key: string;
  time: number;
  target: Element;
  /** What the control said, since "Buy" and "Take off" can be one button. */
  label: string | null;
  dialog?: HTMLDialogElement;
  /** Where the focus went next. */
  landing?: EventTarget | null;
}

function labelOf(target: Element): string | null {
  return isControl(target) ? (target.ariaLabel ?? target.textContent) : null;
}

/** Whether a second press would act on something that the first one put in its way. */
function isMisdirected(first: Press, target: Element): boolean {
  if (target.closest(REPEATS) && first.target.closest(REPEATS)) return false;
  if (target === first.target) return labelOf(target) !== first.label;
  // Off the controls, Enter is the shortcut that leaves the screen.
  if (!isControl(target)) return true;

  const isGone = !first.target.isConnected || first.dialog !== openDialog();
  return target === first.landing && (isGone || isTextBox(target));
}

/** Drops a doubled or held Enter or Space that has gone astray. No other key ever waits. */
function guardKeys(): void {
  const settings = useSettingsStore();
  let last: Press | undefined;

  function isPress({ key, target }: KeyboardEvent): boolean {
    // A switch's Space steps from one control to the next, as fast as its user can press it.
    if (key === ' ') return settings.current.switches === 'off' && !isTextBox(target);
    return key === 'Enter';
  }

  function onKeydown(event: KeyboardEvent): void {
    const { key, target, repeat, timeStamp: time } = event;
    if (!isPress(event) || !(target instanceof Element)) return forget();

    const first = last?.key === key && (repeat || time - last.time < DOUBLE_PRESS_MS) && last;
    if (first && isMisdirected(first, target)) swallow(event);
    else last = { key, time, target, label: labelOf(target), dialog: openDialog() };
  }

  function noteLanding({ target }: FocusEvent): void {
    if (last) last.landing ??= target;
  }

  function forget(): void {
    last = undefined;
  }

  useEventListener(window, 'keydown', onKeydown, { capture: true });
  useEventListener(window, 'focusin', noteLanding);
  // Text that is dictated, pasted or composed comes with no key, and parts two presses as a key does.
  useEventListener(window, ['beforeinput', 'pointerdown'], forget);
}
