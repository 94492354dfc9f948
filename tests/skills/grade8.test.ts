import { grade8 } from '@/domain/skills/grade8';
import { gcd } from 'mathjs';
import { fromFormulas, fromNumbers, type Check } from '../bundled-deck/checks.ts';
import { isClose, readFormula, type Formula } from '../bundled-deck/notation.ts';
import { range, SAMPLES, solveWhole } from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

type Curve = (x: number) => number;

/** By ratio, because high powers of x are too large to compare by their difference. */
function equals(expected: Curve) {
  return (answer: string) => {
    const given = readFormula(answer);
    return SAMPLES.every((x) => isClose(given(x) / expected(x), 1));
  };
}

/** Each bracket is ax + b, with nothing left to take out. */
function factorsOf(expected: Curve) {
  const isPrime = (part: Formula) =>
    part(2) - part(1) === part(1) - part(0) && gcd(part(0), part(1)) === 1;
  return (answer: string) =>
    equals(expected)(answer) &&
    answer
      .match(/\(.*?\)/g)
      .map(readFormula)
      .every(isPrime);
}

function without(aside: RegExp, check: Check): Check {
  return (text) => check(text.replace(aside, ''));
}

const volumeOfCube = fromFormulas((edge) => equals((x) => edge(x) ** 3));

describeSkills(8, grade8, {
  'binomial-squares.square-area': fromFormulas((side) => equals((x) => side(x) ** 2)),
  'binomial-squares.border': (text) => {
    const side = readFormula(/side of (\w+)/.exec(text)[1]);
    const width = Number(/(\d+) c?m wide/.exec(text)[1]);
    return equals((x) => 4 * width * (side(x) + width));
  },
  'binomial-squares.sum-of-squares': fromNumbers((perimeter, area) => {
    const length = perimeter / 4 + Math.sqrt((perimeter / 4) ** 2 - area);
    return length ** 2 + (area / length) ** 2;
  }),

  'sum-and-difference.product': fromFormulas((length, width) =>
    equals((x) => length(x) * width(x)),
  ),
  'sum-and-difference.mental-product': fromNumbers((rows, each) => rows * each),
  'sum-and-difference.two-squares': fromNumbers((moreRows, more) => {
    const rows = solveWhole((x) => (x + moreRows) ** 2 - x ** 2 - more);
    return rows ** 2 + (rows + moreRows) ** 2;
  }),

  'cubes.cube-of-term': volumeOfCube,
  'cubes.cube-of-binomial': volumeOfCube,
  'cubes.two-cubes': fromFormulas((volume, height) => equals((x) => volume(x) / height(x))),

  // At a large prime, the common factor of the values is the value of the common factor.
  'common-factors.greatest': fromFormulas(
    (first, second) => (answer) =>
      [11, 13].every((x) => readFormula(answer)(x) === gcd(first(x), second(x))),
  ),
  'common-factors.take-out': without(/writes \S+/, fromFormulas(factorsOf)),
});
