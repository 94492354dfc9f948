import { grade8 } from '@/domain/skills/grade8';
import { writeCard } from '@/domain/skills/writeCard';
import { gcd } from 'mathjs';
import { expect, it } from 'vitest';
import { cards } from '../bundled-deck/cards.ts';
import { exactly, fromFormulas, fromNumbers, type Check } from '../bundled-deck/checks.ts';
import { isClose, readFormula, type Formula } from '../bundled-deck/notation.ts';
import { range, only, solveWhole } from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

type Curve = (x: number) => number;

const INTEGERS = range(-30, 30);

/** Multiples of π, so that no factor such as 5x + 3 is zero at one of them. */
const SAMPLES = [-2, -0.2, 0.5, 2, 3].map((times) => times * Math.PI);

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

/** No number, and no x − r, divides both its numerator and its denominator. */
function simplest(expected: Curve) {
  return (answer: string) => {
    const parts = answer.split('/').map(readFormula);
    const terms = answer.replace(/[()]/g, '').split(/\/| [+−] /);
    return (
      equals(expected)(answer) &&
      gcd(...terms.map((term) => readFormula(term)(1))) === 1 &&
      !INTEGERS.some((x) => parts.every((part) => part(x) === 0))
    );
  };
}

function without(aside: RegExp, check: Check): Check {
  return (text) => check(text.replace(aside, ''));
}

const volumeOfCube = fromFormulas((edge) => equals((x) => edge(x) ** 3));
const quotient = fromFormulas((first, second) => simplest((x) => first(x) / second(x)));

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

  'factoring-trinomials.simple': fromFormulas(factorsOf),
  'factoring-trinomials.split-middle': fromFormulas(factorsOf),
  'factoring-trinomials.folded-tray': fromNumbers((longer, cut, volume) => {
    const holds = (width: number) => cut * (width - 2 * cut) * (width + longer - 2 * cut);
    const width = solveWhole((x) => holds(x) - volume, 2 * cut);
    return width * (width + longer);
  }),

  'trinomial-puzzles.perfect-square': fromFormulas((area) => (answer) => {
    const values = INTEGERS.map((x) => area(x, 0, readFormula(answer)()));
    return values.every((value) => Number.isInteger(Math.sqrt(value)));
  }),
  'trinomial-puzzles.miscopied': fromFormulas((rightC, rightB) =>
    factorsOf((x) => rightB(x) - rightB(0) + rightC(0)),
  ),
  // Tries every (px + q)(rx + s) that has the right first and last terms.
  'trinomial-puzzles.count-values': fromFormulas((trinomial) => {
    const c = trinomial(0, 0, 0);
    const a = trinomial(1, 0, 0) - c;
    const divisorsOf = (value: number) => INTEGERS.filter((each) => value % each === 0);
    const middles = divisorsOf(a).flatMap((p) =>
      divisorsOf(c).map((q) => (p * c) / q + (q * a) / p),
    );
    return new Set(middles).size;
  }),

  'factoring-completely.difference-of-squares': fromFormulas(factorsOf),
  'factoring-completely.grouping': fromFormulas(factorsOf),

  'rational-values.evaluate': fromFormulas((share, friends) => share(solveWhole(friends))),
  'rational-values.excluded': fromFormulas((fraction) =>
    only(INTEGERS.filter((x) => !Number.isFinite(fraction(x)))),
  ),

  'simplifying-rationals.monomials': quotient,
  'simplifying-rationals.opposites': without(/x ≠ \d+/, fromFormulas(equals)),
  'simplifying-rationals.factor-and-cancel': quotient,

  'multiplying-rationals.multiply': fromFormulas((rate, hours) =>
    simplest((x) => rate(x) * hours(x)),
  ),
  'multiplying-rationals.divide': fromFormulas((all, each) => equals((x) => all(x) / each(x))),
  'multiplying-rationals.subtract-then-divide': fromFormulas(simplest),

  'adding-rationals.same-denominator': fromFormulas((first, second) =>
    simplest((x) => first(x) + second(x)),
  ),
  'adding-rationals.different-denominators': fromFormulas((slow, fast) => {
    expect(slow(6)).toBeGreaterThan(fast(6));
    return simplest((x) => slow(x) - fast(x));
  }),
  'adding-rationals.missing-fraction': fromFormulas((known, total) =>
    simplest((x) => total(x) - known(x)),
  ),

  'rational-equations.one-fraction': fromFormulas((total, shares, each, equation) => {
    const x = solveWhole((value) => shares(value) * each() - total());
    expect(equation(x)).toBe(0);
    return x;
  }),
  'rational-equations.extraneous': fromFormulas((equation) =>
    exactly(INTEGERS.filter((x) => isClose(equation(x), 0))),
  ),

  'speed-problems.travel-time': (text) => {
    const direction = text.includes('against') ? -1 : 1;
    return fromNumbers((km, current) => equals((x) => km / (x + direction * current)))(text);
  },
  'speed-problems.same-time': fromNumbers((near, far, faster) =>
    solveWhole((speed) => near / speed - far / (speed + faster)),
  ),
  'speed-problems.round-trip': fromNumbers((km, current) =>
    simplest((x) => km / (x - current) + km / (x + current) - (2 * km) / x),
  ),

  'work-and-sharing.part-done': fromFormulas((whole, hours) => simplest((x) => hours() / whole(x))),
  'work-and-sharing.together': fromNumbers((both, more) =>
    solveWhole((slow) => 1 / slow + 1 / (slow - more) - 1 / both, more + 1),
  ),
  'work-and-sharing.shared-cost': fromNumbers((cost, joined, less) => {
    const firstGroup = solveWhole((size) => cost / size - cost / (size + joined) - less);
    return cost / (firstGroup + joined);
  }),
});

it('labels its sketches only with numbers from the text', () => {
  const numbersIn = (text: string) => text.match(/\d+/g) ?? [];
  for (const skill of grade8) {
    for (const kind of skill.kinds) {
      const fresh = range(1, 10).map((seed) => writeCard(skill, kind, `${seed}`));
      const printed = (kind.printed ?? []).map(({ id, figure }) => ({
        ...cards.find(({ qrId }) => qrId === id),
        figure,
      }));
      for (const { qrId, problemText, figure } of [...fresh, ...printed]) {
        const labels = Object.values({ ...figure?.sides, ...figure?.areas }).join(' ');
        expect(numbersIn(problemText), qrId).toEqual(expect.arrayContaining(numbersIn(labels)));
      }
    }
  }
});
