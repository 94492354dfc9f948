import { valueOf } from '../algebra/evaluate';
import { isConstant, isWhole, nodesOf, unsigned, type Expression } from '../algebra/expression';

/** No school radicand hides a larger square than this one's. */
const LARGEST_ROOT_TRIED = 100;

/**
 * Whether an expression is as simple as the key that it equals. The key sets the bar because
 * teachers differ: one who leaves a root below the bar has allowed the pupil to do the same.
 */
export function isAsSimple(typed: Expression, key: Expression): boolean {
  return isAsCombined(typed, key) && (!hasDecimalInFraction(typed) || hasDecimalInFraction(key));
}

/** Whether no more is left to add, multiply or cancel than in the key. */
export function isAsCombined(typed: Expression, key: Expression): boolean {
  return [stepsLeft, degreeBelowBar, denominatorsIn].every((count) => count(typed) <= count(key));
}

/** `3/x + 2/y` has two fractions still to add. */
function denominatorsIn(expression: Expression): number {
  const below = termsOf(expression).map((term) => factorsOf(term).filter(({ power }) => power < 0));
  return below.filter((factors) => factors.some(({ base }) => !isConstant(base))).length;
}

function hasDecimalInFraction(expression: Expression): boolean {
  return termsOf(expression)
    .map(factorsOf)
    .filter((factors) => factors.some(({ power }) => power < 0))
    .some((factors) => factors.some(({ base }) => base.type === 'numeral' && !isWhole(base)));
}

export function hasBracketsToExpand(expression: Expression): boolean {
  const factors = termsOf(expression).flatMap(factorsOf);
  return factors.some(({ base, power }) => base.type === 'sum' && power > 0);
}

/** Counts the things that could still be combined, cancelled or worked out. */
function stepsLeft(expression: Expression): number {
  return stepsInSum(expression) + total(nodesOf(expression).map(stepsInNode));
}

function stepsInSum(expression: Expression): number {
  const terms = termsOf(expression);
  const likeTerms = repeatsIn(terms.map(likenessOf));
  const unexpanded = terms.length > 1 && hasBracketsToExpand(expression) ? 1 : 0;
  return likeTerms + unexpanded + total(terms.map(stepsInTerm));
}

function stepsInTerm(term: Expression): number {
  const factors = factorsOf(term);
  const above = factors.filter(({ power }) => power > 0);
  const below = factors.filter(({ power }) => power < 0);
  const unmultiplied = [above, below].filter((side) => side.filter(isNumber).length > 1);
  const letters = factors.flatMap(({ base }) => (base.type === 'symbol' ? [base.name] : []));
  const roots = factors.filter(({ base }) => isRoot(base));
  const sums = factors.filter(({ base }) => base.type === 'sum');

  const flaws = [
    greatestCommonDivisor(wholeFactorOf(above), wholeFactorOf(below)) > 1,
    below.some(({ base }) => isRoot(base) || (base.type === 'numeral' && base.value === 1)),
    roots.length > 1,
  ];
  return (
    flaws.filter(Boolean).length +
    unmultiplied.length +
    repeatsIn(letters) +
    total(sums.map(({ base }) => stepsInSum(base)))
  );
}

function stepsInNode(node: Expression): number {
  switch (node.type) {
    case 'mixed':
      return Number(node.top >= node.bottom || greatestCommonDivisor(node.top, node.bottom) > 1);
    case 'power': {
      const hasPlainBase = ['symbol', 'sum', 'call'].includes(node.base.type) && !isRoot(node.base);
      const hasPlainExponent = node.exponent.type !== 'negation' && stepsInSum(node.exponent) === 0;
      return Number(!hasPlainBase) + Number(!hasPlainExponent);
    }
    case 'call':
      return Number(isRoot(node) && hidesPower(node.argument, node.name === 'sqrt' ? 2 : 3));
    default:
      return 0;
  }
}

/** Terms that differ only in their coefficient have the same likeness. */
function likenessOf(term: Expression): string {
  const rest = factorsOf(term).filter((factor) => !isNumber(factor));
  return rest
    .map((factor) => JSON.stringify(factor))
    .sort()
    .join();
}

function hidesPower(radicand: Expression, index: number): boolean {
  const factors = factorsOf(radicand);
  if (factors.some(({ power }) => power >= index || power < 0)) return true;
  const whole = wholeFactorOf(factors);
  for (let root = 2; root <= LARGEST_ROOT_TRIED; root++) {
    if (whole % root ** index === 0) return true;
  }
  return false;
}

/** The largest whole number that can be seen to divide the product: 6 for `3(2x + 4)`. */
function wholeFactorOf(factors: Factor[]): number {
  return factors.reduce((product, { base, power }) => {
    if (isWhole(base)) return product * base.value ** Math.abs(power);
    if (base.type !== 'sum') return product;
    const ofTerms = base.terms.map((term) =>
      wholeFactorOf(factorsOf(term).filter((factor) => factor.power > 0)),
    );
    return product * ofTerms.reduce(greatestCommonDivisor);
  }, 1);
}

/** A factor left uncancelled shows as a higher degree below the bar. */
function degreeBelowBar(expression: Expression): number {
  const degrees = termsOf(expression).map((term) => {
    const below = factorsOf(term).filter(({ power }) => power < 0);
    return -degreeOfFactors(below);
  });
  return Math.max(...degrees);
}

function degreeOfFactors(factors: Factor[]): number {
  return total(factors.map(({ base, power }) => degreeOf(base) * power));
}

function degreeOf(base: Expression): number {
  if (base.type !== 'sum') return isConstant(base) ? 0 : 1;
  return Math.max(...base.terms.map((term) => degreeOfFactors(factorsOf(term))));
}

function isNumber({ base }: Factor): boolean {
  return base.type === 'numeral' || base.type === 'mixed';
}

function isRoot(expression: Expression): boolean {
  const bare = unsigned(expression);
  return bare.type === 'call' && (bare.name === 'sqrt' || bare.name === 'cbrt');
}

function repeatsIn(texts: string[]): number {
  return texts.length - new Set(texts).size;
}

export interface Factor {
  base: Expression;
  /** Negative below a fraction bar. */
  power: number;
}

/** Takes a term apart, ignoring its sign: `-3x²/y` is 3, x twice, and y once below the bar. */
export function factorsOf(expression: Expression): Factor[] {
  const term = unsigned(expression);
  if (term.type === 'product') return term.factors.flatMap(factorsOf);
  if (term.type === 'quotient') return [...factorsOf(term.top), ...raised(term.bottom, -1)];
  if (term.type === 'power' && isWhole(unsigned(term.exponent))) {
    return raised(term.base, valueOf(term.exponent));
  }
  return [{ base: term, power: 1 }];
}

function raised(expression: Expression, exponent: number): Factor[] {
  return factorsOf(expression).map(({ base, power }) => ({ base, power: power * exponent }));
}

export function termsOf(expression: Expression): Expression[] {
  const bare = unsigned(expression);
  return bare.type === 'sum' ? bare.terms.flatMap(termsOf) : [bare];
}

export function isDecimal(expression: Expression): boolean {
  return unsigned(expression).type === 'numeral';
}

export function isFraction(expression: Expression): boolean {
  const bare = unsigned(expression);
  return bare.type === 'quotient' && isWhole(unsigned(bare.top)) && isWhole(unsigned(bare.bottom));
}

export function isMixedNumber(expression: Expression): boolean {
  const bare = unsigned(expression);
  return bare.type === 'mixed' && bare.top < bare.bottom;
}

export function isScientific(expression: Expression): boolean {
  const bare = unsigned(expression);
  const [mantissa, scale] = bare.type === 'product' ? bare.factors : [];
  if (mantissa?.type !== 'numeral' || scale?.type !== 'power') return false;
  const isPowerOfTen = valueOf(scale.base) === 10 && isWhole(unsigned(scale.exponent));
  return isPowerOfTen && mantissa.value >= 1 && mantissa.value < 10;
}

/** A number with no sum left to do. */
export function isPlainNumber(expression: Expression): boolean {
  const isMixed = unsigned(expression).type === 'mixed';
  return isMixed || isDecimal(expression) || isFraction(expression) || isScientific(expression);
}

export function greatestCommonDivisor(a: number, b: number): number {
  if (!Number.isSafeInteger(a) || !Number.isSafeInteger(b)) return 1;
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

export function total(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
