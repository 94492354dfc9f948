import { useSettingsStore } from '@/common/settings/settingsStore';
import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { isControl, isTextBox, openDialog } from '../focus';
import { BURST_GAP_MS, isCharacter, isModifier } from './bursts';

interface Shortcut {
  /** Matches `KeyboardEvent.key`. */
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

/** Listens for every shortcut. The app calls it once. */
export function useShortcutKeys(): void {
  const settings = useSettingsStore();
  let lastCharacterAt = -Infinity;
  let waiting: number | undefined;

  function isForShortcuts(event: KeyboardEvent): boolean {
    if (!settings.current.shortcuts || event.repeat || event.defaultPrevented) return false;
    if (isTextBox(event.target) || openDialog()) return false;
    if (event.key === 'Enter') return !isControl(event.target);
    return isCharacter(event) || event.key === 'Escape';
  }

  function onKeydown(event: KeyboardEvent): void {
    if (isModifier(event)) return;
    clearTimeout(waiting);
    const isInBurst = event.timeStamp - lastCharacterAt < BURST_GAP_MS;
    lastCharacterAt = isCharacter(event) ? event.timeStamp : -Infinity;
    if (isInBurst || !isForShortcuts(event)) return;

    const binding = [...bindings].find(({ accepts }) => accepts(event.key));
    if (!binding) return;
    if (binding.shortcut.isHarmless) return binding.run(event.key);

    event.preventDefault();
    if (!isCharacter(event)) return binding.run(event.key);

    // The B of `BANIWARA:` looks like answer B until the A arrives.
    waiting = window.setTimeout(() => {
      if (bindings.has(binding)) binding.run(event.key);
    }, BURST_GAP_MS);
  }

  useEventListener(window, 'keydown', onKeydown);
  onScopeDispose(() => clearTimeout(waiting));
}
