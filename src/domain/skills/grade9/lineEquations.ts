import type { Figure, Point } from '@/domain/figures/figure';
import { axesAround } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { polynomial } from '../writing/algebra';
import { coordinates, isWhole, math, pesos } from '../writing/notation';

const startAndRate: Kind = {
  id: 'start-and-rate',
  difficulty: 1,
  printed: [{ id: 'g9e05' }],
  write({ between, pick }) {
    const { title, holder, unit, user, period } = pick([
      {
        title: 'The Rice Bin',
        holder: 'A rice bin in a Naga canteen',
        unit: 'kilograms',
        user: 'The cook uses',
        period: 'day',
      },
      {
        title: 'The Fuel Tank',
        holder: 'The fuel tank of a boat in Pilar',
        unit: 'liters',
        user: 'The engine burns',
        period: 'hour',
      },
      {
        title: 'The Rain Barrel',
        holder: 'A rain barrel on Rapu-Rapu Island',
        unit: 'liters',
        user: 'A gardener uses',
        period: 'day',
      },
    ]);
    const rate = between(2, 9);
    const start = between(24, 90);

    return {
      title,
      text: math`${holder} holds ${start} ${unit}. ${user} ${rate} ${unit} each ${period}. Which equation gives the amount y that is left, in ${unit}, after x ${period}s?`,
      answer: `y = ${polynomial(-rate, start)}`,
      mistakes: [
        {
          answer: `y = ${polynomial(rate, start)}`,
          why: 'A positive slope makes the amount grow, but it is getting smaller.',
        },
        {
          answer: `y = ${polynomial(start, -rate)}`,
          why: `You swapped the starting amount and the change per ${period}.`,
        },
        {
          answer: `y = ${polynomial(rate, -start)}`,
          why: 'You subtracted the starting amount from the part that is used, which is the wrong order.',
        },
        {
          answer: `y = ${polynomial(-rate, 0)}`,
          why: 'This gives only the change, so you still need to add the starting amount.',
        },
      ],
      hints: [
        `In y = mx + b, the slope m is the change each ${period}, and b is the amount at the start.`,
        math`The amount starts at ${start} and goes down by ${rate}. Is the slope positive or negative?`,
      ],
      steps: [
        math`The starting amount, ${start}, is the y-intercept.`,
        math`The amount goes down ${rate} each ${period}, so the slope is ${-rate}.`,
        `The equation is y = ${polynomial(-rate, start)}.`,
      ],
    };
  },
};

/** The line is left for the pupil to draw. */
function twoDots(p: Point, q: Point): Figure {
  return {
    points: { p, q },
    axes: axesAround(p, q),
    dots: { p: coordinates(p), q: coordinates(q) },
  };
}

const horizontalOrVertical: Kind = {
  id: 'horizontal-or-vertical',
  difficulty: 1,
  printed: [{ id: 'g9e15', figure: twoDots([-2, 5], [4, 5]) }],
  write({ between, signed, pick }) {
    const { title, line } = pick([
      { title: 'The Straight Street', line: 'On a grid map of Sorsogon City, a street' },
      { title: 'The Line of Buoys', line: 'On a grid map of Subic Beach, a line of buoys' },
      { title: 'The Pasture Fence', line: 'On a grid map of a ranch in Masbate, a fence' },
    ]);
    const { fixed, free, direction, otherDirection } = pick([
      { fixed: 'y', free: 'x', direction: 'horizontal', otherDirection: 'vertical' },
      { fixed: 'x', free: 'y', direction: 'vertical', otherDirection: 'horizontal' },
    ]);
    const value = signed(9, 2);
    const first = signed(7, 2);
    const second = first + between(4, 9);
    if (Math.abs(second) < 2 || value === first || value === second) return;

    const p: Point = fixed === 'y' ? [first, value] : [value, first];
    const q: Point = fixed === 'y' ? [second, value] : [value, second];
    return {
      title,
      text: `${line} passes through ${coordinates(p)} and ${coordinates(q)}. What is the equation of this line?`,
      figure: twoDots(p, q),
      answer: math`${fixed} = ${value}`,
      mistakes: [
        {
          answer: math`${free} = ${value}`,
          why: `This is a ${otherDirection} line, but it is the ${fixed}-value that stays the same here.`,
        },
        {
          answer: `${fixed} = 0`,
          why: `The change in ${fixed} is 0, but the ${fixed}-value itself is not.`,
        },
        {
          answer: math`${free} = ${second}`,
          why: `You used the ${free}-value of one point, but the equation must fit both points.`,
        },
        {
          answer: math`${fixed} = ${second - first}`,
          why: `You used the distance between the points, but you need the ${fixed}-value that they share.`,
        },
      ],
      hints: [
        'Compare the two points. Which coordinate stays the same?',
        `Every point on this line has the same ${fixed}-value. The equation says only that.`,
      ],
      steps: [
        `Both points have the same ${fixed}-value, so the line is ${direction}.`,
        `Every point on it has that ${fixed}-value, whatever ${free} is.`,
        math`The equation is ${fixed} = ${value}.`,
      ],
    };
  },
};

const twoPrices: Kind = {
  id: 'two-prices',
  difficulty: 3,
  printed: [{ id: 'g9a01' }],
  write({ between, pick }) {
    const { title, seller } = pick([
      { title: 'Renting a Surfboard', seller: 'A surfboard stall at Bagasbas Beach' },
      { title: 'Hiring a Guide', seller: 'A guide on Mount Isarog' },
      { title: 'A Raft on the Lake', seller: 'A raft owner at Sumlang Lake' },
    ]);
    const rate = between(60, 200, 10);
    const fee = between(50, 300, 10);
    const fewer = between(2, 4);
    const more = fewer + between(2, 4);
    const [low, high] = [fee + rate * fewer, fee + rate * more];

    return {
      title,
      text: math`${seller} charges a fixed fee plus an hourly rate. You pay ${pesos(low)} for ${fewer} hours, or ${pesos(high)} for ${more} hours. Which equation gives the cost y, in pesos, for x hours?`,
      answer: `y = ${polynomial(rate, fee)}`,
      mistakes: [
        isWhole(low / fewer) && {
          answer: `y = ${polynomial(low / fewer, 0)}`,
          why: `You divided ${pesos(low)} by ${fewer}, but part of that amount is the fixed fee.`,
        },
        {
          answer: `y = ${polynomial(rate, low)}`,
          why: `You used the cost of ${fewer} hours as the fixed fee, but the fee is the cost at 0 hours.`,
        },
        {
          answer: `y = ${polynomial(fee, rate)}`,
          why: 'You swapped the hourly rate and the fixed fee.',
        },
        {
          answer: `y = ${polynomial(high - low, low)}`,
          why: `You used ${pesos(high - low)} as the hourly rate, but it pays for ${more - fewer} extra hours.`,
        },
      ],
      hints: [
        'The hourly rate is the slope, and the fixed fee is the y-intercept.',
        `The extra ${more - fewer} hours cost ${pesos(high - low)}. What does one hour cost?`,
        `Take the cost of ${fewer} hours at that rate from ${pesos(low)}. What is left is the fixed fee.`,
      ],
      steps: [
        math`The hourly rate is the slope: (${high} − ${low}) ÷ (${more} − ${fewer}) = ${rate}.`,
        math`At that rate, ${fewer} hours cost ${rate * fewer}, so the fixed fee is ${low} − ${rate * fewer} = ${fee}.`,
        `The equation is y = ${polynomial(rate, fee)}.`,
      ],
    };
  },
};

export const lineEquations: Skill = {
  id: 'line-equations',
  name: 'Writing the equation of a line',
  grade: 9,
  topic: 'linear-equations',
  kinds: [startAndRate, horizontalOrVertical, twoPrices],
};
