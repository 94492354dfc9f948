import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { factor, factorPair, monomial, polynomial, shareAFactor, terms } from '../writing/algebra';
import { math } from '../writing/notation';
import { box, rectangle } from './sketches';

function crate(volume: string): Figure {
  return { ...box(15, 5), areas: { abcd: `V = ${volume}` } };
}

const differenceOfSquares: Kind = {
  id: 'difference-of-squares',
  difficulty: 1,
  write({ between, pick }) {
    const { title, thing } = pick([
      { title: 'The Butanding Mural', thing: 'A mural of a butanding (whale shark) in Donsol' },
      { title: 'The Cattle Pen', thing: 'A cattle pen in Masbate' },
    ]);
    const a = between(1, 10);
    const b = between(2, 13);
    if (shareAFactor(a, b)) return;
    const area = polynomial(a * a, 0, -b * b);
    const answer = factor(a, b) + factor(a, -b);

    return {
      title,
      text: `${thing} is a rectangle with an area of ${area}. What is the factored form of this area?`,
      figure: rectangle('?', '?', area),
      answer,
      mistakes: [
        {
          answer: factor(a, -b) + factor(a, -b),
          why: `You used two minus signs, but that gives a middle term of ${monomial(-2 * a * b)}.`,
        },
        {
          answer: factor(a, b) + factor(a, b),
          why: math`You used two plus signs, but the last term must be ${-b * b}.`,
        },
        {
          answer: factor(a, b * b) + factor(a, -b * b),
          why: math`You kept ${b * b}, but you need its square root.`,
        },
        a > 1 && {
          answer: factor(a * a, b) + factor(a * a, -b),
          why: math`You kept ${a * a}, but you need its square root.`,
        },
        b % 2 === 0 && {
          answer: factor(a, (b * b) / 2) + factor(a, (-b * b) / 2),
          why: math`You took half of ${b * b}, but you need its square root.`,
        },
      ],
      hints: [
        'This is a difference of two squares. Use a² − b² = (a + b)(a − b).',
        math`What do you square to get ${monomial(a * a, 2)}? What do you square to get ${b * b}?`,
      ],
      steps: [
        math`The area is the square of ${monomial(a)} minus the square of ${b}.`,
        math`Use a² − b² = (a + b)(a − b), with a = ${monomial(a)} and b = ${b}.`,
        `The factored form is ${answer}.`,
      ],
    };
  },
};

const grouping: Kind = {
  id: 'grouping',
  difficulty: 5,
  printed: [{ id: 'g8d03', figure: crate('4x³ + 6x² − 36x − 54') }],
  write({ between, pick, signed }) {
    const { title, thing } = pick([
      { title: 'A Box of Tabak', thing: 'A box for tabak (bolo knives) from Tabaco' },
      { title: 'The Pineapple Crate', thing: 'A crate for pineapples from Daet' },
    ]);
    const common = between(2, 5);
    const [a, b] = [between(1, 3), signed(5)];
    const root = between(2, 5);
    const square = root ** 2;
    if (shareAFactor(a, b) || Math.abs(b) === a * root || common * square > 75) return;
    const inside = [a, b, -a * square, -b * square];
    const volume = polynomial(...inside.map((coefficient) => common * coefficient));
    const shared = factor(a, b);
    const answer = math`${common}${shared}${factorPair(root, -root)}`;

    return {
      title,
      text: `${thing} has a volume of ${volume}. What is the complete factored form of this volume?`,
      figure: crate(volume),
      answer,
      mistakes: [
        {
          answer: shared + factorPair(root, -root),
          why: math`You took out the common factor ${common} but did not keep it in the answer.`,
        },
        {
          answer: math`${common}${shared}(x² + ${square})`,
          why: math`You took ${square} out of the last two terms, but you need to take out ${-square}.`,
        },
        {
          answer: math`${common}${shared}${factorPair(-root, -root)}`,
          why: math`You factored x² − ${square} as a perfect square, but it is a difference of squares.`,
        },
        {
          answer: math`${common}${shared}${factorPair(square, -square)}`,
          why: math`You kept ${square} when you factored x² − ${square}, but you need its square root.`,
        },
      ],
      hints: [
        'First take out the factor that all four terms share.',
        `Group the terms of ${polynomial(...inside)} in pairs, and factor each pair.`,
        'Then look for a difference of squares.',
      ],
      steps: [
        math`Take out the common factor: ${common}${factor(...inside)}.`,
        `Group the terms inside: ${terms([1, `x²${shared}`], [-square, shared])}.`,
        math`This gives ${common}${shared}(x² − ${square}), and x² − ${square} is a difference of squares.`,
        `The complete form is ${answer}.`,
      ],
    };
  },
};

export const factoringCompletely: Skill = {
  id: 'factoring-completely',
  name: 'Factoring completely',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [differenceOfSquares, grouping],
};
