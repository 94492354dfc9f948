import { keyOf, onUsKeyboard, type Keystroke } from '@/common/ui/keyboard/keyOf';
import { claimsToBeCard, CODE_PREFIXES } from '@/domain/cards/codes';

const GARBLED_COLON = new RegExp(`^(${CODE_PREFIXES.join('|')})[^:]`, 'i');

/**
 * The text that a scanner meant to type. Scanners press the keys of a US keyboard, so under
 * another layout the characters are wrong while the positions of the keys are still right.
 */
export function burstText(
  strokes: readonly Keystroke[],
  isKnown: (text: string) => boolean,
): string {
  const asTyped = strokes
    .map(keyOf)
    .map((key) => (key === 'Dead' ? '?' : key))
    .join('');
  const readings = [
    asTyped,
    strokes.map(onUsKeyboard).join(''),
    asTyped.replace(GARBLED_COLON, '$1:'),
  ];
  return readings.find(isKnown) ?? readings.find(claimsToBeCard) ?? asTyped;
}
