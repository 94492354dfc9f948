import type { Figure } from '@/domain/figures/figure';
import { grade9 } from '@/domain/skills/grade9';
import { kindId, writeCard } from '@/domain/skills/writeCard';
import { describe, expect, it } from 'vitest';
import { cards as printedCards } from '../bundled-deck/cards.ts';
import {
  fromFormulas,
  fromNumbers,
  line,
  point,
  pointWhere,
  words,
  type Check,
} from '../bundled-deck/checks.ts';
import { isClose, isNumber, readFormula, readNumber, unitOf } from '../bundled-deck/notation.ts';
import {
  degrees,
  graphOf,
  intersection,
  lineThrough,
  radians,
  range,
  slopeOf,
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

/** Leaves out the sentence with the pupil's wrong work. */
function correcting(check: Check): Check {
  return (text) => check(text.replace(/[^.]+\. Check this work\./, ''));
}

const meetsAxis: Check = (text) =>
  fromFormulas((road) =>
    pointWhere((x, y) => isClose(road(x, y), 0) && (text.includes('x-axis') ? y : x) === 0),
  )(text);

const linearEquations: Record<string, Check> = {
  'solving-equations.fee-and-rate': fromNumbers((fee, rate, total) =>
    solveWhole((count) => fee + rate * count - total),
  ),
  'solving-equations.same-total': fromNumbers((fee1, rate1, fee2, rate2) =>
    solveWhole((count) => fee1 + rate1 * count - (fee2 + rate2 * count)),
  ),
  'solving-equations.parentheses': correcting(fromFormulas(solveLinear)),
  'slope.two-points': fromNumbers((x1, y1, x2, y2) => solveLinear((m) => y1 + m * (x2 - x1) - y2)),
  'slope.from-equation': correcting(fromFormulas(slopeOf)),
  'slope.missing-coordinate': fromNumbers((slope, x1, y1, x2) =>
    solveLinear((k) => (k - y1) / (x2 - x1) - slope),
  ),
  'points-on-lines.on-the-line': fromFormulas((path) =>
    pointWhere((x, y) => isClose(path(x, y), 0)),
  ),
  'points-on-lines.intercept': meetsAxis,
  'points-on-lines.triangle-area': fromFormulas((left, right) => {
    const xAxis = (_: number, y: number) => y;
    return areaOf(intersection(left, xAxis), intersection(right, xAxis), intersection(left, right));
  }),
  'line-equations.start-and-rate': fromNumbers((start, used) =>
    line(lineThrough([0, start], [1, start - used])),
  ),
  'line-equations.horizontal-or-vertical': fromNumbers((x1, y1, x2, y2) => (answer) => {
    const equation = readFormula(answer);
    return equation(x1, y1) === 0 && equation(x2, y2) === 0;
  }),
  'line-equations.two-prices': fromNumbers((cost1, hours1, cost2, hours2) =>
    line(lineThrough([hours1, cost1], [hours2, cost2])),
  ),
  'parallel-perpendicular.parallel': fromFormulas((first) => (answer) => {
    const gapAt = (x: number) => graphOf(readFormula(answer))(x) - graphOf(first)(x);
    return isClose(gapAt(0), gapAt(9)) && !isClose(gapAt(0), 0);
  }),
  'parallel-perpendicular.perpendicular': fromFormulas((road, x, y) =>
    line(lineThrough([x(), y()], [x() - slopeOf(road), y() + 1])),
  ),
  'parallel-perpendicular.never-meet': fromFormulas((first, second) => {
    const k = solveWhole((value) => slopeOf((x, y) => second(x, y, value)) - slopeOf(first));
    if (isClose(second(0, graphOf(first)(0), k), 0)) throw new Error('The two are one line');
    return k;
  }),
  'two-unknowns.sum-and-difference': fromNumbers((total, gap) =>
    solveWhole((larger) => larger - (total - larger) - gap),
  ),
  'two-unknowns.two-prices': fromNumbers((count, dear, cheap, total) =>
    solveWhole((dears) => dears * dear + (count - dears) * cheap - total),
  ),
  'two-unknowns.sale-prices': fromNumbers(
    (dears, cheaps, total, discount, saleDears, saleCheaps, saleTotal) =>
      sum(
        intersection(
          (dear, cheap) => dears * dear + cheaps * cheap - total,
          (dear, cheap) => saleDears * dear * (1 - discount) + saleCheaps * cheap - saleTotal,
        ),
      ),
  ),
  'meeting-catching-up.meeting': fromNumbers((gap, first, second) =>
    solveWhole((km) => km / first - (gap - km) / second),
  ),
  'meeting-catching-up.catching-up': fromNumbers((slow, delay, fast, stop) =>
    solveWhole((km) => km / slow - km / fast - (delay + stop) / 60),
  ),
};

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

describeSkills(
  9,
  grade9,
  { ...linearEquations, ...quadrilaterals },
  {
    needChoices: [
      'points-on-lines.on-the-line',
      'parallel-perpendicular.parallel',
      'special-quadrilaterals.always-true',
    ],
    facts: ['special-quadrilaterals.always-true'],
  },
);

function expectLabelsFrom(text: string, { sides, angles, dots, areas, graphs }: Figure) {
  const labels = [sides, angles, dots, areas, graphs].flatMap((part) => Object.values(part ?? {}));
  for (const label of labels.filter((each) => /\d/.test(each))) {
    expect(text).toContain(label);
  }
}

function expectGraphsOnTheirLines({ points, graphs = {} }: Figure) {
  for (const [name, equation] of Object.entries(graphs).filter(([, label]) => label)) {
    for (const letter of name) expect(readFormula(equation)(...points[letter])).toBeCloseTo(0);
  }
}

describe('grade 9', () => {
  const kinds = grade9.flatMap((skill) =>
    skill.kinds.map((kind) => ({ id: kindId(skill, kind), skill, kind })),
  );

  it.each(kinds)('$id has no key that is a given, and no negative size', ({ skill, kind }) => {
    const cards = range(1, 40).map((seed) => writeCard(skill, kind, `${seed}`));
    for (const { problemText, key, answers } of cards) {
      const givens = problemText.match(/\d+(?:,\d{3})*/g) ?? [];
      expect(givens, problemText).not.toContain(key.replace(/^[₱−]|°$| \D+$/g, ''));

      const sizes = answers.filter(({ text }) => unitOf(text) || problemText.includes('ow many'));
      for (const { text } of sizes.filter((size) => isNumber(size.text))) {
        expect(readNumber(text), problemText).toBeGreaterThan(0);
      }
    }
  });

  it.each(kinds)('$id has figures that agree with the text', ({ skill, kind }) => {
    const printed = (kind.printed ?? []).map(({ id, figure }) => ({
      problemText: printedCards.find(({ qrId }) => qrId === id).problemText,
      figure,
    }));
    const fresh = range(1, 20).map((seed) => writeCard(skill, kind, `${seed}`));
    const drawn = [...printed, ...fresh].filter(({ figure }) => figure);
    expect([0, printed.length + fresh.length]).toContain(drawn.length);

    for (const { problemText, figure } of drawn) {
      expectLabelsFrom(problemText, figure);
      expectGraphsOnTheirLines(figure);
    }
  });
});
