import { areEquivalent, valueOf } from '../algebra/evaluate';
import { numeral, placesOf, times, type Expression } from '../algebra/expression';
import type { Brief } from '../brief';
import { isPercent, isSameUnit, type Unit } from '../reading/units';
import { wordingOf, type Amount } from '../reading/value';
import { wordsIn } from '../reading/vocabulary';
import type { Match } from '../types';
import { isDownward } from './rivals';

const WRONG_UNIT: Match = { code: 'wrongUnit' };
/** A decimal needs this many digits to show that its writer had the right value. */
const FEWEST_TELLING_DIGITS = 2;
const MOST_TERMINATING_PLACES = 8;

export function matchAmounts(typed: Amount, expected: Amount, brief: Brief): Match {
  return matchMeasures(withSignOf(typed, expected), withSignOf(expected, typed), brief);
}

/** "12 m down" is −12 m, when the other amount is written with a sign. */
function withSignOf(amount: Amount, other: Amount): Amount {
  const isBelow = wordsIn(wordingOf(amount)).some(isDownward);
  if (!isBelow || valueOf(amount.expression) < 0 || !(valueOf(other.expression) < 0)) return amount;
  return { ...amount, expression: { type: 'negation', operand: amount.expression } };
}

function matchMeasures(typed: Amount, expected: Amount, brief: Brief): Match {
  const theirs = expected.unit ?? brief.askedUnit;
  const ours = inCurrencyOf(theirs, typed.unit);
  const scaledBy = (factor: number): Match =>
    matchNumbers(times(typed.expression, numeral(factor)), expected, brief);

  const asWritten = matchNumbers(typed.expression, expected, brief);
  if (!theirs) {
    if (isPercent(ours)) return matchAddedPercent(asWritten, scaledBy(0.01), brief);
    return ours && asWritten === 'same' && !suitsQuestion(ours, brief) ? WRONG_UNIT : asWritten;
  }
  if (!ours) {
    // `0.75` for 75% or for 75¢.
    const isHundredth = asWritten === 'different' && scaledBy(100) === 'same';
    if (isHundredth && isCent(theirs)) return WRONG_UNIT;
    if (!isHundredth || !isPercent(theirs)) return asWritten;
    return brief.forms.includes('percent') ? { code: 'wrongForm', form: 'percent' } : 'same';
  }
  if (standsFor(ours, theirs)) return asWritten;

  if (ours.dimension === theirs.dimension && scaledBy(ours.size / theirs.size) === 'same') {
    return brief.askedUnit || brief.asksToConvert ? WRONG_UNIT : 'same';
  }
  return asWritten === 'same' ? WRONG_UNIT : 'different';
}

/** `40%` is 0.4, but is no count. `12%` for "15% of 80" has only picked up the problem's sign. */
function matchAddedPercent(asWritten: Match, asShare: Match, brief: Brief): Match {
  if (asShare === 'same') return brief.asked.isCount ? WRONG_UNIT : 'same';
  const isAboutPercents = /%|per ?cent/i.test(brief.problem) && !brief.forms.includes('decimal');
  return asWritten === 'same' && isAboutPercents ? WRONG_UNIT : asShare;
}

function isCent({ dimension, size }: Unit): boolean {
  return size < 1 && (dimension === 'peso' || dimension === 'dollar');
}

/** A cent is a centavo where the card counts in pesos. */
function inCurrencyOf(wanted: Unit | undefined, unit: Unit | undefined): Unit | undefined {
  return unit && isCent(unit) && wanted?.dimension === 'peso'
    ? { ...unit, dimension: 'peso' }
    : unit;
}

/** Where the key has no unit, one must measure what is asked for, and follow from the problem's. */
function suitsQuestion(unit: Unit, { asked: { dimensions, units } }: Brief): boolean {
  const dimension = unit.dimension.replace('grid', 'length');
  if (dimensions && !dimensions.includes(dimension)) return false;
  if (dimension !== unit.dimension) return true;

  const [base, power = '1'] = dimension.split('^');
  const given = units.filter((other) => [dimension, base].includes(other.dimension));
  if (given.length === 0)
    return dimensions !== undefined || (units.length > 0 && dimension.includes('/'));
  return given.some(
    (other) =>
      isSameUnit(unit, other) || isSameUnit(unit, { dimension, size: other.size ** Number(power) }),
  );
}

/** A bare degree sign will do for a temperature. */
function standsFor(ours: Unit, theirs: Unit): boolean {
  const isTemperature = theirs.dimension === 'celsius' || theirs.dimension === 'fahrenheit';
  return isSameUnit(ours, theirs) || (isTemperature && ours.dimension === 'angle');
}

function matchNumbers(typed: Expression, expected: Amount, brief: Brief): Match {
  if (areEquivalent(typed, expected.expression)) return 'same';

  const [ours, theirs] = [valueOf(typed), valueOf(expected.expression)];
  const keyPlaces = placesOf(expected.expression);
  if (brief.isRounded && roundsTo(ours, theirs, keyPlaces)) {
    return brief.forms.includes('rounded') ? { code: 'wrongForm', form: 'rounded' } : 'same';
  }

  const places = placesOf(typed);
  const isTelling =
    places > 0 &&
    Number.isFinite(places) &&
    Math.abs(ours) * 10 ** places >= 10 ** (FEWEST_TELLING_DIGITS - 1);
  if (isTelling && !terminates(theirs) && roundsTo(theirs, ours, places)) {
    const mustBeRounded = brief.isRounded || brief.forms.includes('decimal');
    const isWelcome = mustBeRounded && !brief.forms.includes('exact');
    return isWelcome ? 'same' : { code: 'wrongForm', form: 'exact' };
  }
  const isCutShort = Math.trunc(theirs * 10 ** places) === Math.round(ours * 10 ** places);
  const needsExact = isTelling && !terminates(theirs) && isCutShort && !brief.isRounded;
  return needsExact ? { code: 'wrongForm', form: 'exact' } : 'different';
}

/** Halves round away from zero, as at school. */
function roundsTo(value: number, rounded: number, places: number): boolean {
  if (!Number.isFinite(places) || value * rounded < 0) return false;
  // toPrecision undoes the binary error that would put 1.005 below the half.
  const steps = (number: number): number =>
    Math.round(Number((Math.abs(number) * 10 ** places).toPrecision(14)));
  return Number.isFinite(steps(value)) && steps(value) === steps(rounded);
}

function terminates(value: number): boolean {
  const digits = value.toPrecision(14);
  return Number(digits) === Number(value.toFixed(MOST_TERMINATING_PLACES));
}
