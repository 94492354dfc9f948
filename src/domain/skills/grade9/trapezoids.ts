import type { Figure } from '@/domain/figures/figure';
import { along } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { polynomial } from '../writing/algebra';
import { isWhole, math } from '../writing/notation';

function withMidsegment(top: string, bottom: string, middle: string): Figure {
  return {
    points: { a: [0, 0], b: [10, 0], c: [7.5, 5], d: [1.5, 5], m: [0.75, 2.5], n: [8.75, 2.5] },
    shapes: ['abcd'],
    lines: ['mn'],
    sides: { dc: top, ab: bottom, mn: middle },
    equalSides: [
      ['am', 'md'],
      ['bn', 'nc'],
    ],
    isSketch: true,
  };
}

const midsegment: Kind = {
  id: 'midsegment',
  difficulty: 1,
  printed: [{ id: 'g9e06', figure: withMidsegment('14 feet', '22 feet', '?') }],
  write({ between, pick }) {
    const { title, shape, strip, unit } = pick([
      {
        title: 'The Abaca Bag',
        shape: 'The front of a bag from Daraga',
        strip: 'ribbon',
        unit: 'cm',
      },
      { title: 'The Corn Field', shape: 'A corn field in Tigaon', strip: 'path', unit: 'm' },
      {
        title: 'The Resort Roof',
        shape: 'One face of a roof in Caramoan',
        strip: 'beam',
        unit: 'feet',
      },
    ]);
    const top = between(10, 32);
    const bottom = top + between(4, 16, 2);
    const middle = (top + bottom) / 2;

    return {
      title,
      text: math`${shape} is a trapezoid with bases of ${top} ${unit} and ${bottom} ${unit}. A ${strip} joins the midpoints of the two legs. How long is the ${strip}?`,
      figure: withMidsegment(`${top} ${unit}`, `${bottom} ${unit}`, '?'),
      answer: math`${middle} ${unit}`,
      mistakes: [
        {
          answer: math`${top + bottom} ${unit}`,
          why: 'You added the bases but did not divide by 2.',
        },
        {
          answer: math`${(bottom - top) / 2} ${unit}`,
          why: 'You took half of the difference of the bases, but you need half of their sum.',
        },
        {
          answer: math`${bottom / 2} ${unit}`,
          why: 'You took half of one base, which is the rule for a triangle.',
        },
        {
          answer: math`${top + bottom / 2} ${unit}`,
          why: 'You divided only the longer base by 2, but you need to add the bases first.',
        },
      ],
      hints: [
        `The ${strip} is the midsegment (median). Its length is the average of the two bases.`,
        math`Start by adding ${top} and ${bottom}.`,
      ],
      steps: [
        `The ${strip} is the midsegment (median) of the trapezoid.`,
        'Its length is half the sum of the bases.',
        math`The ${strip} is (${top} + ${bottom}) ÷ 2 = ${middle} ${unit} long.`,
      ],
    };
  },
};

const longerBase: Kind = {
  id: 'longer-base',
  difficulty: 3,
  printed: [{ id: 'g9a06', figure: withMidsegment('x + 3', '3x − 1', '15 m') }],
  write({ between, pick }) {
    const { title, shape, strip } = pick([
      { title: 'The Pineapple Plot', shape: 'A pineapple plot in Basud', strip: 'A path' },
      { title: 'The School Yard', shape: 'A school yard in Casiguran', strip: 'A hedge' },
      { title: 'The Crab Pond', shape: 'A crab pond in Capalonga', strip: 'A net' },
    ]);
    const x = between(4, 14);
    const added = between(1, 9);
    const times = between(2, 4);
    const taken = between(1, 9);
    const top = x + added;
    const bottom = times * x - taken;
    const middle = (top + bottom) / 2;
    if (!isWhole(middle) || bottom < top + 4 || added === taken) return;

    const first = polynomial(1, added);
    const second = polynomial(times, -taken);
    const bottomIfUndoubled = (times * (middle - added + taken)) / (times + 1) - taken;
    return {
      title,
      text: math`${shape} is a trapezoid. Its bases, in meters, are ${first} and ${second}. ${strip} along its midsegment (median) is ${middle} m long. How long is the longer base?`,
      figure: withMidsegment(first, second, `${middle} m`),
      answer: math`${bottom} m`,
      mistakes: [
        {
          answer: math`${x} m`,
          why: `This is the value of x, which you still need to put into ${second}.`,
        },
        { answer: math`${top} m`, why: 'This is the shorter base.' },
        bottomIfUndoubled > 1 && {
          answer: math`${bottomIfUndoubled} m`,
          why: 'You made the bases add up to the midsegment, but they add up to twice the midsegment.',
        },
        { answer: math`${2 * middle} m`, why: 'This is both bases together, not the longer one.' },
        {
          answer: math`${times * x} m`,
          why: math`This is ${times}x, from which you still need to subtract ${taken}.`,
        },
      ],
      hints: [
        'The two bases of a trapezoid add up to twice the midsegment.',
        math`Solve (${first}) + (${second}) = ${2 * middle}.`,
        'Put your value of x into each base, and compare them.',
      ],
      steps: [
        math`The bases add up to twice the midsegment: (${first}) + (${second}) = ${2 * middle}.`,
        math`So ${polynomial(times + 1, added - taken)} = ${2 * middle}, and x = ${x}.`,
        math`The bases are ${x} + ${added} = ${top} m and ${times} × ${x} − ${taken} = ${bottom} m, so the longer one is ${bottom} m.`,
      ],
    };
  },
};

function withDiagonals(top: number, bottom: number, triangle: number): Figure {
  const share = top / (top + bottom);
  const height = (2 * triangle) / top / share;
  const left = (bottom - top) * 0.35;
  return {
    points: {
      A: [left, height],
      B: [left + top, height],
      C: [bottom, 0],
      D: [0, 0],
      E: along([left, height], [bottom, 0], share),
    },
    shapes: ['ABCD'],
    shaded: ['ABE'],
    lines: ['AC', 'BD'],
    sides: { AB: `${top} m`, CD: `${bottom} m` },
    areas: { ABE: `${triangle} m²` },
  };
}

const areaFromTriangle: Kind = {
  id: 'area-from-triangle',
  difficulty: 5,
  printed: [{ id: 'g9d02', figure: withDiagonals(12, 18, 24) }],
  write({ between, pick }) {
    const { title, whole, place } = pick([
      { title: 'Four Vegetable Plots', whole: 'garden', place: 'at the foot of Mount Isarog' },
      { title: 'The Four Lawns', whole: 'park', place: 'beside the Naga River' },
    ]);
    const scale = pick([1.25, 1.5, 1.75, 2]);
    const top = between(6, 24);
    const upper = between(3, 16);
    const bottom = scale * top;
    const lower = scale * upper;
    const height = upper + lower;
    const triangle = (top * upper) / 2;
    const average = (top + bottom) / 2;
    const area = average * height;
    if (!isWhole(bottom, lower, triangle, area) || upper < top / 3 || height > bottom) return;

    return {
      title,
      text: math`A ${whole} ${place} is trapezoid ABCD, with AB ∥ CD, AB = ${top} m and CD = ${bottom} m. Its diagonals meet at E. The area of △ABE is ${triangle} m². What is the area of the whole ${whole}?`,
      figure: withDiagonals(top, bottom, triangle),
      answer: math`${area} m²`,
      mistakes: [
        {
          answer: math`${4 * triangle} m²`,
          why: 'You made the four triangles equal in area, which is true only in a parallelogram.',
        },
        {
          answer: math`${average * 2 * upper} m²`,
          why: math`You gave △CDE the same height as △ABE, but its height is ${scale} times as great.`,
        },
        {
          answer: math`${average * lower} m²`,
          why: "You used only the height of △CDE, but the trapezoid's height is both heights together.",
        },
        {
          answer: math`${triangle + (bottom * lower) / 2} m²`,
          why: 'You added △ABE and △CDE but left out the two triangles along the legs.',
        },
        {
          answer: math`${2 * area} m²`,
          why: 'You multiplied the height by the sum of the bases but did not take half.',
        },
        {
          answer: math`${bottom * height} m²`,
          why: `You used only the longer base, as if the ${whole} were a rectangle.`,
        },
      ],
      hints: [
        'You need the height of the trapezoid. It is the heights of △ABE and △CDE together.',
        math`Find the height of △ABE from its area, ${triangle} m², and its base, ${top} m.`,
        math`△CDE is similar to △ABE. Its height grows in the same ratio as its base, from ${top} to ${bottom}.`,
      ],
      steps: [
        math`△ABE has a base of ${top} m, so its height is 2 × ${triangle} ÷ ${top} = ${upper} m.`,
        math`Since AB ∥ CD, △CDE is similar to △ABE, with a scale factor of ${bottom} ÷ ${top} = ${scale}.`,
        math`So △CDE is ${lower} m high, and the trapezoid is ${upper} + ${lower} = ${height} m high.`,
        math`The area is (${top} + ${bottom}) ÷ 2 × ${height} = ${area} m².`,
      ],
    };
  },
};

export const trapezoids: Skill = {
  id: 'trapezoids',
  name: 'Trapezoids',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [midsegment, longerBase, areaFromTriangle],
};
