import { LANGUAGES, otherLanguage, type Language, type WordPair } from '../map';
import { most } from './most';

/** The "7" of "7 apple", "7 - apple", "7apple" or "7.3D". */
const BARE_NUMBER = /^(\d{1,4})(?: ?[-–:,;|] ?|[ .]|(?=[a-z]{3}))(.+)/i;
const AMOUNT =
  /^\d+\.\d+|^\d+(?=[ -](?:o['’]clock|[ap]\.?m|percent|(?:second|minute|hour|day|week|month|year|time|dollar)s?)\b)/i;

/** Whether a side opens with an amount that its other side repeats, as in "2 hours, 2시간". */
function opensWithAmount(pair: WordPair, language: Language): boolean {
  const amount = AMOUNT.exec(pair[language])?.[0];
  return amount !== undefined && pair[otherLanguage(language)].includes(amount);
}

function withoutNumbersIn<Pair extends WordPair>(pairs: Pair[], language: Language): Pair[] {
  const openings = pairs.map((pair) =>
    opensWithAmount(pair, language) ? null : BARE_NUMBER.exec(pair[language]),
  );
  const numbered = openings.filter((opening) => opening !== null);
  const numbers = new Set(numbered.map(([, number]) => Number(number)));
  const words = new Set(numbered.map(([, , word]) => word));
  const whole = pairs.filter(({ en, ko }) => en && ko);

  const countsUp = most([...numbers], (it) => numbers.has(it - 1) || numbers.has(it + 1));
  // "1 월, 2 월, 3 월" counts up too, but would leave one word.
  const leavesWords = words.size > numbered.length / 2;
  if (numbered.length <= whole.length / 2 || !countsUp || !leavesWords) return pairs;
  return pairs.map((pair, at) => ({ ...pair, [language]: openings[at]?.[2] ?? pair[language] }));
}

/** Only the whole list can tell the numbering in "24 apple" from the word in "24 hours". */
export function withoutNumbering<Pair extends WordPair>(pairs: Pair[]): Pair[] {
  return LANGUAGES.reduce(withoutNumbersIn, pairs);
}

/** In a list numbered like "1.apple", the next line's "2.3D" is no decimal. */
export function withSpacedNumbering(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const isTight = most(lines, (line) => /^\d+\./.test(line)) && /^\d+\.[^\d\s]/m.test(text);
  return isTight ? text.replace(/^\d+\./gm, '$& ') : text;
}
