import type { AnswerForm } from '@/domain/cards/answerForm';
import { valueOf } from '../algebra/evaluate';
import {
  isConstant,
  isWhole,
  nodesOf,
  unsigned,
  variablesOf,
  type Expression,
} from '../algebra/expression';
import { isPercent } from '../reading/units';
import { asRelation, expressionsOf, type Amount, type Value } from '../reading/value';
import type { WantedForm } from '../types';
import {
  factorsOf,
  greatestCommonDivisor,
  hasBracketsToExpand,
  isAsSimple,
  isDecimal,
  isFraction,
  isMixedNumber,
  isPlainNumber,
  isScientific,
  termsOf,
  total,
} from './simplicity';

type Rule = (typed: Value, key: Value) => boolean;

/** Enough to test any prime up to a million. */
const LARGEST_DIVISOR_TRIED = 1000;

const RULES: Record<WantedForm, Rule> = {
  number: forExpressions(isSingleNumber),
  simplest: (typed, key) =>
    typed.kind === 'ratio' ? isInLowestTerms(typed.terms) : forExpressions(isAsSimple)(typed, key),
  factored: forExpressions(isAsFactored),
  expanded: forExpressions((typed, key) => !hasBracketsToExpand(typed) && isAsSimple(typed, key)),
  primeFactors: forExpressions((typed) => factorsOf(typed).every(({ base }) => isPrime(base))),
  power: forExpressions((typed, key) => basesIn(typed) !== '' && basesIn(typed) === basesIn(key)),
  decimal: forAmounts(
    (typed, key) => isDecimal(typed.expression) && !typed.isCompound && !addsPercent(typed, key),
  ),
  fraction: forAmounts((typed, key) => isFraction(typed.expression) && !addsPercent(typed, key)),
  mixedNumber: forExpressions(isMixedNumber),
  percent: forAmounts((typed) => isPercent(typed.unit)),
  scientific: forExpressions(isScientific),
  degreesMinutesSeconds: forAmounts((typed) => typed.isCompound === true),
  exact: forExpressions((typed, key) => !isDecimal(typed) || isDecimal(key) || isPlainNumber(key)),
  rounded: forExpressions(isDecimal),
  equation: (typed) => asRelation(typed) !== undefined,
  solved: isSolved,
  standard: isArrangedLike,
};

/** Whether a value that equals the key is also written in the form wanted. */
export function isInForm(form: WantedForm, typed: Value, key: Value): boolean {
  return RULES[form](typed, key);
}

function forAmounts(rule: (typed: Amount, key: Amount) => boolean): Rule {
  return (typed, key) => typed.kind !== 'amount' || key.kind !== 'amount' || rule(typed, key);
}

function forExpressions(rule: (typed: Expression, key: Expression) => boolean): Rule {
  return forAmounts((typed, key) => rule(typed.expression, key.expression));
}

/** `360/8` for 45 is a division still to do, though a slope may be `3/1`. */
function isSingleNumber(typed: Expression, key: Expression): boolean {
  const bare = unsigned(typed);
  const isDivision = bare.type === 'quotient' && valueOf(bare.bottom) !== 1;
  return isPlainNumber(typed) && !(isDivision && isWhole(unsigned(key)));
}

function addsPercent(typed: Amount, key: Amount): boolean {
  return isPercent(typed.unit) && !isPercent(key.unit);
}

function basesIn(expression: Expression): string {
  return nodesOf(expression)
    .flatMap((node) => (node.type === 'power' ? [JSON.stringify(node.base)] : []))
    .sort()
    .join();
}

function isInLowestTerms(terms: Expression[]): boolean {
  if (!terms.every(isConstant)) return true;
  return terms.every(isWhole) && terms.map(valueOf).reduce(greatestCommonDivisor) === 1;
}

function isPrime(expression: Expression): boolean {
  if (!isWhole(expression) || expression.value < 2) return false;
  const limit = Math.min(Math.sqrt(expression.value), LARGEST_DIVISOR_TRIED);
  for (let divisor = 2; divisor <= limit; divisor++) {
    if (expression.value % divisor === 0) return false;
  }
  return true;
}

/** A product with as many factors as the key, and as large a number taken out. */
function isAsFactored(typed: Expression, key: Expression): boolean {
  const isProduct = unsigned(typed).type !== 'sum' && hasBracketsToExpand(typed);
  const [ours, theirs] = [factoringOf(typed), factoringOf(key)];
  if (hasFractions(typed) && !hasFractions(key)) return false;
  return isProduct && ours.count >= theirs.count && ours.coefficient >= theirs.coefficient;
}

function hasFractions(expression: Expression): boolean {
  return nodesOf(expression).some(
    (node) => node.type === 'quotient' || (node.type === 'numeral' && !isWhole(node)),
  );
}

function factoringOf(expression: Expression): { count: number; coefficient: number } {
  const factors = factorsOf(expression).filter(({ power }) => power > 0);
  const numbers = factors.filter(({ base }) => isConstant(base));
  const others = factors.filter(({ base }) => !isConstant(base));
  return {
    count: total(others.map(({ power }) => power)),
    coefficient: numbers.reduce((product, { base, power }) => product * valueOf(base) ** power, 1),
  };
}

/** The key's variable stands alone on one side. */
function isSolved(typed: Value, key: Value): boolean {
  if (typed.kind === 'amount') {
    const wanted = key.kind === 'amount' ? key.name : undefined;
    return !wanted || !variablesOf(typed.expression).includes(wanted);
  }
  if (typed.kind !== 'relation') return true;
  return typed.sign !== '=' && expressionsOf(typed).some(({ type }) => type === 'symbol');
}

/** The same number of terms on each side as the key has, with brackets only where it has them. */
function isArrangedLike(typed: Value, key: Value): boolean {
  const layoutOf = (value: Value): string =>
    expressionsOf(asRelation(value) ?? value)
      .map((side) => `${termsOf(side).length} ${isConstant(side)} ${hasBracketsToExpand(side)}`)
      .sort()
      .join();
  return layoutOf(typed) === layoutOf(key);
}

/** The wording that asks for each form. The first form that an answer fails is the one reported. */
const REQUESTS: [WantedForm, RegExp][] = [
  [
    'equation',
    /\b(?:an|the|which|what) equation\b(?! [^.?]*=)|\b(?:find|is) the line\b|slope-intercept|asymptote|axis of symmetry/i,
  ],
  ['solved', /slope-intercept|\bsolve\b|in terms of|\bsubject\b|y ?= ?mx/i],
  ['standard', /(?:standard|general|vertex|point-slope|cent(?:er|re)-radius) form/i],
  ['primeFactors', /prime factori[sz]ation|product of (?:its )?prime/i],
  ['factored', /\bfactor(?:s|ed|ing|i[sz]e|i[sz]ed|i[sz]ation)?\b|which product|as a product/i],
  ['scientific', /scientific notation|standard form/i],
  [
    'expanded',
    /\b(?:expand|expansion|expanded|multiply|distribut\w+|product of|the product|standard form)\b/i,
  ],
  [
    'power',
    /(?:exponent(?:ial)?|index) (?:form|notation)|as an? (?:single )?power|(?:using|with) (?:an )?exponent/i,
  ],
  ['degreesMinutesSeconds', /degrees?\W+(?:and )?minutes?|\bDMS\b/i],
  ['mixedNumber', /mixed (?:number|fraction|form)/i],
  ['fraction', /\b(?:as|to|into) an? (?:\w+ )?fraction|improper fraction|fraction form/i],
  ['percent', /\b(?:as|to|into|in|what|the) (?:a )?per ?cent/i],
  [
    'decimal',
    /\b(?:as|to|into|in) (?:a )?decimal|decimal (?:form|equivalent)|standard (?:form|notation)|ordinary number/i,
  ],
  ['rounded', /(?:^|[.?] )round (?:off )?[₱$-]?\d|\d\S* (?:is )?rounded (?:off )?to|\bestimate\b/i],
  ['simplest', /simplif|simplest|lowest terms?|\breduce\b|rationali[sz]e|combine|collect/i],
];

const ARITHMETIC = /\b(?:add|subtract|divide|evaluate|compute|calculate)\b/i;

/** The forms that the card states, or else those that its problem asks for and its key is in. */
export function wantedForms(problem: string, key: Value, stated?: AnswerForm): WantedForm[] {
  if (stated) return stated === 'any' ? [] : [stated];

  const forms = REQUESTS.filter(([, request]) => request.test(problem)).map(([form]) => form);
  const isNumeric = expressionsOf(key).every(isConstant);
  if (isSolution(key)) forms.push('solved');
  if (!isNumeric && ARITHMETIC.test(problem)) forms.push('simplest');
  // A level line may be written `y = 0x + 5`.
  if (!forms.includes('equation') || !asRelation(key)) forms.push('number');

  const samples = key.kind === 'list' ? key.items : [key];
  return forms
    .filter((form) => !isNumeric || (form !== 'standard' && form !== 'expanded'))
    .filter((form) => form !== 'solved' || !forms.includes('equation') || !isNumeric)
    .filter((form) => samples.every((sample) => isInForm(form, sample, sample)));
}

/** `9`, `x = 9` and `x > 3` are solutions, which `2x = 18` and `2x > 6` only lead to. */
function isSolution(key: Value): boolean {
  if (key.kind === 'list') return key.items.every(isSolution);
  return expressionsOf(key).some(isConstant);
}
