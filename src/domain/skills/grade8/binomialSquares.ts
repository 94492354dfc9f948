import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { factor, monomial, polynomial, terms } from '../writing/algebra';
import { math } from '../writing/notation';
import { square } from './sketches';

function squareWithBorder(side: string, width: string): Figure {
  return {
    points: {
      a: [0, 0],
      b: [10, 0],
      c: [10, 10],
      d: [0, 10],
      e: [2.5, 2.5],
      f: [7.5, 2.5],
      g: [7.5, 7.5],
      h: [2.5, 7.5],
      m: [7.5, 5],
      n: [10, 5],
    },
    // Round the outside, across the width, and back round the inside.
    shaded: ['ncdabnmfehgm'],
    dashed: ['mn'],
    sides: { ef: side, mn: width },
    areas: { cdhg: '?' },
    isSketch: true,
  };
}

function squaresOnTwoSides(area: string): Figure {
  return {
    points: {
      a: [0, 0],
      b: [5, 0],
      c: [5, 3],
      d: [0, 3],
      e: [5, 8],
      f: [0, 8],
      g: [8, 0],
      h: [8, 3],
    },
    shapes: ['abcd'],
    shaded: ['dcef', 'bghc'],
    areas: { abcd: area, dcef: '?', bghc: '?' },
    isSketch: true,
  };
}

const squareArea: Kind = {
  id: 'square-area',
  difficulty: 1,
  printed: [{ id: 'g8e01', figure: square({ side: 'x + 7', area: '?' }) }],
  write({ pick, signed }) {
    const { title, thing } = pick([
      { title: 'The Abaca Rug', thing: 'A square abaca rug from Malilipot' },
      { title: 'The Clay Tile', thing: 'A square clay tile from Tiwi' },
      { title: 'The Gabi Patch', thing: 'A square patch of gabi (taro) in Camalig' },
    ]);
    const a = pick([1, 1, 1, 2, 3, 4, 5]);
    const b = signed(12, 2);
    const side = polynomial(a, b);
    const answer = polynomial(a * a, 2 * a * b, b * b);

    return {
      title,
      text: `${thing} has a side of ${side}. What is its area, in expanded form?`,
      figure: square({ side, area: '?' }),
      answer,
      mistakes: [
        {
          answer: polynomial(a * a, 0, b * b),
          why: 'You squared each term, but the square of a binomial also has a middle term.',
        },
        {
          answer: polynomial(a * a, a * b, b * b),
          why: `You counted the product ${monomial(a * b)} once, but it appears twice.`,
        },
        {
          answer: polynomial(4 * a, 4 * b),
          why: 'This is the perimeter of the square, not its area.',
        },
        b > 2 && {
          answer: polynomial(a * a, 2 * a * b, 2 * b),
          why: math`You doubled ${b} for the last term, but you need to square it.`,
        },
        b < 0 && {
          answer: polynomial(a * a, 2 * a * b, -b * b),
          why: math`You made the last term negative, but the square of ${b} is positive.`,
        },
        a > 1 && {
          answer: polynomial(a, 2 * a * b, b * b),
          why: math`You squared only the x in ${monomial(a)}, but the ${a} must be squared too.`,
        },
      ],
      hints: [
        'The area of a square is its side times its side.',
        `Write (${side})(${side}). Multiply each term of the first factor by each term of the second.`,
      ],
      steps: [
        `The area is (${side})² = (${side})(${side}).`,
        `Multiply each pair of terms: ${terms([a * a, 'x²'], [a * b, 'x'], [a * b, 'x'], [b * b])}.`,
        `The area is ${answer}.`,
      ],
    };
  },
};

const border: Kind = {
  id: 'border',
  difficulty: 3,
  printed: [{ id: 'g8a05', figure: squareWithBorder('x', '3 m') }],
  write({ between, pick }) {
    const { title, place, inner, edge, unit, units, widest } = pick([
      {
        title: 'Around the Fishpond',
        place: 'in Buhi',
        inner: 'fishpond',
        edge: 'path',
        unit: 'm',
        units: 'meters',
        widest: 4,
      },
      {
        title: 'Framing Mayon',
        place: 'of Mayon',
        inner: 'painting',
        edge: 'frame',
        unit: 'cm',
        units: 'centimeters',
        widest: 12,
      },
      {
        title: 'The Woven Border',
        place: 'from Albay',
        inner: 'mat',
        edge: 'border',
        unit: 'cm',
        units: 'centimeters',
        widest: 15,
      },
    ]);
    const a = pick([1, 1, 1, 2, 3, 4, 5]);
    const width = between(2, widest);
    const side = monomial(a);
    const added = 2 * width;
    const whole = polynomial(a * a, 2 * a * added, added ** 2);
    const answer = polynomial(2 * a * added, added ** 2);

    return {
      title,
      text: math`A square ${inner} ${place} has a side of ${side} ${units}. A ${edge} ${width} ${unit} wide goes all around it, making a larger square. What is the area of the ${edge}, in square ${units}?`,
      figure: squareWithBorder(side, math`${width} ${unit}`),
      answer,
      mistakes: [
        {
          answer: polynomial(2 * a * width, width ** 2),
          why: math`You added ${width} ${unit} to the side only once, but the ${edge} is on both ends of each side.`,
        },
        {
          answer: monomial(4 * a * width),
          why: 'You counted the four strips along the sides but left out the four corners.',
        },
        {
          answer: whole,
          why: `This is the ${inner} and the ${edge} together, so subtract the ${inner}.`,
        },
        {
          answer: polynomial(a * added, added ** 2),
          why: `You counted the middle term of ${factor(a, added)}² once, but it appears twice.`,
        },
      ],
      hints: [
        `The area of the ${edge} is the area of the larger square minus the area of the ${inner}.`,
        math`The ${edge} adds ${width} ${unit} at both ends of a side. Write the larger side, and square it.`,
      ],
      steps: [
        math`The larger square has a side of ${side} + ${width} + ${width} = ${polynomial(a, added)}.`,
        `Its area is ${factor(a, added)}² = ${whole}.`,
        `Subtract the area of the ${inner}, ${monomial(a * a, 2)}, to get ${answer}.`,
      ],
    };
  },
};

const sumOfSquares: Kind = {
  id: 'sum-of-squares',
  difficulty: 5,
  printed: [{ id: 'g8d01', figure: squaresOnTwoSides('38 m²') }],
  write({ between, pick }) {
    const { title, building, town, plots } = pick([
      { title: 'Lawns Beside the Chapel', building: 'chapel', town: 'Bacacay', plots: 'lawns' },
      { title: 'The Library Gardens', building: 'library', town: 'Iriga', plots: 'gardens' },
    ]);
    const sum = between(11, 22);
    const area = between(Math.ceil(sum ** 2 / 5), Math.ceil(sum ** 2 / 4) - 1);
    const perimeter = 2 * sum;
    const total = sum ** 2 - 2 * area;

    return {
      title,
      text: math`A ${building} in ${town} is a rectangle with a perimeter of ${perimeter} m and an area of ${area} m². It has two square ${plots}. One has the ${building}'s length as its side, and the other has the ${building}'s width. What is the total area of the ${plots}?`,
      figure: squaresOnTwoSides(math`${area} m²`),
      answer: math`${total} m²`,
      mistakes: [
        {
          answer: math`${sum ** 2} m²`,
          why: 'You used (a + b)² for a² + b², but (a + b)² also contains 2ab.',
        },
        {
          answer: math`${sum ** 2 - area} m²`,
          why: `You subtracted the ${building}'s area once, but (a + b)² contains it twice.`,
        },
        {
          answer: math`${perimeter ** 2 - 2 * area} m²`,
          why: math`You used ${perimeter} for the length plus the width, but that sum is half of the perimeter.`,
        },
        {
          answer: math`${2 * area} m²`,
          why: 'This is 2ab, the part that you still need to subtract from (a + b)².',
        },
        {
          answer: math`${sum ** 2 - 4 * area} m²`,
          why: `You subtracted the ${building}'s area four times, but (a + b)² contains it only twice.`,
        },
      ],
      hints: [
        'Call the length a and the width b. You need a² + b², and you can find it without finding a or b.',
        math`The perimeter gives a + b = ${sum}, and the area gives ab = ${area}.`,
        'Put these into (a + b)² = a² + 2ab + b².',
      ],
      steps: [
        math`Call the length a and the width b. Then a + b = ${sum} and ab = ${area}.`,
        `The ${plots} cover a² + b², and (a + b)² = a² + 2ab + b².`,
        math`So a² + b² = (a + b)² − 2ab = ${sum ** 2} − ${2 * area}.`,
        math`The total area is ${total} m².`,
      ],
    };
  },
};

export const binomialSquares: Skill = {
  id: 'binomial-squares',
  name: 'Square of a binomial',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [squareArea, border, sumOfSquares],
};
