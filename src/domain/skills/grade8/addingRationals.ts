import type { Kind, Skill } from '../skill';
import { factor, factorPair, monomial, over, polynomial, terms } from '../writing/algebra';
import { math } from '../writing/notation';

const sameDenominator: Kind = {
  id: 'same-denominator',
  difficulty: 1,
  printed: [{ id: 'g8e10' }],
  write({ between, pick, signed }) {
    const { title, cook, unit, food } = pick([
      {
        title: 'Cooking Bicol Express',
        cook: 'A cook in Naga makes Bicol Express',
        unit: 'cups',
        food: 'sili (chili)',
      },
      {
        title: 'A Pot of Kinalas',
        cook: 'Lola makes kinalas, a noodle soup',
        unit: 'liters',
        food: 'broth',
      },
    ]);
    const [a, b, c] = [between(2, 9), between(2, 9), signed(7)];
    if (b === a * c) return;
    const denominator = polynomial(1, c);
    const doubled = polynomial(2, 2 * c);
    const answer = over(polynomial(a, b), denominator);

    return {
      title,
      text: `${cook}. She puts in ${over(monomial(a), denominator)} ${unit} of ${food}, then ${over(b, denominator)} ${unit} more. How many ${unit} does she put in altogether?`,
      answer,
      mistakes: [
        {
          answer: over(polynomial(a, b), doubled),
          why: 'You added the denominators, but a common denominator stays the same.',
        },
        {
          answer: over(monomial(a + b), denominator),
          why: math`You combined ${a}x and ${b}, but they are not like terms.`,
        },
        {
          answer: over(monomial(a + b), doubled),
          why: 'You combined unlike terms in the numerator and also added the denominators.',
        },
        {
          answer: over(polynomial(a, b), polynomial(1, 2 * c, c * c)),
          why: 'You multiplied the denominators, but a common denominator stays the same.',
        },
      ],
      hints: [
        'When the denominators are the same, add the numerators and keep the denominator.',
        math`Are ${a}x and ${b} like terms? Only like terms can be combined.`,
      ],
      steps: [
        `The denominators are the same, so keep ${denominator}.`,
        math`Add the numerators. ${a}x and ${b} are not like terms, so they stay apart.`,
        `She puts in ${answer} ${unit}.`,
      ],
    };
  },
};

const differentDenominators: Kind = {
  id: 'different-denominators',
  difficulty: 3,
  printed: [{ id: 'g8a04' }],
  write({ between, pick, signed }) {
    const { title, way, place } = pick([
      { title: 'The Faster Boat', way: 'boat', place: 'Calaguas' },
      { title: 'The Faster Road', way: 'road', place: 'Caramoan' },
    ]);
    // The times are a/(x + p) and b/(x + q), and the second is the shorter for every x.
    const b = between(2, 5);
    const a = between(b + 1, 7);
    const [p, q] = [signed(5), signed(5)];
    if (p >= q || a * q === b * p) return;
    const denominator = polynomial(1, p + q, p * q);
    const answer = over(polynomial(a - b, a * q - b * p), denominator);

    return {
      title,
      text: `One ${way} to ${place} takes ${over(a, polynomial(1, p))} hours. A faster ${way} takes ${over(b, polynomial(1, q))} hours. How many hours does the faster ${way} save?`,
      answer,
      mistakes: [
        {
          answer: over(polynomial(a - b, a * q + b * p), denominator),
          why: `You subtracted only the first term of ${polynomial(b, b * p)}, but the minus sign changes both terms.`,
        },
        {
          answer: over(polynomial(a - b, a * p - b * q), denominator),
          why: 'You multiplied each numerator by its own denominator instead of the other one.',
        },
        {
          answer: over(a - b, denominator),
          why: 'You changed the denominators but did not change the numerators to match.',
        },
        {
          answer: over(polynomial(a + b, a * q + b * p), denominator),
          why: 'You added the two times, but the time saved is their difference.',
        },
      ],
      hints: [
        'Subtract the shorter time from the longer one. You need a common denominator.',
        math`Use ${factor(1, p)}${factor(1, q)}. Multiply ${a} by ${polynomial(1, q)}, and ${b} by ${polynomial(1, p)}.`,
      ],
      steps: [
        `The common denominator is ${factor(1, p)}${factor(1, q)} = ${denominator}.`,
        `The numerator is ${terms([a, factor(1, q)], [-b, factor(1, p)])} = ${terms([a, 'x'], [a * q], [-b, 'x'], [-b * p])}.`,
        `The faster ${way} saves ${answer} hours.`,
      ],
    };
  },
};

const missingFraction: Kind = {
  id: 'missing-fraction',
  difficulty: 5,
  printed: [{ id: 'g8d10' }],
  write({ between, pick, signed }) {
    const { title, accident } = pick([
      {
        title: 'Laing on the Homework',
        accident: "A spoonful of laing covers one fraction in Carlo's homework. He",
      },
      {
        title: 'Erased Too Soon',
        accident: 'A teacher in Pili erased one fraction from the board too soon. She',
      },
    ]);
    // The known fraction is a/(x + p), and the missing one is b/(x + q).
    const [a, b] = [between(2, 6), between(2, 7)];
    const [p, q] = [signed(5), signed(5)];
    const constant = a * q + b * p;
    if (a === b || p === q || constant === 0) return;
    const denominator = polynomial(1, p + q, p * q);
    const known = over(a, polynomial(1, p));
    const total = polynomial(a + b, constant);
    const answer = over(b, polynomial(1, q));

    return {
      title,
      text: `${accident} had added it to ${known}, and the sum was ${over(total, denominator)}. What was the missing fraction, in simplest form?`,
      answer,
      mistakes: [
        // With some numbers, this one reduces to the third.
        constant + a * q !== b * q && {
          answer: over(polynomial(b, constant + a * q), denominator),
          why: `You subtracted only the first term of ${polynomial(a, a * q)}, but the minus sign changes both terms.`,
        },
        {
          answer: over(polynomial(a + b, constant - a), denominator),
          why: math`You subtracted ${a} without first changing ${known} to the common denominator.`,
        },
        {
          answer: over(b, polynomial(1, p)),
          why: `You kept ${polynomial(1, p)} in the denominator, but that is the factor that cancels.`,
        },
        {
          answer: over(polynomial(2 * a + b, constant + a * q), denominator),
          why: 'You added the known fraction to the sum, but you need to subtract it.',
        },
      ],
      hints: [
        'Subtract the known fraction from the sum.',
        `Factor ${denominator}, and write ${known} with that denominator.`,
        'After you subtract, factor the numerator and cancel.',
      ],
      steps: [
        `Subtract the known fraction from the sum. The common denominator is ${factorPair(p, q)}.`,
        math`The numerator is ${total} − ${a}${factor(1, q)} = ${polynomial(b, b * p)}.`,
        math`Factor it as ${b}${factor(1, p)}, and cancel ${polynomial(1, p)}.`,
        `The missing fraction was ${answer}.`,
      ],
    };
  },
};

export const addingRationals: Skill = {
  id: 'adding-rationals',
  name: 'Adding and subtracting expressions',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [sameDenominator, differentDenominators, missingFraction],
};
