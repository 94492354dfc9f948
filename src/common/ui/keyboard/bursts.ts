import { keyOf } from './keyOf';

/**
 * Keys that follow each other faster than this are one burst. Bluetooth scanners, the slowest,
 * leave up to about 50 ms; two deliberate presses are further apart.
 */
export const BURST_GAP_MS = 100;

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock'];

export function isModifier(event: KeyboardEvent): boolean {
  return MODIFIERS.includes(event.key);
}

/** Whether the key would put a character in a text box. A dead key counts: it is part of one. */
export function isCharacter(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which some layouts need for `?`, as Ctrl and Alt together.
  const isCommand = event.metaKey || event.ctrlKey !== event.altKey;
  // Browser autofill sends key events that have no `key`.
  return !isCommand && (keyOf(event)?.length === 1 || event.key === 'Dead');
}
