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
import { isWhole, math } from '../writing/notation';

const monomials: Kind = {
  id: 'monomials',
  difficulty: 1,
  printed: [{ id: 'g8e09' }],
  write({ between, pick }) {
    const { title, givers, things, taker } = pick([
      { title: 'Relief Goods', givers: 'Volunteers in Virac', things: 'cans', taker: 'village' },
      { title: 'The Pili Harvest', givers: 'Farmers in Irosin', things: 'nuts', taker: 'basket' },
    ]);
    const common = between(2, 8);
    const [a, b] = [between(2, 9), between(2, 7)];
    const n = between(2, 4);
    const m = between(n + 1, 9);
    if (shareAFactor(a, b)) return;
    const [amount, shares] = [monomial(common * a, m), monomial(common * b, n)];
    const answer = over(monomial(a, m - n), b);

    return {
      title,
      text: `${givers} share ${amount} ${things} equally among ${shares} ${taker}s. How many ${things} does each ${taker} get, in simplest form?`,
      answer,
      mistakes: [
        isWhole(m / n) && {
          answer: over(monomial(a, m / n), b),
          why: 'You divided the exponents, but dividing powers means subtracting them.',
        },
        {
          answer: over(monomial(a, m + n), b),
          why: 'You added the exponents, which is the rule for multiplying powers.',
        },
        {
          answer: over(b, monomial(a, m - n)),
          why: `You divided the ${taker}s by the ${things}, so the fraction is upside down.`,
        },
        {
          answer: over(a, monomial(b, m - n)),
          why: 'You left the power of x below the bar, but the numerator has the higher power.',
        },
      ],
      hints: [
        `Write ${over(amount, shares)}. Simplify the numbers and the powers of x separately.`,
        math`Divide ${common * a} and ${common * b} by their greatest common factor. To divide powers, subtract the exponents.`,
      ],
      steps: [
        `Each ${taker} gets ${over(amount, shares)}.`,
        math`Divide ${common * a} and ${common * b} by ${common} to get ${a}/${b}. Subtract the exponents: ${power(m)} ÷ ${power(n)} = ${power(m - n)}.`,
        `Each ${taker} gets ${answer} ${things}.`,
      ],
    };
  },
};

const opposites: Kind = {
  id: 'opposites',
  difficulty: 1,
  printed: [{ id: 'g8e13' }],
  write({ between, pick }) {
    const { title, asker } = pick([
      { title: 'The Radio Quiz', asker: 'A radio quiz in Legazpi' },
      { title: 'Puzzle of the Week', asker: 'A school paper in Iriga' },
    ]);
    const common = between(2, 12);
    const b = between(2, 12);
    if (common === b) return;
    const numerator = polynomial(common, -common * b);

    return {
      title,
      text: math`${asker} asks for the simplest form of (${numerator})/(${b} − x), where x ≠ ${b}. What is it?`,
      answer: math`${-common}`,
      mistakes: [
        {
          answer: math`${common}`,
          why: math`You treated x − ${b} and ${b} − x as equal, but they are opposites.`,
        },
        {
          answer: '−1',
          why: math`You saw that the factors are opposites but lost the factor ${common}.`,
        },
        {
          answer: math`${-2 * common}`,
          why: 'You divided term by term and added the results, but only common factors can cancel.',
        },
        {
          answer: '0',
          why: 'You canceled the opposites to 0, but a number divided by its opposite is −1.',
        },
      ],
      hints: [
        'Take the common factor out of the numerator.',
        math`Compare x − ${b} with ${b} − x. What is a number divided by its opposite?`,
      ],
      steps: [
        math`Factor the numerator: ${numerator} = ${common}(x − ${b}).`,
        math`Rewrite the denominator: ${b} − x = −(x − ${b}).`,
        math`Cancel x − ${b} to get ${common} ÷ (−1) = ${-common}.`,
      ],
    };
  },
};

const factorAndCancel: Kind = {
  id: 'factor-and-cancel',
  difficulty: 3,
  printed: [{ id: 'g8a02' }],
  write({ pick, signed }) {
    const { title, thing } = pick([
      { title: 'Two Rice Fields', thing: 'rice field in Nabua' },
      { title: 'Two Abaca Farms', thing: 'abaca farm in Catanduanes' },
    ]);
    // Both areas have the factor x + p.
    const [p, q] = [signed(9, 2), signed(9)];
    if (Math.abs(p) === Math.abs(q)) return;
    const [first, second] = [polynomial(1, 0, -p * p), polynomial(1, p + q, p * q)];
    const answer = over(polynomial(1, -p), polynomial(1, q));

    return {
      title,
      text: `One ${thing} has an area of ${first}. Another has an area of ${second}. What is the ratio of the first area to the second, in simplest form?`,
      answer,
      mistakes: [
        {
          answer: over(polynomial(1, p), polynomial(1, -q)),
          why: `You factored the second area as ${factorPair(-p, -q)}, but that has a middle term of ${monomial(-p - q)}.`,
        },
        {
          answer: over(polynomial(1, p), polynomial(1, q)),
          why: `You factored ${first} as ${factor(1, p)}², but it is ${factorPair(p, -p)}.`,
        },
        p + q > 0 && {
          answer: over(-p * p, polynomial(p + q, p * q)),
          why: 'You canceled the x² terms, but only common factors can cancel.',
        },
        {
          answer: over(polynomial(1, q), polynomial(1, -p)),
          why: 'This is the ratio of the second area to the first.',
        },
      ],
      hints: [
        'Factor both areas. Only a factor that they share can cancel.',
        math`The first is a difference of squares. For the second, find two numbers with a product of ${p * q} and a sum of ${p + q}.`,
      ],
      steps: [
        `Factor the first area: ${first} = ${factorPair(p, -p)}.`,
        `Factor the second area: ${second} = ${factorPair(p, q)}.`,
        `Cancel ${polynomial(1, p)} to get the ratio ${answer}.`,
      ],
    };
  },
};

export const simplifyingRationals: Skill = {
  id: 'simplifying-rationals',
  name: 'Simplifying rational expressions',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [monomials, opposites, factorAndCancel],
};
