import type { Figure } from '@/domain/figures/figure';
import { cos, ORIGIN, sin } from '@/domain/figures/geometry';

/** The marked angle is at a. The hypotenuse is `ab`, the upright side `bc` and the level one `ac`. */
export function rightTriangle(angle: number, mark: string, sides: Record<string, string>): Figure {
  return {
    points: { a: ORIGIN, b: [cos(angle), sin(angle)], c: [cos(angle), 0] },
    shapes: ['abc'],
    rightAngles: ['acb'],
    angles: { bac: mark },
    sides,
  };
}
