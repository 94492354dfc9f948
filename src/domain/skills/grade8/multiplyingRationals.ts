import type { Kind, Skill } from '../skill';
import {
  factor,
  factorPair,
  monomial,
  over,
  polynomial,
  power,
  shareAFactor,
} from '../writing/algebra';
import { math } from '../writing/notation';

const multiply: Kind = {
  id: 'multiply',
  difficulty: 1,
  printed: [{ id: 'g8e12' }],
  write({ between, pick }) {
    const { title, worker, unit, goods, verb } = pick([
      {
        title: 'At the Loom',
        worker: 'A weaver in Buhi weaves',
        unit: 'meters',
        goods: 'cloth',
        verb: 'weave',
      },
      {
        title: 'Shelling Pili',
        worker: 'A worker in Gubat shells',
        unit: 'kilograms',
        goods: 'pili nuts',
        verb: 'shell',
      },
    ]);
    const common = between(2, 5);
    const [a, b] = [between(2, 5), between(2, 7)];
    const m = between(2, 5);
    const n = between(1, m - 1);
    if (shareAFactor(a, b)) return;
    const [below, above] = [common * a, common * b];
    const [rate, time] = [over(power(m), below), over(above, power(n))];
    const answer = over(monomial(b, m - n), a);

    return {
      title,
      text: `${worker} ${rate} ${unit} of ${goods} each hour. She works for ${time} hours. How many ${unit} does she ${verb}, in simplest form?`,
      answer,
      mistakes: [
        {
          answer: over(power(m + n), below * above),
          why: 'You flipped the second fraction, but that is only for division.',
        },
        {
          answer: over(monomial(b, m + n), a),
          why: `You added the exponents, but the ${power(n)} in the denominator divides ${power(m)}.`,
        },
        {
          answer: over(below * above, power(m + n)),
          why: 'You flipped the first fraction, but multiplying needs no flip.',
        },
        {
          answer: over(math`${power(m)} + ${above}`, math`${power(n)} + ${below}`),
          why: 'You added the numerators and added the denominators, but they must be multiplied.',
        },
      ],
      hints: [
        'Multiply the amount for each hour by the number of hours.',
        `In (${rate}) × (${time}), multiply the numerators and multiply the denominators. Then cancel.`,
      ],
      steps: [
        `Multiply the rate by the time: (${rate}) × (${time}) = ${over(monomial(above, m), monomial(below, n))}.`,
        `Divide the numerator and the denominator by ${monomial(common, n)}.`,
        `She ${verb}s ${answer} ${unit}.`,
      ],
    };
  },
};

const divide: Kind = {
  id: 'divide',
  difficulty: 3,
  printed: [{ id: 'g8a06' }],
  write({ between, pick, signed }) {
    const { title, maker, stock, item } = pick([
      { title: 'Lanterns for December', maker: 'A club in Ligao', stock: 'wire', item: 'lantern' },
      { title: 'Abaca Coasters', maker: 'A shop in Daraga', stock: 'twine', item: 'coaster' },
    ]);
    const p = signed(9, 2);
    const a = between(2, 6);
    const times = between(2, 5);
    const squares = polynomial(1, 0, -p * p);
    const [firstBelow, secondBelow] = [monomial(a), monomial(a * times, 2)];
    const [amount, each] = [over(squares, firstBelow), over(polynomial(1, p), secondBelow)];
    const answer = monomial(times) + factor(1, -p);

    return {
      title,
      text: `${maker} has ${amount} meters of ${stock}. Each ${item} uses ${each} meters. How many ${item}s can it make, in simplest form?`,
      answer,
      mistakes: [
        {
          answer: monomial(times) + factor(1, p),
          why: `You kept the factor ${polynomial(1, p)}, but that is the factor that cancels.`,
        },
        {
          answer: over(1, polynomial(times, -times * p, 0)),
          why: 'You flipped the first fraction, but you need to flip the divisor.',
        },
        {
          answer: over(polynomial(1, -p), monomial(times)),
          why: 'You divided the numerators correctly but divided the denominators in the opposite order.',
        },
        {
          answer: math`${times}${factor(1, -p)}`,
          why: 'You canceled all of x² with x, but x² ÷ x leaves x.',
        },
      ],
      hints: [
        `Divide the whole length by the length for one ${item}. To divide, multiply by the reciprocal.`,
        `Factor ${squares} as a difference of squares, and then cancel.`,
      ],
      steps: [
        `Divide by multiplying by the reciprocal: (${amount}) × (${over(secondBelow, polynomial(1, p))}).`,
        `Factor ${squares} as ${factorPair(p, -p)}, and cancel ${polynomial(1, p)}.`,
        `Simplify ${secondBelow} ÷ (${firstBelow}) to ${monomial(times)}.`,
        `It can make ${answer} ${item}s.`,
      ],
    };
  },
};

const subtractThenDivide: Kind = {
  id: 'subtract-then-divide',
  difficulty: 5,
  printed: [{ id: 'g8d04' }],
  write({ between, pick }) {
    const { title, setting } = pick([
      { title: 'The Tiebreaker', setting: 'To break a tie at a quiz bee in Naga, teams' },
      {
        title: 'The Last Station',
        setting: 'At the last station of a math trail in Daet, players',
      },
    ]);
    const b = between(2, 12);
    const times = between(2, 9);
    const squares = polynomial(1, 0, -b * b);
    const below = monomial(times * b);
    const answer = over(-times, polynomial(1, b));

    return {
      title,
      text: math`${setting} must simplify (1/x − 1/${b}) ÷ (${over(squares, below)}). No denominator is zero. What is the simplest form?`,
      answer,
      mistakes: [
        {
          answer: over(times, polynomial(1, b)),
          why: math`You canceled ${b} − x and x − ${b} as equal, but they are opposites.`,
        },
        {
          answer: over(-times, polynomial(1, -b)),
          why: math`You factored ${squares} as (x − ${b})², but it is ${factorPair(b, -b)}.`,
        },
        {
          answer: over(times, polynomial(1, -b)),
          why: math`You canceled ${b} − x with x + ${b}, but these are not the same factor.`,
        },
        {
          answer: over(-times * b, polynomial(1, b)),
          why: math`You used x as the common denominator of 1/x and 1/${b}, but it is ${b}x.`,
        },
      ],
      hints: [
        math`First write 1/x − 1/${b} as one fraction.`,
        `Multiply by the reciprocal of the divisor, and factor ${squares}.`,
        math`Remember that ${b} − x and x − ${b} are opposites.`,
      ],
      steps: [
        math`Subtract first: 1/x − 1/${b} = (${b} − x)/(${b}x).`,
        `Multiply by the reciprocal, ${over(below, factorPair(b, -b))}.`,
        math`Simplify: ${below} ÷ (${b}x) = ${times}, and (${b} − x)/(x − ${b}) = −1.`,
        `The simplest form is ${answer}.`,
      ],
    };
  },
};

export const multiplyingRationals: Skill = {
  id: 'multiplying-rationals',
  name: 'Multiplying and dividing expressions',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [multiply, divide, subtractThenDivide],
};
