import type { Figure, Point } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { polynomial, shareAFactor, terms } from '../writing/algebra';
import { coordinates, fraction, isWhole, math, operand, plus } from '../writing/notation';

// The figures have no axes, and show only whether a line rises: more would rule out choices.

function twoParallels(first: string, second: string, slope: number): Figure {
  const rise = 3 * Math.sign(slope);
  return {
    points: { a: [0, 0], b: [8, rise], c: [0, -3], d: [8, rise - 3] },
    lines: ['ab', 'cd'],
    sides: { ab: first, cd: second },
    parallel: [['ab', 'cd']],
    isSketch: true,
  };
}

const parallel: Kind = {
  id: 'parallel',
  difficulty: 1,
  printed: [{ id: 'g9e13', figure: twoParallels('y = 4x − 1', '?', 4) }],
  write({ signed, pick }) {
    const { title, map, line } = pick([
      { title: 'Two Streets in Legazpi', map: 'Legazpi', line: 'street' },
      { title: 'Canals Side by Side', map: 'a rice farm in Polangui', line: 'canal' },
      { title: 'Lanes for the Boat Race', map: 'a boat race on Lake Buhi', line: 'lane' },
    ]);
    const slope = signed(7, 2);
    const [intercept, otherIntercept] = [signed(9), signed(9)];
    const otherSlope = signed(7, 2);
    if (intercept === otherIntercept || Math.abs(otherSlope) === Math.abs(slope)) return;

    const given = `y = ${polynomial(slope, intercept)}`;
    const answer = `y = ${polynomial(slope, otherIntercept)}`;
    return {
      title,
      text: `On a grid map of ${map}, one ${line} follows ${given}. A second ${line} is parallel to it. Which could be the equation of the second ${line}?`,
      figure: twoParallels(given, '?', slope),
      answer,
      mistakes: [
        {
          answer: `y = ${polynomial(-slope, otherIntercept)}`,
          why: 'You changed the sign of the slope, but parallel lines have the same slope.',
        },
        {
          answer: math`y = (${fraction(-1, slope)})x ${plus(otherIntercept)}`,
          why: 'You used the negative reciprocal, which gives a perpendicular line.',
        },
        {
          answer: `y = ${polynomial(otherSlope, intercept)}`,
          why: 'You matched the y-intercept, but it is the slope that must match.',
        },
        intercept !== slope && {
          answer: `y = ${polynomial(intercept, slope)}`,
          why: 'You swapped the slope and the y-intercept, but the number before x must stay the same.',
        },
      ],
      hints: [
        'Parallel lines run in the same direction, so they have the same slope.',
        `In ${given}, the slope is the number before x, with its sign.`,
      ],
      steps: [
        'Parallel lines have the same slope and different y-intercepts.',
        math`The first ${line} has a slope of ${slope}.`,
        `The second ${line} could be ${answer}.`,
      ],
    };
  },
};

function atRightAngle(slope: number, intercept: number, [x, y]: Point): Figure {
  const sign = Math.sign(slope);
  const p: Point = y > slope * x + intercept ? [-4 * sign, 3] : [4 * sign, -3];
  return {
    points: { a: [-3 * sign, -4], b: [1.5 * sign, 2], m: [0, 0], p },
    lines: ['ab'],
    dashed: ['mp'],
    sides: { am: `y = ${polynomial(slope, intercept)}`, mp: '?' },
    rightAngles: ['bmp'],
    dots: { p: coordinates([x, y]) },
    isSketch: true,
  };
}

const perpendicular: Kind = {
  id: 'perpendicular',
  difficulty: 3,
  printed: [{ id: 'g9a05', figure: atRightAngle(2, 3, [6, 1]) }],
  write({ signed, pick }) {
    const { title, map, line, newLine, place } = pick([
      { title: 'The Water Pipe', map: 'Irosin', line: 'highway', newLine: 'pipe', place: 'spring' },
      {
        title: 'The Way to the Beach',
        map: 'Paracale',
        line: 'shore',
        newLine: 'path',
        place: 'chapel',
      },
      { title: 'The New Farm Road', map: 'Ragay', line: 'railway', newLine: 'road', place: 'farm' },
    ]);
    const slope = signed(5, 2);
    const intercept = signed(9);
    const [x, y] = [slope * signed(3), signed(8)];
    const change = -x / slope;
    const newIntercept = y - change;
    const isOnGivenLine = y === slope * x + intercept;
    if (newIntercept === 0 || y + change === 0 || isOnGivenLine) return;

    const given = `y = ${polynomial(slope, intercept)}`;
    const newSlope = fraction(-1, slope);
    const answer = math`y = (${newSlope})x ${plus(newIntercept)}`;
    return {
      title,
      text: `On a grid map of ${map}, the ${line} follows ${given}. A straight ${newLine} passes through a ${place} at ${coordinates([x, y])} and meets the ${line} at a right angle. What is the equation of the ${newLine}?`,
      figure: atRightAngle(slope, intercept, [x, y]),
      answer,
      mistakes: [
        {
          answer: `y = ${polynomial(slope, y - slope * x)}`,
          why: `You kept the same slope, which makes the ${newLine} parallel to the ${line}.`,
        },
        {
          answer: `y = ${polynomial(-slope, y + slope * x)}`,
          why: 'You changed the sign of the slope but did not take the reciprocal.',
        },
        {
          answer: math`y = (${newSlope.neg()})x ${plus(y + change)}`,
          why: 'You took the reciprocal of the slope but did not change its sign.',
        },
        {
          answer: math`y = (${newSlope})x ${plus(y)}`,
          why: `The slope is right, but you used the y-value of the ${place} as the y-intercept.`,
        },
      ],
      hints: [
        math`Perpendicular slopes multiply to −1. The ${line} has a slope of ${slope}.`,
        math`Put x = ${x} and y = ${y} into y = (${newSlope})x + b, and solve for b.`,
      ],
      steps: [
        math`Perpendicular slopes multiply to −1, so the ${newLine} has a slope of ${newSlope}.`,
        math`Put the point into y = (${newSlope})x + b, where (${newSlope}) × ${operand(x)} = ${change}.`,
        math`Then ${y} = ${change} + b, so b = ${newIntercept}.`,
        `The ${newLine} is ${answer}.`,
      ],
    };
  },
};

const neverMeet: Kind = {
  id: 'never-meet',
  difficulty: 3,
  printed: [{ id: 'g9a13', figure: twoParallels('2x + 3y = 7', '6x + ky = 10', -2 / 3) }],
  write({ between, pick }) {
    const { title, map, lines } = pick([
      { title: 'Cables Under the Sea', map: 'Maqueda Channel', lines: 'cables' },
      { title: 'Two Flight Paths', map: 'Albay', lines: 'flight paths' },
      { title: 'The Steam Pipes', map: 'a power plant in Tiwi', lines: 'pipes' },
    ]);
    const [a, b] = [between(2, 6), between(2, 7)];
    const scale = between(2, 5);
    const [otherA, k] = [scale * a, scale * b];
    const [c, otherC] = [between(3, 15), between(5, 30)];
    const slope = fraction(-a, b);
    if (shareAFactor(a, b) || otherC === scale * c || k === c || k === otherC) return;

    const first = `${terms([a, 'x'], [b, 'y'])} = ${c}`;
    const second = `${otherA}x + ky = ${otherC}`;
    const ifPerpendicular = (-a * otherA) / b;
    return {
      title,
      text: `On a grid map of ${map}, two ${lines} follow ${first} and ${second}. For which value of k do the ${lines} never meet?`,
      figure: twoParallels(first, second, -a / b),
      answer: math`${k}`,
      mistakes: [
        {
          answer: math`${b}`,
          why: `You copied the coefficient of y, but it must be multiplied by ${scale}, as the coefficient of x was.`,
        },
        {
          answer: math`${b + otherA - a}`,
          why: `You added ${otherA - a} because ${a} + ${otherA - a} = ${otherA}, but the coefficients must keep the same ratio.`,
        },
        isWhole(ifPerpendicular) && {
          answer: math`${ifPerpendicular}`,
          why: `This value makes the ${lines} perpendicular, not parallel.`,
        },
        {
          answer: math`${-k}`,
          why: 'You lost the negative sign of one slope, but both slopes are negative.',
        },
        {
          answer: math`${a * k}`,
          why: `This is the value of ${a}k, which you still need to divide by ${a}.`,
        },
      ],
      hints: [
        'Lines that never meet are parallel, so they have the same slope.',
        math`Get y alone in each equation. The first slope is ${slope}. Write the second slope with k.`,
      ],
      steps: [
        'Lines that never meet are parallel, so they have the same slope.',
        math`The slopes are ${slope} and −${otherA}/k, and these are equal when ${a}k = ${a * k}.`,
        `The first equation times ${scale} has ${scale * c} on its right side, not ${otherC}, so the two are not one line.`,
        `The ${lines} never meet when k = ${k}.`,
      ],
    };
  },
};

export const parallelAndPerpendicular: Skill = {
  id: 'parallel-perpendicular',
  name: 'Parallel and perpendicular lines',
  grade: 9,
  topic: 'linear-equations',
  kinds: [parallel, perpendicular, neverMeet],
};
