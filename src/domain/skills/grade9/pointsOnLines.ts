import type { Figure, Point } from '@/domain/figures/figure';
import { axesAround } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { monomial, polynomial, terms } from '../writing/algebra';
import { coordinates, isWhole, math, plus } from '../writing/notation';

function graphOf(slope: number, intercept: number): Figure {
  const p: Point = [0, intercept];
  const q: Point = [-intercept / slope, 0];
  return {
    points: { p, q },
    axes: axesAround(p, [0, -intercept]),
    graphs: { pq: `y = ${polynomial(slope, intercept)}` },
  };
}

const onTheLine: Kind = {
  id: 'on-the-line',
  difficulty: 1,
  printed: [{ id: 'g9e09', figure: graphOf(2, -5) }],
  write({ between, signed, pick, shuffle }) {
    const { title, mover } = pick([
      { title: 'The Whale Shark Swims By', mover: 'a whale shark near Donsol' },
      { title: 'The Fishing Boat', mover: 'a fishing boat on San Miguel Bay' },
      { title: 'The Rescue Drone', mover: 'a rescue drone over Guinobatan' },
    ]);
    const slope = between(2, 5);
    const intercept = signed(9);
    const yAt = (value: number): number => slope * value + intercept;
    // Each choice has an x of its own, so that none can be guessed from the others.
    const [x = 2, swapped = 3, flipped = 4, early = 5, short = 6] = shuffle([2, 3, 4, 5, 6, 7]);
    if (yAt(swapped) === swapped) return;

    const size = Math.abs(intercept);
    const rule = polynomial(slope, intercept);
    const [verb, did, wronglyDid] =
      intercept > 0 ? ['adds', 'added', 'subtracted'] : ['subtracts', 'subtracted', 'added'];
    return {
      title,
      text: `On a grid map, ${mover} follows the line y = ${rule}. Which point is on its path?`,
      figure: graphOf(slope, intercept),
      answer: coordinates([x, yAt(x)]),
      mistakes: [
        {
          answer: coordinates([yAt(swapped), swapped]),
          why: 'You swapped x and y when you tested the point.',
        },
        {
          answer: coordinates([flipped, slope * flipped - intercept]),
          why: `You ${wronglyDid} ${size}, but the equation ${verb} ${size}.`,
        },
        {
          answer: coordinates([early, slope * (early + intercept)]),
          why: `You ${did} ${size} before multiplying by ${slope}, but multiplication comes first.`,
        },
        {
          answer: coordinates([short, slope * short]),
          why: `You multiplied by ${slope} and stopped, but the equation also ${verb} ${size}.`,
        },
      ],
      hints: [
        'A point is on the line if its coordinates make the equation true. The x-value comes first.',
        `Put each point's x-value into ${rule}. Which one gives that point's y-value?`,
      ],
      steps: [
        'A point is on the line if its coordinates make the equation true.',
        math`For x = ${x}, y = ${slope} × ${x} ${plus(intercept)} = ${yAt(x)}.`,
        `So ${coordinates([x, yAt(x)])} is on the path.`,
      ],
    };
  },
};

/** The line runs from the point asked for to its other intercept. */
function meetingAxis(equation: string, p: Point, q: Point): Figure {
  return { points: { p, q }, axes: axesAround(p, q), graphs: { pq: equation }, dots: { p: '?' } };
}

const onAnAxis: Kind = {
  id: 'intercept',
  difficulty: 1,
  printed: [{ id: 'g9e07', figure: meetingAxis('3x + 4y = 24', [8, 0], [0, 6]) }],
  write({ between, signed, pick }) {
    const { title, map, edge, line } = pick([
      { title: 'Where the Trail Crosses', map: 'a park in Bulusan', edge: 'river', line: 'trail' },
      { title: 'The Railway Crossing', map: 'Sipocot', edge: 'railway', line: 'road' },
      { title: 'Where the Canal Ends', map: 'a farm in Libmanan', edge: 'road', line: 'canal' },
    ]);
    const [axis, zero] = pick([
      ['x', 'y'],
      ['y', 'x'],
    ]);
    const at = (onAxis: number, offAxis = 0): Point =>
      axis === 'x' ? [onAxis, offAxis] : [offAxis, onAxis];
    const [a, b] = [between(2, 7), signed(7, 2)];
    const [own, other] = axis === 'x' ? [a, b] : [b, a];
    const value = signed(12, 2);
    const constant = own * value;
    const otherValue = constant / other;
    if (!isWhole(otherValue) || a === Math.abs(b)) return;

    const equation = math`${terms([a, 'x'], [b, 'y'])} = ${constant}`;
    return {
      title,
      text: `On a grid map of ${map}, a ${edge} runs along the ${axis}-axis. A ${line} follows the line ${equation}. At which point does the ${line} meet the ${edge}?`,
      figure: meetingAxis(equation, at(value), at(0, otherValue)),
      answer: coordinates(at(value)),
      mistakes: [
        {
          answer: coordinates(at(0, otherValue)),
          why: `You set ${axis} = 0, which gives the point on the ${zero}-axis.`,
        },
        {
          answer: coordinates(at(otherValue)),
          why: math`You divided ${constant} by the coefficient of ${zero}, but you need the coefficient of ${axis}.`,
        },
        {
          answer: coordinates(at(0, value)),
          why: 'You swapped the coordinates, but the x-value comes first.',
        },
        {
          answer: coordinates(at(constant)),
          why: math`You found that ${own}${axis} is ${constant}, but you still need to divide by ${own}.`,
        },
      ],
      hints: [
        `Every point on the ${axis}-axis has ${zero} = 0.`,
        `Put 0 for ${zero} in ${equation}, and solve for ${axis}.`,
      ],
      steps: [
        `Every point on the ${axis}-axis has ${zero} = 0.`,
        math`So ${own}${axis} = ${constant}, and ${axis} = ${value}.`,
        `The ${line} meets the ${edge} at ${coordinates(at(value))}.`,
      ],
    };
  },
};

function triangleUnder(rising: string, falling: string, a: Point, b: Point, c: Point): Figure {
  return {
    points: { a, b, c },
    axes: axesAround(a, b, c),
    shaded: ['abc'],
    graphs: { ac: rising, bc: falling },
  };
}

const triangleArea: Kind = {
  id: 'triangle-area',
  difficulty: 5,
  printed: [
    { id: 'g9d03', figure: triangleUnder('y = 2x + 4', 'x + y = 10', [-2, 0], [10, 0], [2, 8]) },
  ],
  write({ between, pick }) {
    const { title, map, region } = pick([
      { title: 'The Turtle Beach', map: 'Ticao Island', region: 'a nesting ground for turtles' },
      { title: 'The New Forest', map: 'Mount Masaraga', region: 'a plot for new trees' },
      { title: 'The Firefly Reserve', map: 'Donsol', region: 'a firefly reserve' },
    ]);
    const [slope, fall] = [between(1, 4), between(1, 3)];
    const left = -between(1, 9);
    const x = between(1, 8);
    const intercept = -slope * left;
    const height = slope * x + intercept;
    const right = x + height / fall;
    const total = fall * right;
    const base = right - left;
    const area = (base * height) / 2;
    if (height < 4 || height > 16 || !isWhole(right, area) || area === total) return;

    const rule = polynomial(slope, intercept);
    const falling = `${monomial(fall)} + y = ${total}`;
    return {
      title,
      text: `On a grid map of ${map}, a class draws ${region} as a triangle. Its sides lie on the x-axis and on the lines y = ${rule} and ${falling}. What is its area, in square units?`,
      figure: triangleUnder(`y = ${rule}`, falling, [left, 0], [right, 0], [x, height]),
      answer: math`${area}`,
      mistakes: [
        {
          answer: math`${2 * area}`,
          why: 'You multiplied the base by the height but did not take half.',
        },
        right > -left && {
          answer: math`${((right + left) * height) / 2}`,
          why: math`You used ${right} − ${-left} for the base, but the left corner is at x = ${left}.`,
        },
        {
          answer: math`${(base * x) / 2}`,
          why: 'You used the x-value of the top corner as the height, but the height is its y-value.',
        },
        {
          answer: math`${(base * total) / 2}`,
          why: math`You used the y-intercept ${total} as the height, but the top corner is where the two lines meet.`,
        },
      ],
      hints: [
        'Find the three corners first. The two on the x-axis have y = 0, and they give the base.',
        `For the top corner, put ${rule} in place of y in ${falling}. Its y-value is the height.`,
      ],
      steps: [
        math`Set y = 0 in each line. They cross the x-axis at ${left} and ${right}, so the base is ${base}.`,
        math`The lines meet where ${monomial(fall)} + (${rule}) = ${total}, so x = ${x} and y = ${height}.`,
        math`The top corner is ${height} units above the x-axis, so that is the height.`,
        math`The area is ${base} × ${height} ÷ 2 = ${area} square units.`,
      ],
    };
  },
};

export const pointsOnLines: Skill = {
  id: 'points-on-lines',
  name: 'Points on a line',
  grade: 9,
  topic: 'linear-equations',
  kinds: [onTheLine, onAnAxis, triangleArea],
};
