import type { FunctionName, Sign } from '../notation/signs';
import type { Currency } from '../notation/units';

// prettier-ignore
export const SIGN_NAMES: Record<Sign, string> = {
  '=': 'equals', '≠': 'is not equal to', '≈': 'is approximately', '≡': 'is equivalent to',
  '<': 'is less than', '≤': 'is less than or equal to', '≮': 'is not less than',
  '>': 'is greater than', '≥': 'is greater than or equal to', '≯': 'is not greater than',
  '≪': 'is much less than', '≫': 'is much greater than', '∝': 'is proportional to',
  '≅': 'is congruent to', '≇': 'is not congruent to', '∼': 'is similar to',
  '∥': 'is parallel to', '∦': 'is not parallel to', '⊥': 'is perpendicular to',
  '∈': 'is in', '∉': 'is not in', '⊂': 'is a subset of', '⊄': 'is not a subset of',
  '⊆': 'is a subset of or equal to', '⊃': 'is a superset of', '⊇': 'is a superset of or equal to',
  '→': 'goes to', '←': 'comes from', '↔': 'corresponds to', '↦': 'maps to',
  '⇒': 'implies', '⇔': 'if and only if', '∴': 'therefore', '∵': 'because', '|': 'vertical bar',
  '+': 'plus', '−': 'minus', '±': 'plus or minus', '∓': 'minus or plus',
  '×': 'times', '·': 'times', '÷': 'divided by', '/': 'divided by', ':': 'to',
  '∪': 'union', '∩': 'intersection', '∖': 'without', '∘': 'composed with',
  '∧': 'and', '∨': 'or', '⊕': 'circled plus', '¬': 'not', '∀': 'for all', '∃': 'there exists',
  '∠': 'angle', 'm∠': 'the measure of angle', '△': 'triangle', '▱': 'parallelogram',
  '⊙': 'circle', '⌒': 'arc', '∑': 'the sum', '∏': 'the product', '∫': 'the integral',
  '∂': 'partial', '∇': 'del', '!': 'factorial', '′': 'prime', '″': 'double prime',
  '‴': 'triple prime', '∞': 'infinity', '∅': 'the empty set', '…': 'and so on', '□': 'box',
  'ℕ': 'the natural numbers', 'ℤ': 'the integers', 'ℚ': 'the rational numbers',
  'ℝ': 'the real numbers', 'ℂ': 'the complex numbers', ',': 'comma', ';': 'semicolon',
  '(': 'open paren', ')': 'close paren', '[': 'open bracket', ']': 'close bracket',
  '{': 'open brace', '}': 'close brace', '⌊': 'floor of', '⌋': 'end floor',
  '⌈': 'ceiling of', '⌉': 'end ceiling', '⟨': 'open angle bracket', '⟩': 'close angle bracket',
};

/** Letters that a voice would skip, by their lower case. Those it would misread are in `respelling.ts`. */
// prettier-ignore
export const LETTER_NAMES: Record<string, string> = {
  α: 'alpha', β: 'beta', γ: 'gamma', δ: 'delta', ε: 'epsilon', ζ: 'zeta', η: 'eta', θ: 'theta',
  ι: 'iota', κ: 'kappa', λ: 'lambda', μ: 'mu', ν: 'nu', ο: 'omicron', π: 'pi', ρ: 'rho',
  σ: 'sigma', ς: 'sigma', τ: 'tau', υ: 'upsilon', φ: 'phi', χ: 'chi', ψ: 'psi', ω: 'omega',
};

// prettier-ignore
export const FUNCTION_WORDS: Record<FunctionName, string> = {
  sin: 'sine', cos: 'cosine', tan: 'tangent', csc: 'cosecant', sec: 'secant', cot: 'cotangent',
  arcsin: 'arc sine', arccos: 'arc cosine', arctan: 'arc tangent',
  sinh: 'hyperbolic sine', cosh: 'hyperbolic cosine', tanh: 'hyperbolic tangent',
  log: 'log', ln: 'natural log', exp: 'exponential', lim: 'the limit',
};

export const POWER_NAMES: Record<number, string> = { 2: 'squared', 3: 'cubed' };

// prettier-ignore
export const DENOMINATOR_NAMES: Record<number, string> = {
  2: 'half', 3: 'third', 4: 'fourth', 5: 'fifth', 6: 'sixth', 7: 'seventh', 8: 'eighth',
  9: 'ninth', 10: 'tenth', 11: 'eleventh', 12: 'twelfth',
};

export const CURRENCY_NAMES: Record<Currency, [main: string, hundredth?: string]> = {
  '₱': ['peso', 'centavo'],
  PHP: ['peso', 'centavo'],
  Php: ['peso', 'centavo'],
  $: ['dollar', 'cent'],
  '€': ['euro', 'cent'],
  '£': ['pound', 'penny'],
  '¥': ['yen'],
  '₩': ['won'],
};

// prettier-ignore
const IRREGULAR_PLURALS: Record<string, string> = {
  half: 'halves', inch: 'inches', foot: 'feet', penny: 'pence',
  hertz: 'hertz', percent: 'percent', yen: 'yen', won: 'won',
  'kilometre per hour': 'kilometres per hour', 'mile per hour': 'miles per hour',
  'degree Celsius': 'degrees Celsius', 'degree Fahrenheit': 'degrees Fahrenheit',
};

export function plural(noun: string): string {
  return IRREGULAR_PLURALS[noun] ?? `${noun}s`;
}
