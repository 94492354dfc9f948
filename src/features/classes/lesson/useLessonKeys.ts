import { useSettingsStore } from '@/common/settings/settingsStore';
import { isControl, isTextBox, openDialog } from '@/common/ui/focus';
import { DOUBLE_PRESS_MS } from '@/common/ui/gestures/useGestureGuard';
import { keyOf } from '@/common/ui/keyboard/keyOf';
import { useShortcutList } from '@/common/ui/screen/screenStore';
import type { LessonEvent } from '@machines/classes/lessonMachine';
import { useEventListener } from '@vueuse/core';
import { stageShortcuts } from '../stage/stageShortcuts';
import { t } from './locales';

const COMMANDS = {
  next: ['PageDown', 'ArrowRight', 'ArrowDown', ' '],
  back: ['PageUp', 'ArrowLeft', 'ArrowUp'],
  holdKey: ['h', 'H'],
  askAgain: ['a', 'A'],
  skip: ['k', 'K'],
};
type Command = keyof typeof COMMANDS;

const NAMES = Object.keys(COMMANDS) as Command[];
/** A clicker's "start the show" button sends these in turn. They would reload, and go back. */
const IGNORED = ['F5', 'Escape'];

/** Whether the browser has its own use for the key, where the focus is. */
function isSpokenFor({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTextBox(target) || target.matches('select, [type="radio"]')) return true;
  if (key === ' ') return isControl(target);
  // Where there is something to scroll, these two are left to do it.
  const { scrollHeight, clientHeight } = document.documentElement;
  const canScroll = scrollHeight > clientHeight + 1 || target.matches('[tabindex="0"]');
  return canScroll && ['ArrowUp', 'ArrowDown'].includes(key);
}

/** Has keys and a clicker drive the lesson. Gives the handler for the projector window's keys. */
export function useLessonKeys(
  send: (event: LessonEvent) => void,
  isActive: () => boolean,
): (key: string) => void {
  const settings = useSettingsStore();
  const commandOf = (key: string): Command | undefined =>
    NAMES.find((name) => COMMANDS[name].includes(key));
  let last = { type: '', time: -Infinity };

  function press(key: string): void {
    const type = commandOf(key);
    if (!type || !isActive() || openDialog()) return;
    // A bounce would show a key, or pass over a result. Going back fast harms nothing.
    const isDouble = type === last.type && performance.now() - last.time < DOUBLE_PRESS_MS;
    if (isDouble && type !== 'back') return;
    last = { type, time: performance.now() };
    send({ type });
  }

  function onKeydown(event: KeyboardEvent): void {
    const { repeat, ctrlKey, altKey, metaKey } = event;
    const key = keyOf(event);
    if (!isActive() || ctrlKey || metaKey || event.defaultPrevented) return;
    if (key === 'F5') event.preventDefault();
    if (altKey || openDialog()) return;
    if (IGNORED.includes(key)) event.preventDefault();
    if (!settings.current.shortcuts || !commandOf(key) || isSpokenFor(event)) return;
    event.preventDefault();
    if (!repeat) press(key);
  }

  // On the document, so after switch access and before the app's own shortcuts.
  useEventListener(document, 'keydown', onKeydown);
  useShortcutList(() => {
    const own = ([...NAMES, 'tap', 'idle'] as const).map((name) => ({
      keys: t(`keys.${name}.keys`),
      action: t(`keys.${name}.action`),
    }));
    return isActive() ? [...own, ...stageShortcuts()] : [];
  });
  return press;
}
