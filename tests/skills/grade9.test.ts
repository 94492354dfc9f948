import { grade9 } from '@/domain/skills/grade9';
import { fromFormulas, fromNumbers, point, words, type Check } from '../bundled-deck/checks.ts';
import { isClose } from '../bundled-deck/notation.ts';
import {
  degrees,
  radians,
  solveLinear,
  solveWhole,
  sum,
  type Point,
} from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

type Corners = [a: Point, b: Point, c: Point, d: Point];

function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/** At the middle point, by the law of cosines. */
function angle(a: Point, b: Point, c: Point): number {
  const [ab, bc, ac] = [distance(a, b), distance(b, c), distance(a, c)];
  return degrees(Math.acos((ab ** 2 + bc ** 2 - ac ** 2) / (2 * ab * bc)));
}

function areaOf(...corners: Point[]): number {
  const twice = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return x * nextY - nextX * y;
  });
  return Math.abs(sum(twice)) / 2;
}

function allEqual(...values: number[]): boolean {
  return values.every((value) => isClose(value, values[0]));
}

/** With no symmetry beyond what its name demands, so that what holds for it holds for all. */
// prettier-ignore
const TYPICAL: Record<string, Corners> = {
  parallelogram: [[0, 0], [9, 0], [11, 3], [2, 3]],
  rectangle: [[0, 0], [9, 0], [9, 2], [0, 2]],
  rhombus: [[-5, 0], [0, -2], [5, 0], [0, 2]],
  kite: [[0, 1], [-2, 0], [0, -7], [2, 0]],
  'isosceles trapezoid': [[0, 0], [9, 0], [7, 3], [2, 3]],
};

const STATEMENTS: Record<string, (...corners: Corners) => boolean> = {
  'Its diagonals are perpendicular.': (a, b, c, d) =>
    isClose((c[0] - a[0]) * (d[0] - b[0]), (a[1] - c[1]) * (d[1] - b[1])),
  'Its diagonals are equal in length.': (a, b, c, d) => isClose(distance(a, c), distance(b, d)),
  'Its diagonals cut each other in half.': (a, b, c, d) =>
    a[0] + c[0] === b[0] + d[0] && a[1] + c[1] === b[1] + d[1],
  'Its diagonals cut all its angles in half.': (a, b, c, d) =>
    isClose(angle(b, a, c), angle(c, a, d)) && isClose(angle(a, b, d), angle(d, b, c)),
  'Both pairs of its opposite angles are equal.': (a, b, c, d) =>
    isClose(angle(d, a, b), angle(b, c, d)) && isClose(angle(a, b, c), angle(c, d, a)),
  'Its opposite angles add up to 180°.': (a, b, c, d) =>
    isClose(angle(d, a, b) + angle(b, c, d), 180),
  'Its angles are all equal in measure.': (a, b, c, d) =>
    allEqual(angle(d, a, b), angle(a, b, c), angle(b, c, d), angle(c, d, a)),
  'Its sides are all equal in length.': (a, b, c, d) =>
    allEqual(distance(a, b), distance(b, c), distance(c, d), distance(d, a)),
};

const alwaysTrue: Check = (text) => (statement) => {
  const [, shape] = /for every (.+)\?$/.exec(text);
  return STATEMENTS[statement](...TYPICAL[shape]);
};

function nameByDiagonals(...corners: Corners): string {
  if (!STATEMENTS['Its diagonals cut each other in half.'](...corners)) return 'Quadrilateral';
  const arePerpendicular = STATEMENTS['Its diagonals are perpendicular.'](...corners);
  const areEqual = STATEMENTS['Its diagonals are equal in length.'](...corners);
  if (areEqual) return arePerpendicular ? 'Square' : 'Rectangle';
  return arePerpendicular ? 'Rhombus' : 'Parallelogram';
}

const quadrilaterals: Record<string, Check> = {
  'parallelogram-angles.next-angle': fromNumbers((aPlusC) =>
    solveWhole((b) => aPlusC + 2 * b - 360),
  ),
  'parallelogram-angles.diagonal-angle': fromFormulas((bac, dca, b) => {
    // It is alternate to ∠ACB, the third angle of △ABC.
    return 180 - b() - dca(solveWhole((x) => bac(x) - dca(x)));
  }),
  'parallelogram-sides.next-side': fromNumbers((perimeter, side) => perimeter / 2 - side),
  'parallelogram-sides.fourth-corner': fromNumbers((ax, ay, bx, by, cx, cy) =>
    point([ax + cx - bx, ay + cy - by]),
  ),
  'parallelogram-sides.bisector-area': fromNumbers((a, de, ec) => {
    const [sin, cos] = [Math.sin(radians(a)), Math.cos(radians(a))];
    const ad = solveLinear((side) => side * sin - Math.tan(radians(a / 2)) * (side * cos + de));
    return (de + ec) * ad * sin;
  }),
  'rectangle-diagonals.half-diagonal': fromNumbers((ac) => ac / 2),
  'rectangle-diagonals.whole-diagonal': fromNumbers((ae) => ae + ae),
  'rectangle-diagonals.corner-angle': fromNumbers((aeb) =>
    solveWhole((dae) => 2 * dae + (180 - aeb) - 180),
  ),
  'rhombuses.one-triangle': fromNumbers((short, long) => (short * long) / 2 / 4),
  'rhombuses.perimeter': fromNumbers((short, long) => 2 * Math.hypot(short, long)),
  'rhombuses.height': fromNumbers(
    (perimeter, short, long) => (perimeter / 4) * Math.sin(2 * Math.atan(short / long)),
  ),
  'trapezoids.midsegment': fromNumbers((top, bottom) =>
    solveWhole((middle) => middle - top - (bottom - middle)),
  ),
  'trapezoids.longer-base': fromFormulas((top, bottom, middle) => {
    const x = solveWhole((value) => (top(value) + bottom(value)) / 2 - middle());
    return Math.max(top(x), bottom(x));
  }),
  'trapezoids.area-from-triangle': fromNumbers((ab, cd, abe) => abe * (1 + cd / ab) ** 2),
  'isosceles-trapezoids.equal-diagonals': fromFormulas((ac, bd) => solveWhole((x) => ac(x) - bd())),
  'isosceles-trapezoids.area': fromNumbers((top, bottom, leg) => {
    // Brahmagupta's formula, since an isosceles trapezoid fits in a circle.
    const half = (top + bottom) / 2 + leg;
    return Math.sqrt((half - top) * (half - bottom) * (half - leg) ** 2);
  }),
  'kites.area': fromNumbers((long, short) =>
    areaOf([0, 0], [short / 2, 1], [0, long], [-short / 2, 1]),
  ),
  'kites.side-angle': fromNumbers((a, c) => 180 - a / 2 - c / 2),
  'special-quadrilaterals.always-true': alwaysTrue,
  'special-quadrilaterals.name-from-corners': fromNumbers((ax, ay, bx, by, cx, cy, dx, dy) =>
    words(nameByDiagonals([ax, ay], [bx, by], [cx, cy], [dx, dy])),
  ),
};

describeSkills(9, grade9, quadrilaterals, {
  needChoices: ['special-quadrilaterals.always-true'],
  facts: ['special-quadrilaterals.always-true'],
});
