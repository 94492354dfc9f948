import { areEquivalent, constantRatio, isOnlySolution } from '../algebra/evaluate';
import { difference, isConstant, times, variablesOf, type Expression } from '../algebra/expression';
import type { Brief } from '../brief';
import { isInForm } from '../forms/answerForms';
import { isUnfinished } from '../forms/isUnfinished';
import { areVariables } from '../reading/conventions';
import { isPercent, PERCENT } from '../reading/units';
import {
  asRelation,
  expressionsOf,
  lettersOf,
  unitOf,
  type Amount,
  type Relation,
  type Value,
} from '../reading/value';
import { areOneValue } from '../reading/working';
import type { Match } from '../types';
import { answerAmong } from './answerAmong';
import { matchAmounts } from './matchAmounts';
import { matchLists } from './matchLists';
import { matchWording } from './matchWording';

/**
 * Compares what two values mean, then how the typed one is written and what is said of it.
 * A wrong value is different whatever its words, so that words cannot buy a free guess.
 */
export function matchValues(typed: Value, expected: Value, brief: Brief): Match {
  const answer = expected.kind === 'list' ? typed : answerAmong(typed, expected, brief);
  const match = matchBare(answer, expected, brief);
  if (match === 'different') return match;
  const wording = matchWording(answer, expected, brief);
  return wording === 'same' || (match !== 'same' && wording !== 'different') ? match : wording;
}

function matchBare(typed: Value, expected: Value, brief: Brief): Match {
  if (typed.kind === 'list' || expected.kind === 'list') {
    return matchLists(typed, expected, brief, matchValues);
  }
  if (hasStrayLetters(typed, expected, brief)) {
    return { code: expressionsOf(expected).every(isConstant) ? 'unreadable' : 'otherLetters' };
  }
  if (typed.kind === 'amount' && typed.steps?.length) return matchWorking(typed, expected, brief);

  const result = resultOf(typed, expected);
  const match = matchMeanings(result, expected, brief);
  if (match !== 'same') return match;

  const written = withImpliedPercent(result, expected);
  const form = brief.forms.find((wanted) => !isInForm(wanted, written, expected));
  if (form) return { code: 'wrongForm', form };
  return brief.wantsResult && isUnfinished(result, expected, brief)
    ? { code: 'unfinished' }
    : 'same';
}

/** In `91p` or `2x + 3 ba` a letter is some shorthand, since the card has no such variable. */
function hasStrayLetters(typed: Value, expected: Value, { conventions }: Brief): boolean {
  const strays = lettersOf(typed).filter(
    (name) =>
      name !== '∞' && !lettersOf(expected).includes(name) && !areVariables(name, conventions),
  );
  // A pupil may call the unknown of `2n = 18` what she likes.
  const isOwnUnknown =
    typed.kind === 'relation' && lettersOf(expected).length === 0 && new Set(strays).size === 1;
  return strays.length > 0 && !isOwnUnknown;
}

/** Any step of true working may be the one in the form wanted, as in `8/17 = 0.47`. */
function matchWorking({ steps = [], ...result }: Amount, expected: Value, brief: Brief): Match {
  const last = matchBare(result, expected, brief);
  const earlier = steps.map((step) => {
    const unit = step.unit ?? (isPercent(result.unit) ? undefined : result.unit);
    const { expression, isCompound } = step;
    return matchBare({ ...result, expression, unit, isCompound }, expected, brief);
  });
  if (last === 'different') {
    // A longer chain could list guesses, and learn from a retry that one of them is right.
    const isSlipInRewriting = earlier.length === 1 && earlier[0] === 'same';
    return isSlipInRewriting ? { code: 'stepsDisagree' } : last;
  }
  if (!steps.every((step) => areOneValue(step, result))) return { code: 'stepsDisagree' };
  const hasWrongUnit = typeof last === 'object' && last.code === 'wrongUnit';
  return earlier.includes('same') && !hasWrongUnit ? 'same' : last;
}

/** A pupil who types `(x + 3)² = x² + 6x + 9` is answering with the right-hand side. */
function resultOf(typed: Value, expected: Value): Value {
  if (typed.kind !== 'relation' || typed.sign !== '=' || expected.kind !== 'amount') return typed;
  const isWorking = areEquivalent(typed.left, typed.right);
  return isWorking ? { kind: 'amount', expression: typed.right, label: [] } : typed;
}

/** `35` for a key of `35%` is a percent with its sign left off. */
function withImpliedPercent(typed: Value, expected: Value): Value {
  const isBare = typed.kind === 'amount' && !typed.unit;
  return isBare && isPercent(unitOf(expected)) ? { ...typed, unit: PERCENT } : typed;
}

function matchMeanings(typed: Value, expected: Value, brief: Brief): Match {
  if (typed.kind === 'amount' && expected.kind === 'amount') {
    if (isOnTheWay(typed, expected)) return { code: 'unfinished' };
    if (!namesOtherVariable(typed, expected, brief)) return matchAmounts(typed, expected, brief);
  }
  // `1:30` for a length of time is not a ratio.
  if (typed.kind === 'ratio' && unitOf(expected)) return { code: 'unreadable' };

  const isSame =
    typed.kind === 'ratio' || expected.kind === 'ratio'
      ? areSameRatio(termsOfRatio(typed), termsOfRatio(expected))
      : areSameRelation(typed, expected);
  if (isSame) return 'same';
  if (equatesFormula(typed, expected, brief)) return { code: 'otherLetters' };
  return excludes(typed, expected) || excludes(expected, typed)
    ? { code: 'ambiguous' }
    : 'different';
}

/** `y = 3x + 5` is a step towards a slope, and no guess at it. */
function isOnTheWay({ name, expression }: Amount, key: Amount): boolean {
  const isFormula = name !== undefined && !isConstant(expression);
  return isFormula && !key.name && isConstant(key.expression);
}

/** `x = 5` and `y = 5` are two lines, but `x = 12` for `n = 12` may be the pupil's own letter. */
function namesOtherVariable({ name }: Amount, key: Amount, { conventions }: Brief): boolean {
  if (!name || !key.name || name === key.name) return false;
  return areVariables(name, conventions) || /^[xy]{2}$/.test(name + key.name);
}

/** `n(n − 3)/2 = 14` gives the key by a formula in a letter that the card does not have. */
function equatesFormula(typed: Value, key: Value, { conventions }: Brief): boolean {
  if (typed.kind !== 'relation' || typed.sign !== '=' || key.kind !== 'amount') return false;
  const isOwnLetter = !areVariables(variablesOf(typed.left).join(''), conventions);
  return isOwnLetter && areEquivalent(typed.right, key.expression);
}

/** `x ≠ 4` and `4` can both answer "Where is it undefined?" */
function excludes(restriction: Value, value: Value): boolean {
  if (restriction.kind !== 'relation' || restriction.sign !== '≠' || value.kind !== 'amount')
    return false;
  return areEquivalent(restriction.right, value.expression);
}

function termsOfRatio(value: Value): Expression[] {
  if (value.kind === 'ratio') return value.terms;
  if (value.kind !== 'amount' || value.expression.type !== 'quotient') return [];
  return [value.expression.top, value.expression.bottom];
}

function areSameRatio(typed: Expression[], expected: Expression[]): boolean {
  const [ourFirst] = typed;
  const [theirFirst] = expected;
  if (!ourFirst || !theirFirst || typed.length !== expected.length) return false;
  if (constantRatio(ourFirst, theirFirst) === undefined) return false;
  return typed.every((term, index) =>
    areEquivalent(times(term, theirFirst), times(expected[index] ?? term, ourFirst)),
  );
}

function areSameRelation(typed: Value, expected: Value): boolean {
  const ours = asRelation(typed);
  const theirs = asRelation(expected);
  if (!ours) return false;
  if (!theirs) return leadsTo(ours, expected);
  if (ours.sign !== theirs.sign) return false;

  const ratio = constantRatio(residualOf(ours), residualOf(theirs));
  if (ours.sign === '<' || ours.sign === '≤') return ratio !== undefined && ratio > 0;
  return ratio !== undefined || solves(theirs, ours) || solves(ours, theirs);
}

/** Whether an equation in one variable has a bare key, such as `9`, as its solution. */
function leadsTo(equation: Relation, key: Value): boolean {
  if (equation.sign !== '=' || key.kind !== 'amount' || !isConstant(key.expression)) return false;
  const [variable, ...others] = variablesOf(residualOf(equation));
  if (variable === undefined || others.length > 0) return false;
  return isOnlySolution(residualOf(equation), variable, key.expression);
}

/** `y = 6/x` solves `xy = 6`, though neither is a multiple of the other. */
function solves({ left, right }: Relation, equation: Relation): boolean {
  if (left.type !== 'symbol' || isConstant(right)) return false;
  return isOnlySolution(residualOf(equation), left.name, right);
}

function residualOf({ left, right }: Relation): Expression {
  return difference(left, right);
}
