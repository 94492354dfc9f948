import { fraction, math } from './notation';

/** A coefficient and its letters: `[-3, 'x']`. A constant has none. */
type Term = [coefficient: number, letters?: string];

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** `x³`, `x`, or nothing for the power 0. */
export function power(exponent: number, letter = 'x'): string {
  if (exponent === 0) return '';
  const raised = String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return exponent === 1 ? letter : letter + raised;
}

/** A sum as it is written by hand, with no `1x`, `0y` or `+ −3`: `terms([1, 'x'], [-3])` is `x − 3`. */
export function terms(...all: Term[]): string {
  const parts = all
    .filter(([coefficient]) => coefficient !== 0)
    .map(([coefficient, letters = ''], index) => {
      const size = Math.abs(coefficient);
      const term = size === 1 && letters ? letters : math`${size}${letters}`;
      if (index === 0) return coefficient < 0 ? `−${term}` : term;
      return coefficient < 0 ? `− ${term}` : `+ ${term}`;
    });
  return parts.join(' ') || '0';
}

/** In x, from the highest power down: `polynomial(1, 0, -9)` is `x² − 9`. */
export function polynomial(...coefficients: number[]): string {
  const degree = coefficients.length - 1;
  return terms(...coefficients.map((value, index): Term => [value, power(degree - index)]));
}

/** `6x²`. */
export function monomial(coefficient: number, exponent = 1): string {
  return terms([coefficient, power(exponent)]);
}

/** A polynomial as one factor of a product: `(2x − 5)`. */
export function factor(...coefficients: number[]): string {
  return `(${polynomial(...coefficients)})`;
}

/** `(x + 5)(x − 3)`. The larger number comes first, so that one product is written one way. */
export function factorPair(first: number, second: number): string {
  return factor(1, Math.max(first, second)) + factor(1, Math.min(first, second));
}

/** A fraction with the brackets that it needs: `x²/6`, `−2/(x + 3)`, `(3x)/2`. */
export function over(numerator: number | string, denominator: number | string): string {
  return [numerator, denominator]
    .map((part) => math`${part}`)
    .map((part) => (/^(?:−?[\d,]+|[a-z]\p{No}*)$/u.test(part) ? part : `(${part})`))
    .join('/');
}

export function shareAFactor(first: number, second: number): boolean {
  return !fraction(first).gcd(second).equals(1);
}
