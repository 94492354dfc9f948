import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { factor, monomial, polynomial, power } from '../writing/algebra';
import { math, operand } from '../writing/notation';
import { box } from './sketches';

const CUBES = [
  { title: 'Ice for the Catch', thing: 'A block of ice at the Mercedes fish port' },
  { title: 'The Pili Gift Box', thing: 'A gift box for pili nuts from Sorsogon' },
  { title: 'The Water Tank', thing: 'A water tank at a school in Virac' },
];

function cube(edge: string): Figure {
  return { ...box(5, 5), sides: { ab: edge }, areas: { abcd: 'V = ?' } };
}

function bin(volume: string, height: string): Figure {
  return { ...box(9, 4), sides: { fg: height }, areas: { abcd: `V = ${volume}` } };
}

const cubeOfTerm: Kind = {
  id: 'cube-of-term',
  difficulty: 1,
  write({ between, pick }) {
    const { title, thing } = pick(CUBES);
    const a = between(2, 10);
    const n = between(1, 5);
    const edge = monomial(a, n);
    const answer = monomial(a ** 3, 3 * n);

    return {
      title,
      text: `${thing} is a cube. Each edge is ${edge}. What is its volume, in simplest form?`,
      figure: cube(edge),
      answer,
      mistakes: [
        {
          answer: monomial(3 * a, 3 * n),
          why: math`You multiplied ${a} by 3, but its cube is ${a} × ${a} × ${a}.`,
        },
        {
          answer: monomial(a, 3 * n),
          why: math`You cubed only ${power(n)}, but the ${a} must be cubed too.`,
        },
        {
          answer: monomial(a ** 3, n),
          why: math`You cubed only the ${a}, but ${power(n)} must be cubed too.`,
        },
        {
          answer: monomial(a ** 2, 2 * n),
          why: 'This is the area of one face, not the volume.',
        },
        n > 1 && {
          answer: monomial(a ** 3, n + 3),
          why: 'You added 3 to the exponent, but a power of a power multiplies the exponents.',
        },
      ],
      hints: [
        'The volume of a cube is edge × edge × edge.',
        `Multiply ${edge} × ${edge} × ${edge}. Do the numbers first, and then the powers of x.`,
      ],
      steps: [
        `The volume is (${edge})³.`,
        math`Cube each part: ${a}³ = ${a ** 3} and ${power(n)} × ${power(n)} × ${power(n)} = ${power(3 * n)}.`,
        `The volume is ${answer}.`,
      ],
    };
  },
};

const cubeOfBinomial: Kind = {
  id: 'cube-of-binomial',
  difficulty: 3,
  printed: [{ id: 'g8a03', figure: cube('2x + 3') }],
  write({ between, pick, signed }) {
    const { title, thing } = pick(CUBES);
    const a = between(1, 5);
    const b = signed(6, 2);
    const edge = polynomial(a, b);
    const [first, second, third, last] = [a ** 3, 3 * a * a * b, 3 * a * b * b, b ** 3];
    const answer = polynomial(first, second, third, last);
    const pattern = math`Use (a + b)³ = a³ + 3a²b + 3ab² + b³, with a = ${monomial(a)} and b = ${b}.`;

    return {
      title,
      text: `${thing} is a cube. Each edge is ${edge}. What is its volume, in expanded form?`,
      figure: cube(edge),
      answer,
      mistakes: [
        {
          answer: polynomial(first, 0, 0, last),
          why: 'You cubed each term, but the cube of a binomial also has two middle terms.',
        },
        {
          answer: polynomial(first, second / 3, third / 3, last),
          why: 'You left out the factor 3 in both middle terms.',
        },
        {
          answer: polynomial(6 * a * a, 12 * a * b, 6 * b * b),
          why: 'This is the surface area of the six faces, not the volume.',
        },
        {
          answer: polynomial(first, second, third, 3 * b),
          why: math`You multiplied ${b} by 3 for the last term, but you need to cube it.`,
        },
        b < 0 && {
          answer: polynomial(first, second, -third, last),
          why: math`You made the third term negative, but it holds (${b})², which is positive.`,
        },
      ],
      hints: ['The volume of a cube is its edge cubed. The result has four terms.', pattern],
      steps: [
        pattern,
        math`The first and last terms are a³ = ${monomial(first, 3)} and b³ = ${last}.`,
        math`The middle terms are 3 × ${monomial(a * a, 2)} × ${operand(b)} = ${monomial(second, 2)} and 3 × ${monomial(a)} × ${b * b} = ${monomial(third)}.`,
        `The volume is ${answer}.`,
      ],
    };
  },
};

const twoCubes: Kind = {
  id: 'two-cubes',
  difficulty: 3,
  printed: [{ id: 'g8a07', figure: bin('27x³ − 125', '3x − 5') }],
  write({ between, pick }) {
    const { title, thing } = pick([
      { title: 'The Rice Bin', thing: 'A box-shaped bin for rice in Pili' },
      { title: 'The Sinarapan Tank', thing: 'A box-shaped tank for tiny sinarapan fish in Buhi' },
    ]);
    const { sign, name, other, pattern } = pick([
      { sign: 1, name: 'sum', other: 'difference', pattern: 'a³ + b³ = (a + b)(a² − ab + b²)' },
      { sign: -1, name: 'difference', other: 'sum', pattern: 'a³ − b³ = (a − b)(a² + ab + b²)' },
    ]);
    const a = between(1, 6);
    const b = between(2, 10);
    const volume = polynomial(a ** 3, 0, 0, sign * b ** 3);
    const height = polynomial(a, sign * b);
    const middle = -sign * a * b;
    const answer = polynomial(a * a, middle, b * b);

    return {
      title,
      text: `${thing} has a volume of ${volume}. Its height is ${height}. What is the area of its base?`,
      figure: bin(volume, height),
      answer,
      mistakes: [
        {
          answer: polynomial(a * a, -middle, b * b),
          why: `You used the middle sign for a ${other} of cubes, but this is a ${name} of cubes.`,
        },
        {
          answer: polynomial(a * a, 2 * middle, b * b),
          why: 'You doubled the middle term, as in the square of a binomial.',
        },
        {
          answer: polynomial(a * a, -2 * middle, b * b),
          why: `You treated the volume as ${factor(a, sign * b)}³, but a ${name} of cubes is not the cube of a ${name}.`,
        },
        {
          answer: polynomial(a * a, 0, b * b),
          why: 'You divided first term by first term and last by last, which loses the middle term.',
        },
      ],
      hints: [
        'The volume is the height times the area of the base, so factor the volume.',
        math`It is a ${name} of the cubes of ${monomial(a)} and ${b}. Use ${pattern}.`,
      ],
      steps: [
        `The volume is a ${name} of cubes.`,
        math`Use ${pattern}, with a = ${monomial(a)} and b = ${b}.`,
        `The height is the first factor, so the area of the base is ${answer}.`,
      ],
    };
  },
};

export const cubes: Skill = {
  id: 'cubes',
  name: 'Patterns with cubes',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [cubeOfTerm, cubeOfBinomial, twoCubes],
};
