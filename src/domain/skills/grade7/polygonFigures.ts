import type { Figure, Point } from '@/domain/figures/figure';
import { ORIGIN, sin, towards } from '@/domain/figures/geometry';

export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** A convex polygon with these interior angles, and a label for as many of them as are given. */
export function polygonWith(angles: number[], labels: string[] = []): Figure {
  const corners = LETTERS.slice(0, angles.length);
  const cornerAt = (index: number): string => corners.at(index % corners.length) ?? '';

  // Sides that all touch one circle close up, whatever the angles between them.
  const points: Record<string, Point> = {};
  let facing = -90;
  for (const [index, angle] of angles.entries()) {
    const turn = 180 - angle;
    points[cornerAt(index)] = towards(ORIGIN, facing + turn / 2, 1 / sin(angle / 2));
    facing += turn;
  }

  const marked = labels.map((label, index): [string, string] => [
    cornerAt(index - 1) + cornerAt(index) + cornerAt(index + 1),
    label,
  ]);
  return { points, shapes: [corners], angles: Object.fromEntries(marked) };
}

export function evenPolygon(sides: number): Figure {
  return polygonWith(Array<number>(sides).fill(180 - 360 / sides));
}

/** The corners b, c and d of a polygon whose sides must not be countable. Side bc runs on to x. */
export function partOfPolygon(turn: number, marks: Partial<Figure>): Figure {
  const d = towards(ORIGIN, turn);
  const b: Point = [-1, 0];
  return {
    points: {
      a: towards(b, 180 - turn, 0.7),
      b,
      c: ORIGIN,
      d,
      e: towards(d, 2 * turn, 0.7),
      ...(marks.lines && { x: [0.9, 0] }),
    },
    dashed: ['ab', 'de'],
    lines: ['bcd'],
    isSketch: true,
    ...marks,
  };
}
