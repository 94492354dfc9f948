import type Fraction from 'fraction.js';
import type { Dice } from '../writing/dice';
import { fraction, math, mixed } from '../writing/notation';

interface Drawn {
  top: number;
  bottom: number;
  value: Fraction;
}

function inLowestTerms(top: number, bottom: number): boolean {
  return Number(fraction(top, bottom).d) === bottom;
}

/** A fraction between 0 and 1, in lowest terms, with one of these denominators. */
export function drawFraction({ between, pick }: Dice, denominators: number[]): Drawn {
  const bottom = pick(denominators);
  let top = between(1, bottom - 1);
  while (!inLowestTerms(top, bottom)) top = between(1, bottom - 1);
  return { top, bottom, value: fraction(top, bottom) };
}

/** A result and its simplest form, if that differs: `5/8`, `4/8 = 1/2` or `17/12 = 1 5/12`. */
export function simplified(top: number, bottom: number): string {
  const [plain, simplest] = [`${top}/${bottom}`, mixed(fraction(top, bottom))];
  return plain === simplest ? plain : `${plain} = ${simplest}`;
}

interface Renamed {
  common: number;
  tops: [first: number, second: number];
  /** Such as `3/4 = 9/12 and 2/3 = 8/12`. One that needs no change is left out. */
  working: string;
}

/** Two fractions over their least common denominator. */
export function overCommon(first: Drawn, second: Drawn): Renamed {
  const common = Number(fraction(first.bottom).lcm(second.bottom));
  const topOf = ({ top, bottom }: Drawn): number => (top * common) / bottom;
  const working = [first, second]
    .filter(({ bottom }) => bottom !== common)
    .map((each) => math`${each.value} = ${topOf(each)}/${common}`);
  return { common, tops: [topOf(first), topOf(second)], working: working.join(' and ') };
}
