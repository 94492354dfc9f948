import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { factor, factorPair, monomial, polynomial, shareAFactor, terms } from '../writing/algebra';
import { math, operand } from '../writing/notation';
import { rectangle } from './sketches';

function sheetWithCutCorners(longer: number, cut: number): Figure {
  return {
    points: {
      a: [0, 0],
      b: [10, 0],
      c: [10, 7],
      d: [0, 7],
      e: [2, 2],
      f: [8, 2],
      g: [8, 5],
      h: [2, 5],
      i: [0, 2],
      j: [2, 0],
      k: [8, 0],
      l: [10, 2],
      m: [10, 5],
      n: [8, 7],
      o: [2, 7],
      p: [0, 5],
    },
    shapes: ['iejkflmgnohp'],
    dashed: ['efghe', 'iaj', 'kbl', 'mcn', 'odp'],
    sides: { ab: polynomial(1, longer), da: 'x', cn: math`${cut} cm`, mc: math`${cut} cm` },
    isSketch: true,
  };
}

const simple: Kind = {
  id: 'simple',
  difficulty: 1,
  printed: [{ id: 'g8e04', figure: rectangle('?', '?', 'x² + 2x − 15') }],
  write({ pick, signed }) {
    const { title, thing } = pick([
      { title: 'The Sili Garden', thing: 'A garden of sili (chili) in Camalig' },
      { title: 'The Tilapia Pond', thing: 'A tilapia pond in Bato' },
      { title: 'The Fiesta Banner', thing: 'A fiesta banner in Tabaco' },
    ]);
    const [p, q] = [signed(10), signed(10)];
    if (Math.abs(p) <= Math.abs(q)) return;
    const [sum, product] = [p + q, p * q];
    const area = polynomial(1, sum, product);

    return {
      title,
      text: `${thing} is a rectangle with an area of ${area}. What is the factored form of this area?`,
      figure: rectangle('?', '?', area),
      answer: factorPair(p, q),
      mistakes: [
        {
          answer: factorPair(-p, -q),
          why: `You reversed both signs, so the middle term becomes ${monomial(-sum)}.`,
        },
        {
          answer: factorPair(p, -q),
          why: math`One sign is wrong, so the last term becomes ${-product} instead of ${product}.`,
        },
        Math.abs(q) > 1 && {
          answer: factorPair(product, 1),
          why: math`These numbers multiply to ${product}, but they must also add up to ${sum}.`,
        },
        sum !== 1 && {
          answer: factorPair(sum - 1, 1),
          why: math`These numbers add up to ${sum}, but they must also multiply to ${product}.`,
        },
        {
          answer: factorPair(sum, product),
          why: 'You copied the numbers of the trinomial, but they are the sum and product of the numbers you need.',
        },
      ],
      hints: [
        'The factors are (x + p)(x + q). The last term is p times q, and the middle number is p plus q.',
        math`List the pairs with a product of ${product}. Which pair has a sum of ${sum}?`,
      ],
      steps: [
        math`Look for two numbers with a product of ${product} and a sum of ${sum}.`,
        math`The numbers are ${p} and ${q}.`,
        `The factored form is ${factorPair(p, q)}.`,
      ],
    };
  },
};

const splitMiddle: Kind = {
  id: 'split-middle',
  difficulty: 3,
  printed: [{ id: 'g8a01', figure: rectangle('?', '?', '6x² + 7x − 20') }],
  write({ between, pick, signed }) {
    const { title, thing } = pick([
      { title: 'The Drying Rack', thing: 'A rack for drying fish in Mercedes' },
      { title: 'The Barangay Court', thing: 'A basketball court in Ligao' },
    ]);
    // The factors are (ax + b)(cx + d).
    const [a, b, c, d] = [between(2, 4), signed(5), between(1, 3), signed(5, 2)];
    if (a <= c || shareAFactor(a, b) || shareAFactor(c, d) || Math.abs(b) === Math.abs(d)) return;
    const [outer, inner] = [a * d, b * c];
    const middle = outer + inner;
    const middleIfSwapped = a * b + c * d;
    if (middle === 0 || middleIfSwapped === 0) return;
    const area = polynomial(a * c, middle, b * d);
    const answer = factor(a, b) + factor(c, d);

    return {
      title,
      text: `${thing} is a rectangle with an area of ${area}. What is the factored form of this area?`,
      figure: rectangle('?', '?', area),
      answer,
      mistakes: [
        {
          answer: factor(a, -b) + factor(c, -d),
          why: `You reversed both signs, so the middle term becomes ${monomial(-middle)}.`,
        },
        {
          answer: factor(a, d) + factor(c, b),
          why: `The first and last terms match, but check the middle term, which is ${monomial(middleIfSwapped)} here.`,
        },
        {
          answer: factor(a, b) + factor(c, -d),
          why: math`One sign is wrong, so the last term becomes ${-b * d} instead of ${b * d}.`,
        },
        {
          answer: factorPair(inner, outer),
          why: math`You used ${inner} and ${outer} as the last terms, but they are for splitting the middle term.`,
        },
      ],
      hints: [
        'Split the middle term into two terms, and then factor by grouping.',
        math`Find two numbers with a product of ${a * c} × ${operand(b * d)} and a sum of ${middle}.`,
      ],
      steps: [
        math`Find two numbers with a product of ${a * c} × ${operand(b * d)} = ${inner * outer} and a sum of ${middle}. They are ${inner} and ${outer}.`,
        `Split the middle term: ${terms([a * c, 'x²'], [inner, 'x'], [outer, 'x'], [b * d])}.`,
        `Group the terms: ${terms([c, `x${factor(a, b)}`], [d, factor(a, b)])}.`,
        `The factored form is ${answer}.`,
      ],
    };
  },
};

const foldedTray: Kind = {
  id: 'folded-tray',
  difficulty: 5,
  printed: [{ id: 'g8d05', figure: sheetWithCutCorners(4, 2) }],
  write({ between, pick }) {
    const { title, material, maker, contents } = pick([
      { title: 'A Tray for Puto', material: 'foil', maker: 'Nena', contents: 'puto (rice cakes)' },
      {
        title: 'A Tray for Shells',
        material: 'paper',
        maker: 'Paolo',
        contents: 'shells from Gubat',
      },
    ]);
    const cut = between(2, 5);
    const longer = between(2, 9);
    const trayWidth = between(4, 12);
    const width = trayWidth + 2 * cut;
    const length = width + longer;
    const base = trayWidth * (trayWidth + longer);
    const otherRoot = 2 * cut - longer - trayWidth;
    if (otherRoot >= 0 || longer === 2 * cut || longer === 4 * cut) return;
    const [across, along] = [polynomial(1, -2 * cut), polynomial(1, longer - 2 * cut)];

    return {
      title,
      text: math`A rectangular sheet of ${material} is ${longer} cm longer than it is wide. ${maker} cuts a square with a side of ${cut} cm from each corner, and folds up the sides to make a tray for ${contents}. The tray holds ${cut * base} cm³. What was the area of the sheet before it was cut?`,
      figure: sheetWithCutCorners(longer, cut),
      answer: math`${width * length} cm²`,
      mistakes: [
        {
          answer: math`${base} cm²`,
          why: "This is the area of the tray's base, not of the whole sheet.",
        },
        {
          answer: math`${(width - cut) * (length - cut)} cm²`,
          why: math`You took only ${cut} cm off the length and the width, but each loses ${cut} cm at both ends.`,
        },
        {
          answer: math`${width * length - 4 * cut ** 2} cm²`,
          why: 'This is the area after the four corners are cut off, not before.',
        },
        {
          answer: math`${(width + 2 * cut) * (length + 2 * cut)} cm²`,
          why: math`You added the cuts to ${width} cm and ${length} cm, but those are already the sides before cutting.`,
        },
        {
          answer: math`${length * (length + longer)} cm²`,
          why: math`You used ${length} cm as the width, but that is the length of the sheet.`,
        },
      ],
      hints: [
        math`Call the width of the sheet x. The width and the length each lose ${cut} cm at both ends.`,
        math`The volume gives ${cut}(${across})(${along}) = ${cut * base}. Expand, make one side 0, and factor.`,
      ],
      steps: [
        math`Call the width x, so the length is x + ${longer}. The tray is ${across} wide, ${along} long and ${cut} high.`,
        math`So ${cut}(${across})(${along}) = ${cut * base}, which gives ${polynomial(1, -width - otherRoot, width * otherRoot)} = 0.`,
        math`Factor: ${factorPair(-width, -otherRoot)} = 0. A width is positive, so x = ${width}.`,
        math`The area was ${width} × ${length} = ${width * length} cm².`,
      ],
    };
  },
};

export const factoringTrinomials: Skill = {
  id: 'factoring-trinomials',
  name: 'Factoring trinomials',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [simple, splitMiddle, foldedTray],
};
