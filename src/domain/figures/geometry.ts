import type { Point } from './figure';

// Angles are in degrees, counter-clockwise from the x-axis.

export const ORIGIN: Point = [0, 0];

const RADIANS_A_DEGREE = Math.PI / 180;

export const sin = (angle: number): number => Math.sin(angle * RADIANS_A_DEGREE);
export const cos = (angle: number): number => Math.cos(angle * RADIANS_A_DEGREE);
export const tan = (angle: number): number => Math.tan(angle * RADIANS_A_DEGREE);

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

export function direction([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.atan2(y2 - y1, x2 - x1) / RADIANS_A_DEGREE;
}

/** Where a walk from the point ends. */
export function towards([x, y]: Point, angle: number, length = 1): Point {
  return [x + length * cos(angle), y + length * sin(angle)];
}

/** The point at this share of the way from one point to another. */
export function along([x1, y1]: Point, [x2, y2]: Point, share = 0.5): Point {
  return [x1 + share * (x2 - x1), y1 + share * (y2 - y1)];
}

/** Where the lines that leave two points in these directions cross. */
export function crossing(from: Point, angle: number, other: Point, otherAngle: number): Point {
  const length =
    (distance(from, other) * sin(otherAngle - direction(from, other))) / sin(otherAngle - angle);
  return towards(from, angle, length);
}

/** The third corner of a triangle, to the left of the way from `a` to `b`, by the angles at those. */
export function cornerByAngles(a: Point, b: Point, angleAtA: number, angleAtB: number): Point {
  return crossing(a, direction(a, b) + angleAtA, b, direction(b, a) - angleAtB);
}

/** As `cornerByAngles`, by its distances from the two. */
export function cornerBySides(a: Point, b: Point, fromA: number, fromB: number): Point {
  const base = distance(a, b);
  const angle = Math.acos((base ** 2 + fromA ** 2 - fromB ** 2) / (2 * base * fromA));
  return towards(a, direction(a, b) + angle / RADIANS_A_DEGREE, fromA);
}

/** A corner for each letter, counter-clockwise. The first side runs from the origin to (1, 0). */
export function regularPolygon(letters: string): Record<string, Point> {
  const corners: Record<string, Point> = {};
  let corner = ORIGIN;
  for (const [index, letter] of [...letters].entries()) {
    corners[letter] = corner;
    corner = towards(corner, (index * 360) / letters.length);
  }
  return corners;
}

/** Counter-clockwise from A at the origin, with AB along the x-axis. */
export function parallelogram(
  base: number,
  side: number,
  angleAtA: number,
): Record<'A' | 'B' | 'C' | 'D', Point> {
  const B: Point = [base, 0];
  return { A: ORIGIN, B, C: towards(B, angleAtA, side), D: towards(ORIGIN, angleAtA, side) };
}

/** Axes of equal length, with room round the origin and all these points. */
export function axesAround(...points: Point[]): { x: Point; y: Point } {
  const xs = [0, ...points.map(([x]) => x)];
  const ys = [0, ...points.map(([, y]) => y)];
  const span = Math.max(...[xs, ys].map((values) => Math.max(...values) - Math.min(...values)));

  function rangeOf(values: number[]): Point {
    const middle = (Math.min(...values) + Math.max(...values)) / 2;
    return [middle - 0.7 * span, middle + 0.7 * span];
  }
  return { x: rangeOf(xs), y: rangeOf(ys) };
}
