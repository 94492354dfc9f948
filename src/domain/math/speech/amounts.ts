import { isProperFraction, wholeNumber } from '../notation/tree';
import type { MathNode, MoneyNode, NumberNode, UnitNode } from '../notation/tree';
import type { UnitFactor } from '../notation/units';
import { CURRENCY_NAMES, plural, POWER_NAMES } from './names';

/** The longest block of digits that is looked for in a decimal that trails off, as in sevenths. */
const LONGEST_PERIOD = 8;
const UNIT_POWERS = { 2: 'square', 3: 'cubic' };

export function speakNumber(number: NumberNode): string {
  const digits = number.digits.replace(/^\./, '0.') + (number.barred ?? '');
  const block = number.barred ?? (number.trailsOff ? repeatedBlock(digits) : undefined);
  if (block) return `${digits} with ${[...block].join(' ')} repeating`;
  return number.trailsOff ? `${digits} and so on` : digits;
}

function repeatedBlock(digits: string): string | undefined {
  const decimals = digits.slice(digits.indexOf('.') + 1);
  for (let length = 1; length <= LONGEST_PERIOD; length++) {
    const block = decimals.slice(-length);
    // In a long decimal, one doubled digit may be chance.
    const repeats = length === 1 && decimals.length > 3 ? 3 : 2;
    if (decimals.endsWith(block.repeat(repeats))) return block;
  }
  return undefined;
}

function inflect(noun: string, isSingular: boolean): string {
  return isSingular ? noun : plural(noun);
}

/** `isAdjective` is for "a 5 metre ladder", where the unit stays singular. */
export function speakUnit(
  { unit, per }: UnitNode,
  amount: MathNode | undefined,
  isAdjective: boolean,
): string {
  const words: string[] = [];
  if (unit) {
    const isOne = amount !== undefined && wholeNumber([amount]) === 1;
    const isPart = isProperFraction(amount) && !isAdjective;
    const noun = inflect(unit.name, isAdjective || isPart || isOne);
    const name = unit.power ? `${UNIT_POWERS[unit.power]} ${noun}` : noun;
    words.push(isPart ? `of ${/^(?:[aeio]|hour)/.test(name) ? 'an' : 'a'} ${name}` : name);
  }
  if (per) words.push('per', speakDivisor(per));
  return words.join(' ');
}

/** "Per second squared", but "per square metre". */
function speakDivisor({ name, power }: UnitFactor): string {
  if (power === undefined) return name;
  const isTime = ['second', 'minute', 'hour'].includes(name);
  return isTime ? `${name} ${POWER_NAMES[power]}` : `${UNIT_POWERS[power]} ${name}`;
}

export function speakMoney(
  { currency, amount }: MoneyNode,
  spokenAmount: string,
  isAdjective: boolean,
): string {
  const [main, hundredth] = CURRENCY_NAMES[currency];
  const [, whole, cents] = /^([\d,]+)\.(\d\d)$/.exec(spokenAmount) ?? [];
  if (!hundredth || !whole || !cents) {
    return `${spokenAmount} ${inflect(main, isAdjective || wholeNumber(amount) === 1)}`;
  }
  const wholeWords = `${whole} ${inflect(main, whole === '1')}`;
  const centWords = `${Number(cents)} ${inflect(hundredth, cents === '01')}`;
  if (cents === '00') return wholeWords;
  return whole === '0' ? centWords : `${wholeWords} and ${centWords}`;
}
