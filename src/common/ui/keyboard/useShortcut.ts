import { useSettingsStore } from '@/common/settings/settingsStore';
import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { isControl, isTextBox, openDialog } from '../focus';
import { BURST_GAP_MS, isCharacter, isModifier } from './bursts';
import { keyOf } from './keyOf';

interface Shortcut {
  /** Matches `keyOf` the event. */
  keys: RegExp;
  /** Acts at once and lets the key through, instead of waiting to rule out a scanner's burst. */
  isHarmless?: true;
}

/** Every shortcut. The handlers and the help dialog both read this table. */
export const SHORTCUTS = {
  typeId: { keys: /^[a-z\d]$/i, isHarmless: true },
  answer: { keys: /^[1-9a-i]$/i },
  startAnswer: { keys: /^[\d.(+\-−√₱$xy]$/, isHarmless: true },
  next: { keys: /^Enter$/ },
  typeAnswer: { keys: /^t$/i },
  hint: { keys: /^h$/i },
  pauseTimer: { keys: /^p$/i },
  moreTime: { keys: /^m$/i },
  readAloud: { keys: /^r$/i },
  previousSentence: { keys: /^j$/i },
  sameSentence: { keys: /^k$/i },
  nextSentence: { keys: /^l$/i },
  stopReading: { keys: /^s$/i },
  back: { keys: /^Escape$/ },
  help: { keys: /^\?$/ },
} satisfies Record<string, Shortcut>;

export type ShortcutName = keyof typeof SHORTCUTS;

/** 0 for `1` or `A`, 1 for `2` or `B`, and so on. */
export function choiceIndexOf(key: string): number {
  return /\d/.test(key) ? Number(key) - 1 : key.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}

interface Binding {
  shortcut: Shortcut;
  run: (key: string) => void;
  accepts: (key: string) => boolean;
}

const bindings = new Set<Binding>();

/** Runs the handler on the shortcut's keys, for as long as the calling component is on screen. */
export function useShortcut(
  name: ShortcutName,
  run: (key: string) => void,
  applies: (key: string) => boolean = () => true,
): void {
  const shortcut: Shortcut = SHORTCUTS[name];
  const accepts = (key: string): boolean => shortcut.keys.test(key) && applies(key);
  const binding = { shortcut, run, accepts };
  bindings.add(binding);
  onScopeDispose(() => bindings.delete(binding));
}

let isQuick = false;

/** For a screen that is played by runs of keys, which would otherwise pass for a scanner's. */
export function useQuickKeys(): void {
  isQuick = true;
  onScopeDispose(() => (isQuick = false));
}

const bindingOf = (key: string): Binding | undefined =>
  [...bindings].find(({ accepts }) => accepts(key));

/** Whether keys that came without a pause are a player's. A scanner's code has others among them. */
function isPlayed(keys: string[]): boolean {
  if (keys.length === 1) return true;
  return isQuick && (keys.length === 2 || keys.every((key) => key === ' ' || bindingOf(key)));
}

/** Listens for every shortcut. The app calls it once. */
export function useShortcutKeys(): void {
  const settings = useSettingsStore();
  let lastCharacterAt = -Infinity;
  /** The B of `BANIWARA:` looks like answer B until the A arrives, so keys wait for a pause. */
  let waiting: string[] = [];
  let timer: number | undefined;

  function wait(key: string): void {
    waiting.push(key);
    timer = window.setTimeout(runWaiting, BURST_GAP_MS);
  }

  function runWaiting(): void {
    const keys = waiting;
    waiting = [];
    if (isPlayed(keys)) for (const key of keys) bindingOf(key)?.run(key);
  }

  function isForShortcuts(event: KeyboardEvent): boolean {
    if (!settings.current.shortcuts || event.defaultPrevented) return false;
    if (isTextBox(event.target) || openDialog()) return false;
    if (keyOf(event) === 'Enter') return !isControl(event.target);
    return isCharacter(event) || keyOf(event) === 'Escape';
  }

  function onKeydown(event: KeyboardEvent): void {
    if (isModifier(event) || event.repeat) return;
    clearTimeout(timer);
    const key = keyOf(event);
    const isInBurst = event.timeStamp - lastCharacterAt < BURST_GAP_MS;
    lastCharacterAt = isCharacter(event) ? event.timeStamp : -Infinity;
    if (isInBurst && isCharacter(event)) {
      if (waiting.length > 0) wait(key);
      return;
    }
    // A scanner ends its code with Enter or Tab. On a busy page, a key can also beat the timer.
    const endsCode = isInBurst && (!isQuick || (waiting.length > 2 && key !== 'Escape'));
    if (endsCode) waiting = [];
    runWaiting();
    if (endsCode || !isForShortcuts(event)) return;

    const binding = bindingOf(key);
    if (binding?.shortcut.isHarmless) return binding.run(key);
    if (binding) event.preventDefault();
    if (!isCharacter(event)) binding?.run(key);
    else if (binding || isQuick) wait(key);
  }

  useEventListener(window, 'keydown', onKeydown);
  onScopeDispose(() => clearTimeout(timer));
}
