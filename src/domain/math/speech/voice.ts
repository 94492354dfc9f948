import {
  anyOf,
  plainCharacters,
  SUBSCRIPTS,
  SUPERSCRIPTS,
  VULGAR_FRACTIONS,
} from '../notation/characters';
import { findSign, SIGN_SPELLINGS } from '../notation/signs';
import { findCurrency, findUnit } from '../notation/units';
import { CURRENCY_NAMES, LETTER_NAMES, plural, POWER_NAMES, SIGN_NAMES } from './names';
import { markOf } from './respelling';

/** How one expression is to be spoken, given the text around it. */
export interface Voice {
  /** Whether a capital letter could be taken for its lower case. */
  isCaseNeeded: (capital: string) => boolean;
  /** The expression describes the noun after it: "a 30° angle". */
  isAdjective: boolean;
  /** No word follows the expression, so it need not say where its last part ends. */
  endsClause: boolean;
  /** What a lone `|` means inside the present brackets. */
  bar?: string;
}

function letterName(letter: string): string | undefined {
  return markOf(letter) ?? LETTER_NAMES[letter.toLowerCase()];
}

export function speakLetter(letter: string, { isCaseNeeded }: Voice): string {
  const name = letterName(letter) ?? letter;
  const isCapital = letter !== letter.toLowerCase();
  return isCapital && isCaseNeeded(letter) ? `capital ${name}` : name;
}

export function spell(letters: string): string {
  return [...letters].map((letter) => letterName(letter) ?? letter).join(' ');
}

/** Spoken only where the math around them is shown as typed. */
const MARKS: Record<string, string> = {
  '^': 'to the power',
  _: 'sub',
  '√': 'square root',
  '∛': 'cube root',
  '∜': 'fourth root',
  '\\': '',
};

// Inside a number a comma is better left to the voice.
const SIGN = anyOf(SIGN_SPELLINGS.filter((spelling) => spelling !== ','));
const SYMBOL = new RegExp(
  `[${SUPERSCRIPTS}]+|[${SUBSCRIPTS}]+|_{2,}|${SIGN}|[^a-zA-Z\\d\\s]`,
  'gu',
);

/** Names each symbol of math that is shown as typed, since voices skip most of them. */
export function speakSymbols(text: string): string {
  const named = text.replace(SYMBOL, (symbol) => {
    const name = nameOf(symbol);
    return name === undefined ? symbol : ` ${name} `;
  });
  return named.replace(/\s+/g, ' ').trim();
}

function nameOf(symbol: string): string | undefined {
  const plain = plainCharacters(symbol);
  const first = symbol.charAt(0);
  if (SUPERSCRIPTS.includes(first)) {
    return POWER_NAMES[Number(plain)] ?? `to the power ${speakSymbols(plain)}`;
  }
  if (SUBSCRIPTS.includes(first)) return `sub ${speakSymbols(plain)}`;
  if (VULGAR_FRACTIONS.includes(first)) return speakSymbols(plain);
  if (symbol.startsWith('__')) return 'blank';
  if (symbol in MARKS) return MARKS[symbol];

  const sign = findSign(symbol);
  if (sign) return SIGN_NAMES[sign];
  const currency = findCurrency(symbol);
  if (currency) return plural(CURRENCY_NAMES[currency][0]);
  const unit = findUnit(symbol);
  return unit ? plural(unit.name) : letterName(plain);
}
