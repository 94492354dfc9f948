import { expect, it } from 'vitest';
import type { Keystroke } from '@/common/ui/keyboard/keyOf';
import { burstText } from './burstText';

const SYMBOL_KEYS: Record<string, [string, boolean]> = {
  ':': ['Semicolon', true],
  '/': ['Slash', false],
  '?': ['Slash', true],
  '=': ['Equal', false],
  '.': ['Period', false],
};

/** The US keys for `meant`, on a device where they give the characters of `arrived`. */
function strokes(meant: string, arrived: Iterable<string> = meant): Keystroke[] {
  const keys = [...arrived];
  return [...meant].map((character, index) => {
    const plainKey = /\d/.test(character) ? `Digit${character}` : `Key${character.toUpperCase()}`;
    const [code, shiftKey] = SYMBOL_KEYS[character] ?? [plainKey, /[A-Z]/.test(character)];
    return { key: keys[index], code, shiftKey };
  });
}

const CODE = 'LIHYARA:g7e01';
const isKnown = (text: string) => text.toLowerCase() === CODE.toLowerCase();

it.each([
  ['US', CODE],
  ['German', 'LIHZARAÖg7e01'],
  ['French', 'LIHYQRQMgèeà&'],
  ['Russian', 'ДШРНФКФЖп7у01'],
  ['a dead key for the colon', [...'LIHYARA', 'Dead', ...'g7e01']],
])('reads a code under the layout: %s', (_, arrived) => {
  expect(burstText(strokes(CODE, arrived), isKnown)).toBe(CODE);
});

it('leaves Caps Lock to the deck, which ignores case', () => {
  expect(burstText(strokes(CODE, 'lihyara:G7E01'), isKnown)).toBe('lihyara:G7E01');
});

it('mends the colon where the browser does not say which key it was', () => {
  const withoutCodes = [...'LIHYARAÑg7e01'].map((key) => ({ key, code: '', shiftKey: false }));
  expect(burstText(withoutCodes, isKnown)).toBe(CODE);
});

it('trusts a scanner that is set to the layout of the device', () => {
  expect(burstText(strokes('LIHZARA?g7e01', CODE), isKnown)).toBe(CODE);
});

it('reads a link, and the code of a card that this deck lacks', () => {
  expect(burstText(strokes('a.org/?card=x1', 'a.org-_card´x1'), isKnown)).toBe('a.org/?card=x1');
  expect(burstText(strokes('LIHYARA:x1', 'LIHZARAÖx1'), isKnown)).toBe('LIHYARA:x1');
});

it('leaves any other text as it was typed', () => {
  expect(burstText(strokes('yes', 'zes'), isKnown)).toBe('zes');
});
