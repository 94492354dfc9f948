import type { Figure, Point } from '@/domain/figures/figure';
import { along, axesAround } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { polynomial, shareAFactor } from '../writing/algebra';
import { coordinates, fraction, math, operand, plus } from '../writing/notation';

function throughPoints(p: Point, q: Point): Figure {
  return {
    points: { p, q },
    axes: axesAround(p, q),
    graphs: { pq: '' },
    dots: { p: coordinates(p), q: coordinates(q) },
  };
}

const twoPoints: Kind = {
  id: 'two-points',
  difficulty: 1,
  printed: [{ id: 'g9e01', figure: throughPoints([1, 4], [5, 16]) }],
  write({ between, pick }) {
    const { title, graph, sign } = pick([
      { title: 'The Bamboo Shoot', graph: 'the height of a bamboo shoot in Bula', sign: 1 },
      { title: 'The Rain Gauge', graph: 'the rain that falls during a storm in Virac', sign: 1 },
      { title: 'The Draining Tank', graph: 'the water left in a tank in Pili', sign: -1 },
    ]);
    const slope = sign * between(2, 5);
    const run = between(2, 5);
    const rise = slope * run;
    const [x1, y1] = [between(1, 6), between(2, 22)];
    const [x2, y2] = [x1 + run, y1 + rise];
    const startsBelowZero = y1 < slope * x1;
    if (startsBelowZero || y2 < 2 || y2 > 24 || [x1, y1, x2, y2].includes(slope)) return;

    return {
      title,
      text: `A class graphs ${graph}. The line passes through ${coordinates([x1, y1])} and ${coordinates([x2, y2])}. What is its slope?`,
      figure: throughPoints([x1, y1], [x2, y2]),
      answer: math`${slope}`,
      mistakes: [
        {
          answer: math`${fraction(run, rise)}`,
          why: 'You divided the run by the rise, but slope is rise over run.',
        },
        {
          answer: math`${-slope}`,
          why: 'You subtracted the y-values and the x-values in opposite orders.',
        },
        {
          answer: math`${fraction(y1 + y2, x1 + x2)}`,
          why: 'You added the coordinates, but slope uses their differences.',
        },
        {
          answer: math`${rise}`,
          why: 'This is the rise, which you still need to divide by the run.',
        },
      ],
      hints: [
        'Slope is rise over run: the change in y divided by the change in x.',
        math`Here y goes from ${y1} to ${y2}, while x goes from ${x1} to ${x2}.`,
      ],
      steps: [
        'Use the slope formula m = (y₂ − y₁)/(x₂ − x₁).',
        math`The rise is ${y2} − ${y1} = ${rise} and the run is ${x2} − ${x1} = ${run}.`,
        math`The slope is ${rise} ÷ ${run} = ${slope}.`,
      ],
    };
  },
};

/** Every line looks equally steep, so the slope cannot be judged by eye. */
function graphOf(equation: string, slope: number, intercept: number): Figure {
  const [wide, high] = [Math.abs((2 * intercept) / slope), Math.abs(2 * intercept)];
  return {
    points: { p: [0, intercept], q: [-intercept / slope, 0] },
    axes: { x: [-wide, wide], y: [-high, high] },
    graphs: { pq: equation },
    isSketch: true,
  };
}

const fromEquation: Kind = {
  id: 'from-equation',
  difficulty: 1,
  printed: [{ id: 'g9e11', figure: graphOf('2y = 6x + 10', 3, 5) }],
  write({ between, signed, pick }) {
    const { title, pupil, graph } = pick([
      { title: 'Ramon Reads a Line', pupil: 'Ramon', graph: 'a trail on a map of Mount Isarog' },
      { title: 'Tess Reads a Line', pupil: 'Tess', graph: 'a street on a map of Naga' },
    ]);
    const slope = signed(6, 2);
    const intercept = signed(9);
    const factor = between(2, 5);
    const coefficient = factor * slope;
    if ([factor, Math.abs(factor * intercept)].includes(Math.abs(slope))) return;

    const equation = `${factor}y = ${polynomial(coefficient, factor * intercept)}`;
    return {
      title,
      text: math`${pupil} graphs ${graph}. The line is ${equation}. ${pupil} says that the slope of this line is ${coefficient}. Check this work. What is the slope?`,
      figure: graphOf(equation, slope, intercept),
      answer: math`${slope}`,
      mistakes: [
        {
          answer: math`${coefficient}`,
          why: `Like ${pupil}, you read the slope before getting y alone on one side.`,
        },
        { answer: math`${intercept}`, why: 'This is the y-intercept, not the slope.' },
        {
          answer: math`${coefficient - factor}`,
          why: math`You subtracted ${factor} from ${coefficient}, but ${factor}y means you need to divide by ${factor}.`,
        },
        {
          answer: math`${fraction(factor, coefficient)}`,
          why: math`You divided ${factor} by ${coefficient}, but you need to divide ${coefficient} by ${factor}.`,
        },
      ],
      hints: [
        'The slope is the number before x, but only when y is alone on one side.',
        math`Divide every term of the equation by ${factor}.`,
      ],
      steps: [
        'The slope can be read only when y is alone on one side.',
        `Divide every term by ${factor}: y = ${polynomial(slope, intercept)}.`,
        math`The slope is ${slope}.`,
      ],
    };
  },
};

/** It has no axes, because they would show whether k is negative. */
function towardsUnknown(p: Point, q: Point): Figure {
  return {
    points: { p, q, a: along(p, q, -0.3), b: along(p, q, 1.3) },
    lines: ['ab'],
    dots: { p: coordinates(p), q: math`(${q[0]}, k)` },
  };
}

const missingCoordinate: Kind = {
  id: 'missing-coordinate',
  difficulty: 3,
  printed: [{ id: 'g9a11', figure: towardsUnknown([2, 5], [6, -1]) }],
  write({ between, signed, pick }) {
    const { title, map, line } = pick([
      { title: 'The Power Line', map: 'Tiwi', line: 'a power line' },
      { title: 'The Wakeboard Cable', map: 'a water park in Pili', line: 'a cable' },
      { title: 'The Runway', map: 'Daraga', line: 'an airport runway' },
    ]);
    const [up, across] = [signed(5), between(2, 5)];
    const slope = fraction(up, across);
    const moves = between(2, 4);
    const [run, rise] = [moves * across, moves * up];
    const [x1, y1] = [signed(6), signed(9)];
    const [x2, k] = [x1 + run, y1 + rise];
    if (shareAFactor(up, across) || [x1, y1, x2, up, across].map(Math.abs).includes(Math.abs(k)))
      return;

    return {
      title,
      text: math`On a grid map of ${map}, ${line} is drawn with a slope of ${slope}. It passes through (${x1}, ${y1}) and (${x2}, k). What is k?`,
      figure: towardsUnknown([x1, y1], [x2, k]),
      answer: math`${k}`,
      mistakes: [
        {
          answer: math`${y1 - rise}`,
          why:
            rise < 0
              ? math`You went up by ${-rise}, but a negative slope goes down as x increases.`
              : math`You went down by ${rise}, but a positive slope goes up as x increases.`,
        },
        {
          answer: math`${slope.add(y1)}`,
          why: math`You added the slope only once, but x increases by ${run}.`,
        },
        {
          answer: math`${fraction(run).div(slope).add(y1)}`,
          why: 'You used run over rise, but slope is rise over run.',
        },
        {
          answer: math`${rise}`,
          why: math`This is the change in y, which you still need to add to ${y1}.`,
        },
      ],
      hints: [
        'Slope is rise over run, so the rise is the slope times the run.',
        math`Find the run from ${x1} to ${x2}, and multiply it by the slope.`,
        math`Add that rise to the first y-value, ${y1}.`,
      ],
      steps: [
        math`The run is ${x2} − ${operand(x1)} = ${run}.`,
        math`The rise is the slope times the run: (${slope}) × ${run} = ${rise}.`,
        math`So k = ${y1} ${plus(rise)} = ${k}.`,
      ],
    };
  },
};

export const slopes: Skill = {
  id: 'slope',
  name: 'Slope of a line',
  grade: 9,
  topic: 'linear-equations',
  kinds: [twoPoints, fromEquation, missingCoordinate],
};
