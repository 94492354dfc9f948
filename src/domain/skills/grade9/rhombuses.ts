import type { Figure } from '@/domain/figures/figure';
import { along, ORIGIN, parallelogram } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { terms } from '../writing/algebra';
import { isWhole, math } from '../writing/notation';

function twoDiagonals(short: number, long: number): Figure {
  const [x, y] = [long / 2, short / 2];
  return {
    points: { a: [-x, 0], b: [0, -y], c: [x, 0], d: [0, y], e: ORIGIN },
    shapes: ['abcd'],
    dashed: ['ac', 'bd'],
    sides: { ac: `${long} cm`, bd: `${short} cm` },
  };
}

const PANELS = [
  { title: 'The Capiz Window', panel: 'A capiz shell panel in an old house in Juban' },
  { title: 'The Christmas Lantern', panel: 'The front of a Christmas lantern in Legazpi' },
  { title: 'The Woven Wall Hanging', panel: 'A woven wall hanging from Buhi' },
];

const oneTriangle: Kind = {
  id: 'one-triangle',
  difficulty: 1,
  write({ between, pick }) {
    const { title, panel } = pick(PANELS);
    const height = between(4, 18);
    const base = between(height + 1, 2 * height);
    const area = (base * height) / 2;
    if (!isWhole(area) || base > 25 || area === 2 * base) return;

    return {
      title,
      text: math`${panel} is a rhombus with diagonals of ${2 * height} cm and ${2 * base} cm. The diagonals cut it into four triangles. What is the area of one triangle?`,
      figure: { ...twoDiagonals(2 * height, 2 * base), shaded: ['cde'], areas: { cde: '?' } },
      answer: math`${area} cm²`,
      mistakes: [
        {
          answer: math`${4 * area} cm²`,
          why: 'This is the area of the whole rhombus, which is four of the triangles.',
        },
        {
          answer: math`${2 * area} cm²`,
          why: 'You multiplied the legs of the triangle but did not take half.',
        },
        {
          answer: math`${base + height} cm²`,
          why: 'You added the legs of the triangle, but its area is half of their product.',
        },
        {
          answer: math`${area / 4} cm²`,
          why: 'You divided by 4 at the end, but the half diagonals already give just one triangle.',
        },
      ],
      hints: [
        'The diagonals of a rhombus cut each other in half at right angles.',
        math`Each triangle is a right triangle. Its legs are half of ${2 * height} cm and half of ${2 * base} cm.`,
      ],
      steps: [
        'The diagonals of a rhombus cut each other in half at right angles.',
        math`So each triangle is a right triangle with legs of ${height} cm and ${base} cm.`,
        math`Its area is ${height} × ${base} ÷ 2 = ${area} cm².`,
      ],
    };
  },
};

const perimeter: Kind = {
  id: 'perimeter',
  difficulty: 3,
  printed: [{ id: 'g9a04', figure: twoDiagonals(16, 30) }],
  write({ between, pick }) {
    const { title, panel } = pick(PANELS);
    const short = between(3, 40);
    const long = between(short + 1, 48);
    const side = Math.hypot(short, long);
    if (!isWhole(side) || long > 2.4 * short || side > 50) return;

    return {
      title,
      text: math`${panel} is a rhombus with diagonals of ${2 * short} cm and ${2 * long} cm. Abaca cord goes all around its edge. How long is the cord?`,
      figure: twoDiagonals(2 * short, 2 * long),
      answer: math`${4 * side} cm`,
      mistakes: [
        {
          answer: math`${8 * side} cm`,
          why: 'You used the whole diagonals as the legs of the right triangle, but the legs are their halves.',
        },
        {
          answer: math`${4 * (short + long)} cm`,
          why: 'You added the half diagonals to get a side, but a side needs the Pythagorean theorem.',
        },
        short * long < 200 && {
          answer: math`${2 * short * long} cm`,
          why: 'You found the area of the rhombus, not its perimeter.',
        },
        { answer: math`${side} cm`, why: 'This is one side, but the cord goes along all four.' },
        {
          answer: math`${2 * (short + long)} cm`,
          why: 'You added the diagonals, but the cord goes along the four sides.',
        },
      ],
      hints: [
        'The diagonals of a rhombus cut each other in half at right angles.',
        math`Each side is the hypotenuse of a right triangle with legs of ${short} cm and ${long} cm.`,
        'Find one side with the Pythagorean theorem. All four sides are equal.',
      ],
      steps: [
        math`The diagonals cut each other in half at right angles, making legs of ${short} cm and ${long} cm.`,
        math`Each side is √(${short}² + ${long}²) = √${String(short ** 2 + long ** 2)} = ${side} cm.`,
        math`The cord is 4 × ${side} = ${4 * side} cm long.`,
      ],
    };
  },
};

function acrossRhombus(): Figure {
  const { A: a, B: b, C: c, D: d } = parallelogram(1, 1, 60);
  return {
    points: { a, b, c, d, p: along(a, b, 0.75), q: along(d, c, 0.25) },
    shapes: ['abcd'],
    lines: ['pq'],
    sides: { pq: '?' },
    rightAngles: ['bpq', 'cqp'],
    equalSides: [['ab', 'bc', 'cd', 'da']],
    isSketch: true,
  };
}

const distanceAcross: Kind = {
  id: 'height',
  difficulty: 5,
  printed: [{ id: 'g9d06', figure: acrossRhombus() }],
  write({ between, pick }) {
    const { title, shape, crossing } = pick([
      { title: 'The Rope Across the Pool', shape: 'A pool at a resort in Naga', crossing: 'rope' },
      { title: 'The Net Across the Pond', shape: 'A fishpond in Prieto Diaz', crossing: 'net' },
      { title: 'The Path Across the Lawn', shape: 'A lawn in a park in Daet', crossing: 'path' },
    ]);
    const [short, long] = pick([
      [1, 2],
      [2, 3],
      [3, 4],
      [3, 5],
    ]);
    const side = between(10, 52);
    const squares = short ** 2 + long ** 2;
    const kSquared = side ** 2 / squares;
    const area = 2 * short * long * kSquared;
    const across = area / side;
    if (!isWhole(kSquared, 10 * across)) return;

    const halves = `${terms([short, 'k'])} and ${terms([long, 'k'])}`;
    return {
      title,
      text: math`${shape} is a rhombus with a perimeter of ${4 * side} m. Its diagonals are in the ratio ${short} : ${long}. A ${crossing} joins two opposite sides and is perpendicular to both. How long is the ${crossing}?`,
      figure: acrossRhombus(),
      answer: math`${across} m`,
      mistakes: [
        {
          answer: math`${2 * across} m`,
          why: 'You used the product of the diagonals as the area, but the area is half of it.',
        },
        {
          answer: math`${side} m`,
          why: `This is a side of the rhombus, but the sides are slanted, so the ${crossing} is shorter.`,
        },
        {
          answer: math`${across / 2} m`,
          why: `This is the distance from the center to one side, so it is only half of the ${crossing}.`,
        },
        {
          answer: math`${across / 4} m`,
          why: 'You divided the area by the perimeter, but the base is only one side.',
        },
      ],
      hints: [
        `The ${crossing} is the height of the rhombus, so it equals the area divided by one side.`,
        math`Each side is ${side} m. Call the half diagonals ${halves}, and use the Pythagorean theorem to find k².`,
        'The area is half the product of the whole diagonals.',
      ],
      steps: [
        math`Each side is ${4 * side} ÷ 4 = ${side} m. Call the half diagonals ${halves}.`,
        math`They meet at a right angle, so ${terms([short ** 2, 'k²'], [long ** 2, 'k²'])} = ${side}², and k² = ${kSquared}.`,
        math`The area is half the product of the diagonals: ${2 * short}k × ${2 * long}k ÷ 2 = ${2 * short * long}k² = ${area} m².`,
        math`The area also equals a side times the height, so the ${crossing} is ${area} ÷ ${side} = ${across} m.`,
      ],
    };
  },
};

export const rhombuses: Skill = {
  id: 'rhombuses',
  name: 'Diagonals of a rhombus',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [oneTriangle, perimeter, distanceAcross],
};
