import { cos, sin, tan } from '@/domain/figures/geometry';
import type { Problem } from '../skill';
import { isWhole, math, root } from './notation';

// No problem wants a calculator, so each closes with the trig values that it needs.

type Ratio = 'sin' | 'cos' | 'tan';
type Entry = readonly [ratio: Ratio, angle: number];

const RATIOS = { sin, cos, tan };

const EXACT_VALUES: Record<Ratio, Record<number, string>> = {
  sin: { 30: '1/2', 45: '√2/2', 60: '√3/2', 120: '√3/2' },
  cos: { 30: '√3/2', 45: '√2/2', 60: '1/2', 120: '−1/2' },
  tan: { 30: '1/√3', 45: '1', 60: '√3' },
};

/** To two places, their tangents end in 0 or 5, and so are easy to divide by. */
export const FRIENDLY_TANGENTS = [22, 24, 29, 31, 33, 35, 37, 42, 49, 58, 61];

const list = new Intl.ListFormat('en-GB');

export function rounded(value: number, places = 0): number {
  // The nudge rounds 8.55 up, though floating point holds it as a little less.
  return Number((value + 1e-9).toFixed(places));
}

/** With its last zero, so that a choice does not stand out: `28.0`. */
export function tenths(value: number): string {
  return rounded(value, 1).toFixed(1);
}

/** To two places, as in a printed table. */
export function tableValue(ratio: Ratio, angle: number): number {
  return rounded(RATIOS[ratio](angle), 2);
}

/** Such as `√3/2`. */
export function exactValue(ratio: Ratio, angle: number): string {
  const value = EXACT_VALUES[ratio][angle];
  if (!value) throw new Error(`There is no exact value for ${ratio} ${angle}°.`);
  return value;
}

/** A length such as `4√3`, if its square is whole. */
export function exactLength(length: number): string {
  return isWhole(length ** 2) ? root(Math.round(length ** 2)) : math`${length}`;
}

/** `Use sin 30° = 0.5 and cos 30° ≈ 0.87.` */
export function giveTableValues(...entries: Entry[]): string {
  const values = entries.map(([ratio, angle]) => {
    const value = tableValue(ratio, angle);
    if (isWhole(RATIOS[ratio](angle) * 100)) return math`${ratio} ${angle}° = ${value}`;
    return math`${ratio} ${angle}° ≈ ${value.toFixed(2)}`;
  });
  return `Use ${list.format(values)}.`;
}

/** `Use sin 30° = 1/2 and cos 30° = √3/2.` */
export function giveExactValues(...entries: Entry[]): string {
  const values = entries.map(
    ([ratio, angle]) => `${ratio} ${angle}° = ${exactValue(ratio, angle)}`,
  );
  return `Use ${list.format(values)}.`;
}

/** Without the slips that land so near the answer that a calculator would lead to them. */
export function clearOf(answer: number, mistakes: Problem['mistakes']): Problem['mistakes'] {
  return mistakes.filter(
    (mistake) => mistake && Math.abs(parseFloat(mistake.answer) / answer - 1) > 0.05,
  );
}

/** All three ratios, so that the pupil has to choose. */
export function allRatios(angle: number): Entry[] {
  return [
    ['sin', angle],
    ['cos', angle],
    ['tan', angle],
  ];
}
