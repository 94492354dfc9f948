import Fraction from 'fraction.js';

// Numbers as the deck writes them: docs/reference/deck.md has the conventions.

type Value = number | Fraction;

// Six places hide the error of floating point, and still show a number that is not friendly.
const decimals = new Intl.NumberFormat('en', { maximumFractionDigits: 6 });

function written(value: Value | string): string {
  if (typeof value === 'string') return value;
  const text = typeof value === 'number' ? decimals.format(value) : value.toFraction();
  return text === '-0' ? '0' : text.replace('-', '−');
}

/** Text with numbers in it: math`${-1200} and ${fraction(6, 8)}` is "−1,200 and 3/4". */
export function math(texts: TemplateStringsArray, ...values: (Value | string)[]): string {
  return String.raw({ raw: texts }, ...values.map(written));
}

export function fraction(numerator: number, denominator = 1): Fraction {
  return new Fraction(numerator).div(denominator);
}

/** `−2 1/2`, `3/4` or `5`. */
export function mixed(value: Fraction): string {
  return value.toFraction(true).replace('-', '−');
}

/** `₱1,800` or `₱12.50`. */
export function pesos(amount: number): string {
  return math`₱${amount}`.replace(/\.\d$/, '$&0');
}

/** A number after an operator: `3`, but `(−3)`. */
export function operand(value: Value): string {
  return Number(value) < 0 ? math`(${value})` : math`${value}`;
}

/** `+ 3` or `− 3`. */
export function plus(value: number): string {
  return value < 0 ? math`− ${-value}` : math`+ ${value}`;
}

/** `1 hour`, `3 hours`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return math`${count} ${count === 1 ? one : many}`;
}

/** `a` or `an`, for before a number below 1,000: "an 80° angle". */
export function article(value: number): string {
  return /^(?:8|1[18](?!\d))/.test(String(value)) ? 'an' : 'a';
}

export function isWhole(...values: number[]): boolean {
  return values.every((value) => Math.abs(value - Math.round(value)) < 1e-9);
}

/** The square root of a whole number, simplified, times a factor: `root(28)` is `2√7`. */
export function root(square: number, factor = 1): string {
  let outside = Math.floor(Math.sqrt(square));
  while (outside > 1 && square % outside ** 2 !== 0) outside -= 1;
  const inside = square / outside ** 2;
  if (inside === 1) return math`${factor * outside}`;
  return factor * outside === 1 ? `√${inside}` : math`${factor * outside}√${String(inside)}`;
}

/** `(3, −2)`. */
export function coordinates([x, y]: [x: number, y: number]): string {
  return math`(${x}, ${y})`;
}
