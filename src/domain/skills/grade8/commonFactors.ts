import type { Kind, Skill } from '../skill';
import { factor, monomial, polynomial, power, shareAFactor } from '../writing/algebra';
import { math } from '../writing/notation';

const greatest: Kind = {
  id: 'greatest',
  difficulty: 1,
  printed: [{ id: 'g8e03' }],
  write({ between, pick }) {
    const { title, owner, things, others } = pick([
      {
        title: 'The Pasalubong Shop',
        owner: 'A gift shop in Naga has',
        things: 'pili tarts',
        others: 'pili candies',
      },
      {
        title: 'Ready for the Craft Fair',
        owner: 'Weavers in Daraga have made',
        things: 'abaca bags',
        others: 'abaca mats',
      },
    ]);
    const common = between(2, 9);
    const [a, b] = [between(2, 7), between(2, 7)];
    const [m, n] = [between(1, 5), between(1, 5)];
    if (shareAFactor(a, b) || m === n) return;
    const lower = Math.min(m, n);
    const higher = Math.max(m, n);
    const answer = monomial(common, lower);

    return {
      title,
      text: `${owner} ${monomial(common * a, m)} ${things} and ${monomial(common * b, n)} ${others}. What is the greatest common factor of these two expressions?`,
      answer,
      mistakes: [
        {
          answer: monomial(common * a * b, higher),
          why: 'This is the least common multiple, not the greatest common factor.',
        },
        {
          answer: monomial(common, higher),
          why: 'You took the higher power of x, but a common factor uses the lower power.',
        },
        {
          answer: monomial(common * a * b, lower),
          why: 'You took a multiple of the two numbers, but you need a number that divides them.',
        },
        {
          answer: math`${common}`,
          why: 'This is a common factor, but both expressions also have x as a factor.',
        },
        lower > 1 && {
          answer: monomial(common),
          why: 'This is a common factor, but a higher power of x also divides both expressions.',
        },
      ],
      hints: [
        'Work on the numbers first, and then on the powers of x.',
        math`Find the greatest number that divides both ${common * a} and ${common * b}.`,
        `Which is the highest power of x that divides both ${power(m)} and ${power(n)}?`,
      ],
      steps: [
        math`The greatest common factor of ${common * a} and ${common * b} is ${common}.`,
        `The highest power of x that divides both ${power(m)} and ${power(n)} is ${power(lower)}.`,
        `The greatest common factor is ${answer}.`,
      ],
    };
  },
};

const takeOut: Kind = {
  id: 'take-out',
  difficulty: 1,
  printed: [{ id: 'g8e07' }],
  write({ between, pick }) {
    const { title, place, name } = pick([
      { title: 'Mila at the Board', place: 'In a math class in Tabaco', name: 'Mila' },
      { title: 'Checking Homework', place: 'In a study group in Goa', name: 'Dante' },
    ]);
    const common = between(2, 9);
    const a = between(2, 9);
    const sign = pick([1, -1]);
    const outside = monomial(common);
    const [first, last] = [monomial(common * a, 2), monomial(common * sign)];
    const answer = outside + factor(a, sign);

    return {
      title,
      text: `${place}, ${name} factors ${polynomial(common * a, common * sign, 0)} and writes ${outside}(${monomial(a)}). This is an error. What is the correct factored form?`,
      answer,
      mistakes: [
        {
          answer: outside + factor(a, common * sign),
          why: `You divided the last term by x only, but you need to divide it by ${outside}.`,
        },
        {
          answer: outside + factor(a, sign, 0),
          why: math`You divided the terms by ${common} only, but you need to divide them by ${outside}.`,
        },
        {
          answer: outside + factor(common * a - common, sign),
          why: math`You subtracted ${common} from ${common * a}, but taking out a factor means dividing.`,
        },
        {
          answer: outside + factor(a, -sign),
          why: 'You changed the sign of the last term, but dividing by a positive number keeps it.',
        },
      ],
      hints: [
        'A factor that you take out must divide every term. No term disappears.',
        `Divide ${first} by ${outside}. Then divide ${last} by ${outside}.`,
      ],
      steps: [
        `Divide each term by the common factor ${outside}.`,
        math`The first term gives ${monomial(a)}. The second gives ${sign}, not 0, so it does not disappear.`,
        `The correct form is ${answer}.`,
      ],
    };
  },
};

export const commonFactors: Skill = {
  id: 'common-factors',
  name: 'Common factors',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [greatest, takeOut],
};
