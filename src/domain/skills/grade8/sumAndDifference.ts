import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { factor, monomial, polynomial } from '../writing/algebra';
import { isWhole, math } from '../writing/notation';
import { rectangle } from './sketches';

function smallAndBigSquare(moreRows: number): Figure {
  return {
    points: {
      a: [0, 0],
      b: [4, 0],
      c: [4, 4],
      d: [0, 4],
      e: [5.5, 0],
      f: [11.5, 0],
      g: [11.5, 6],
      h: [5.5, 6],
    },
    shapes: ['abcd', 'efgh'],
    sides: { ab: 'x', ef: polynomial(1, moreRows) },
    areas: { abcd: '?', efgh: '?' },
    isSketch: true,
  };
}

const product: Kind = {
  id: 'product',
  difficulty: 1,
  printed: [{ id: 'g8e02', figure: rectangle('3x + 5', '3x − 5', '?') }],
  write({ between, pick }) {
    const { title, thing } = pick([
      { title: 'The Ibalong Stage', thing: 'A stage for the Ibalong Festival' },
      { title: 'The Jeepney Sign', thing: 'A sign on a jeepney to Daraga' },
      { title: 'A Field in Libon', thing: 'A rice field in Libon' },
    ]);
    const a = between(1, 9);
    const b = between(2, 13);
    const [length, width] = [polynomial(a, b), polynomial(a, -b)];
    const answer = polynomial(a * a, 0, -b * b);

    return {
      title,
      text: `${thing} is a rectangle. Its length is ${length} and its width is ${width}. What is its area, in expanded form?`,
      figure: rectangle(length, width, '?'),
      answer,
      mistakes: [
        {
          answer: polynomial(a * a, 0, b * b),
          why: math`You made the last term positive, but ${b} × (${-b}) is negative.`,
        },
        {
          answer: polynomial(a * a, -2 * a * b, b * b),
          why: `You squared ${width}, but the two factors have different signs.`,
        },
        {
          answer: polynomial(a * a, -2 * a * b, -b * b),
          why: `You made both middle terms negative, but they are ${monomial(-a * b)} and ${monomial(a * b)}, which cancel.`,
        },
        a > 1 && {
          answer: polynomial(a, 0, -b * b),
          why: math`You squared only the x in ${monomial(a)}, but the ${a} must be squared too.`,
        },
        b > 2 && {
          answer: polynomial(a * a, 0, -2 * b),
          why: math`You doubled ${b}, but you need to square it.`,
        },
      ],
      hints: [
        'The area is the length times the width. Here that is a sum times a difference.',
        math`Use (a + b)(a − b) = a² − b², with a = ${monomial(a)} and b = ${b}.`,
      ],
      steps: [
        math`Use (a + b)(a − b) = a² − b², with a = ${monomial(a)} and b = ${b}.`,
        math`Then a² = ${monomial(a * a, 2)} and b² = ${b * b}.`,
        `The area is ${answer}.`,
      ],
    };
  },
};

const mentalProduct: Kind = {
  id: 'mental-product',
  difficulty: 1,
  printed: [{ id: 'g8e05' }],
  write({ between, pick }) {
    const { title, setting, things, most } = pick([
      {
        title: 'Seats for Graduation',
        setting: 'For a graduation in Legazpi, workers set out',
        things: 'chairs',
        most: 50,
      },
      {
        title: 'Rows of Pineapples',
        setting: 'A farmer in Daet plants',
        things: 'pineapples',
        most: 120,
      },
      {
        title: 'The Pili Nursery',
        setting: 'A nursery in Sorsogon has',
        things: 'seedlings',
        most: 100,
      },
    ]);
    const middle = between(20, most, 10);
    const gap = between(2, 9);
    const [rows, each] = [middle - gap, middle + gap];

    return {
      title,
      text: math`${setting} ${rows} rows of ${each} ${things}. Use the product of a sum and a difference to find the number of ${things}.`,
      answer: math`${rows * each}`,
      mistakes: [
        {
          answer: math`${middle ** 2 + gap ** 2}`,
          why: 'You added the two squares, but the pattern subtracts them.',
        },
        {
          answer: math`${middle ** 2 - gap}`,
          why: math`You subtracted ${gap}, but the pattern subtracts ${gap}².`,
        },
        {
          answer: math`${middle ** 2}`,
          why: math`You let the ${gap} more and the ${gap} less cancel, but you still need to subtract ${gap}².`,
        },
        {
          answer: math`${middle ** 2 - (2 * gap) ** 2}`,
          why: math`You subtracted ${2 * gap}², but each number is only ${gap} away from ${middle}.`,
        },
        {
          answer: math`${rows ** 2}`,
          why: math`You found (${middle} − ${gap})², but one factor is a sum.`,
        },
      ],
      hints: [
        math`Which round number is halfway between ${rows} and ${each}?`,
        math`Write the product as (${middle} − ${gap})(${middle} + ${gap}), and use (a − b)(a + b) = a² − b².`,
      ],
      steps: [
        math`Write ${rows} × ${each} as (${middle} − ${gap})(${middle} + ${gap}).`,
        math`This equals ${middle}² − ${gap}² = ${middle ** 2} − ${gap ** 2}.`,
        math`There are ${rows * each} ${things}.`,
      ],
    };
  },
};

const twoSquares: Kind = {
  id: 'two-squares',
  difficulty: 5,
  printed: [{ id: 'g8d09', figure: smallAndBigSquare(4) }],
  write({ between, pick }) {
    const { title, setting, members } = pick([
      {
        title: 'Squares of Dancers',
        setting: 'At the Magayon Festival, two groups of dancers stand',
        members: 'dancers',
      },
      {
        title: 'Squares of Mangroves',
        setting: 'In Prieto Diaz, two groups of mangroves are planted',
        members: 'mangroves',
      },
    ]);
    const small = between(5, 18);
    const moreRows = between(2, 8);
    const big = small + moreRows;
    const more = big ** 2 - small ** 2;
    const totalIf = (rows: number): string => math`${rows ** 2 + (rows + moreRows) ** 2}`;
    const bigSquare = `${factor(1, moreRows)}²`;

    return {
      title,
      text: math`${setting} in full squares. Each square has as many rows as columns. The big square has ${moreRows} more rows than the small one, and ${more} more ${members}. How many ${members} are in the two groups together?`,
      figure: smallAndBigSquare(moreRows),
      answer: totalIf(small),
      mistakes: [
        isWhole(moreRows / 2) && {
          answer: totalIf(more / (2 * moreRows)),
          why: math`You left out the ${moreRows ** 2} when you expanded ${bigSquare}.`,
        },
        {
          answer: math`${(small + big) ** 2}`,
          why: "You added the rows and then squared, but you need to square each group's rows first.",
        },
        {
          answer: totalIf(2 * small),
          why: `You used ${monomial(moreRows)} as the middle term of ${bigSquare}, but the middle term is ${monomial(2 * moreRows)}.`,
        },
        {
          answer: math`${big ** 2}`,
          why: 'This is the big square alone, so add the small square.',
        },
        {
          answer: math`${2 * small ** 2}`,
          why: math`You counted the small square twice, but the big one has ${moreRows} more rows.`,
        },
      ],
      hints: [
        `Say the small square has x rows. Then it has x² ${members}.`,
        math`Solve ${bigSquare} − x² = ${more}. The x² terms cancel.`,
        `Use x to count the ${members} in each square, and then add.`,
      ],
      steps: [
        math`Say the small square has x rows. Then ${bigSquare} − x² = ${more}.`,
        math`Expand: ${polynomial(2 * moreRows, moreRows ** 2)} = ${more}, so x = ${small}.`,
        math`The squares have ${small} rows and ${big} rows.`,
        math`Together they have ${small ** 2} + ${big ** 2} = ${totalIf(small)} ${members}.`,
      ],
    };
  },
};

export const sumAndDifference: Skill = {
  id: 'sum-and-difference',
  name: 'Sum times difference',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [product, mentalProduct, twoSquares],
};
