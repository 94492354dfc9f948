export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What these keys type on a US keyboard, without and with Shift. */
const US_SYMBOLS: Record<string, string> = {
  Semicolon: ';:',
  Slash: '/?',
  Period: '.>',
  Minus: '-_',
  Equal: '=+',
  Digit3: '3#',
  Digit5: '5%',
  Digit7: '7&',
};

/** A Korean input method reports a key as `Process`, or as the letter that it would compose. */
const COMPOSING = /^(?:Process|\p{sc=Hangul})$/u;

export function onUsKeyboard({ key, code, shiftKey }: Keystroke): string {
  const symbol = US_SYMBOLS[code]?.[shiftKey ? 1 : 0];
  const letterOrDigit = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];
  return symbol ?? (shiftKey ? letterOrDigit : letterOrDigit?.toLowerCase()) ?? key;
}

/** `KeyboardEvent.key`, as it would be with the input method off. */
export function keyOf(stroke: Keystroke): string {
  const { key, code } = stroke;
  if (!COMPOSING.test(key)) return key;
  const typed = onUsKeyboard(stroke);
  // Keys that type nothing, such as Enter and F8, are named as their codes are.
  return typed === key && code ? code : typed;
}
