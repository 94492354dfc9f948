import type { Figure } from '@/domain/figures/figure';
import { tan } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';

function twoDiagonals(long: number, short: number): Figure {
  const [x, y] = [short / 2, long * 0.68];
  return {
    points: { a: [0, long], b: [-x, y], c: [0, 0], d: [x, y] },
    shapes: ['abcd'],
    dashed: ['ac', 'bd'],
    sides: { ac: `${long} cm`, bd: `${short} cm` },
  };
}

const area: Kind = {
  id: 'area',
  difficulty: 1,
  printed: [{ id: 'g9e10', figure: twoDiagonals(60, 45) }],
  write({ between, pick }) {
    const { title, kite } = pick([
      { title: 'A Kite over Mayon', kite: 'Paolo makes a paper kite to fly near Mayon' },
      { title: 'The Kite Contest', kite: 'Liza sews a cloth kite for a contest in Gubat' },
      { title: 'The Classroom Poster', kite: 'A class in Iriga cuts a poster shaped like a kite' },
    ]);
    const long = between(30, 100, 10);
    const short = between(20, 80);
    const product = long * short;
    if (short > 0.85 * long || short < 0.5 * long) return;

    return {
      title,
      text: math`${kite}. Its diagonals are ${long} cm and ${short} cm long. What is the area of the kite?`,
      figure: twoDiagonals(long, short),
      answer: math`${product / 2} cm²`,
      mistakes: [
        {
          answer: math`${product} cm²`,
          why: 'You multiplied the diagonals but did not take half.',
        },
        {
          answer: math`${long + short} cm²`,
          why: 'You added the diagonals, but the area is half of their product.',
        },
        {
          answer: math`${product / 4} cm²`,
          why: 'You halved both diagonals, but you need to take half only once.',
        },
        {
          answer: math`${2 * product} cm²`,
          why: 'You doubled the product of the diagonals, but you need to take half of it.',
        },
      ],
      hints: [
        'A kite fills exactly half of the rectangle that fits around it.',
        math`That rectangle is ${long} cm by ${short} cm. Find its area first.`,
      ],
      steps: [
        'The area of a kite is half the product of its diagonals.',
        math`The product is ${long} × ${short} = ${product}.`,
        math`The area is ${product} ÷ 2 = ${product / 2} cm².`,
      ],
    };
  },
};

function twoAngles(angleA: number, angleC: number): Figure {
  return {
    points: { A: [0, 1 / tan(angleA / 2)], B: [-1, 0], C: [0, -1 / tan(angleC / 2)], D: [1, 0] },
    shapes: ['ABCD'],
    angles: { BAD: `${angleA}°`, BCD: `${angleC}°`, ABC: '?' },
    equalSides: [
      ['AB', 'AD'],
      ['CB', 'CD'],
    ],
  };
}

const sideAngle: Kind = {
  id: 'side-angle',
  difficulty: 3,
  printed: [{ id: 'g9a08', figure: twoAngles(84, 52) }],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Shell Pendant', shape: 'A shell pendant sold in Donsol' },
      { title: 'The Festival Shield', shape: 'A shield for a dance at the Ibalong Festival' },
      { title: 'The Surf Club Badge', shape: 'The badge of a surf club in Baras' },
    ]);
    const angleA = between(76, 124);
    const angleC = between(46, 72);
    const shared = 360 - angleA - angleC;
    const angleB = shared / 2;
    if (shared % 2 !== 0 || angleA - angleC < 16 || angleB === angleA) return;

    return {
      title,
      text: math`${shape} is kite ABCD, with AB = AD and CB = CD. If m∠A = ${angleA}° and m∠C = ${angleC}°, what is m∠B?`,
      figure: twoAngles(angleA, angleC),
      answer: math`${angleB}°`,
      mistakes: [
        {
          answer: math`${180 - angleA}°`,
          why: 'You made ∠A and ∠B supplementary, but this kite is not a parallelogram.',
        },
        { answer: math`${shared}°`, why: 'This is ∠B and ∠D together, so divide by 2.' },
        {
          answer: math`${180 - angleC}°`,
          why: 'You made ∠B and ∠C supplementary, but this kite has no parallel sides.',
        },
        {
          answer: math`${(angleA + angleC) / 2}°`,
          why: 'You halved the sum of the given angles, but you need to take it from 360° first.',
        },
      ],
      hints: [
        'The four angles add up to 360°. In this kite, ∠B and ∠D are equal.',
        math`Take ${angleA}° and ${angleC}° from 360°. What is left belongs to ∠B and ∠D.`,
      ],
      steps: [
        'Diagonal AC splits the kite into two congruent triangles, so m∠B = m∠D.',
        math`These two angles share 360° − ${angleA}° − ${angleC}° = ${shared}°.`,
        math`So m∠B = ${shared}° ÷ 2 = ${angleB}°.`,
      ],
    };
  },
};

export const kites: Skill = {
  id: 'kites',
  name: 'Kites',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [area, sideAngle],
};
