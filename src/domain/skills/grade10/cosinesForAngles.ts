import type { Figure, Point } from '@/domain/figures/figure';
import { along, cornerBySides, ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { fraction, isWhole, math, root } from '../writing/notation';
import { giveTableValues } from '../writing/trig';

/** Three sides, and the acute angle whose cosine to two places is minus that of the widest corner. */
const OBTUSE_TRIANGLES = [
  [3, 5, 7, 60],
  [7, 8, 13, 60],
  [5, 16, 19, 60],
  [5, 5, 8, 74],
  [5, 5, 9, 52],
  [5, 7, 9, 84],
  [5, 10, 12, 79],
  [5, 10, 13, 64],
  [5, 15, 17, 75],
  [6, 11, 16, 41],
  [7, 15, 20, 53],
  [9, 10, 17, 53],
  [10, 15, 22, 58],
  [10, 15, 23, 47],
] as const;

/** Whether the sides make a triangle with no corner too sharp to draw. */
function isPlump(...sides: number[]): boolean {
  const [shortest = 0, middle = 0, longest = 0] = sides.sort((one, other) => one - other);
  return longest <= 2 * shortest && longest <= 0.85 * (shortest + middle);
}

function threeSides(bc: number, ac: number, ab: number): Figure {
  return {
    points: { A: ORIGIN, B: [ab, 0], C: cornerBySides(ORIGIN, [ab, 0], ac, bc) },
    shapes: ['ABC'],
    sides: { BC: `${bc} m`, AC: `${ac} m`, AB: `${ab} m` },
  };
}

/** Drawn to scale, the angle could be told from the other choices by eye. */
function widestCorner(shortest: number, middle: number, longest: number): Figure {
  return {
    points: { a: ORIGIN, b: [10, 0], c: [shortest === middle ? 5 : 4, 5.6] },
    shapes: ['abc'],
    sides: { ac: `${shortest} m`, bc: `${middle} m`, ab: `${longest} m` },
    angles: { acb: '?' },
    isSketch: true,
  };
}

function median(ab: number, ac: number, bc: number): Figure {
  const C: Point = [bc, 0];
  return {
    points: { A: cornerBySides(ORIGIN, C, ab, ac), B: ORIGIN, C, M: along(ORIGIN, C) },
    shapes: ['ABC'],
    lines: ['AM'],
    equalSides: [['BM', 'MC']],
    sides: { AB: `${ab} m`, AC: `${ac} m`, BC: `${bc} m`, AM: '?' },
  };
}

const cosineOfAngle: Kind = {
  id: 'cosine-of-angle',
  difficulty: 1,
  printed: [{ id: 'g10e11', figure: threeSides(4, 5, 6) }],
  write({ between, pick }) {
    const { title, triangle } = pick([
      { title: 'The Taro Patch', triangle: 'A patch of taro in Camalig' },
      { title: 'The Fiesta Stage', triangle: 'The floor of a stage for the Tabak Festival' },
    ]);
    const a = between(3, 12);
    const b = between(3, 12);
    const c = between(3, 14);
    const top = a ** 2 + b ** 2 - c ** 2;
    const bottom = 2 * a * b;
    const cosine = fraction(top, bottom);
    if (!isPlump(a, b, c) || top === 0 || cosine.d > 40) return;

    return {
      title,
      text: math`${triangle} is △ABC, with BC = ${a} m, AC = ${b} m and AB = ${c} m. What is cos C?`,
      figure: threeSides(a, b, c),
      answer: math`${cosine}`,
      mistakes: [
        {
          answer: math`${cosine.neg()}`,
          why: 'You subtracted in the wrong order, so the sign is reversed.',
        },
        {
          answer: math`${fraction(top, a * b)}`,
          why: 'You divided by ab, but the formula divides by 2ab.',
        },
        b ** 2 + c ** 2 !== a ** 2 && {
          answer: math`${fraction(b ** 2 + c ** 2 - a ** 2, 2 * b * c)}`,
          why: 'This is cos A, but for cos C you subtract the square of AB.',
        },
        {
          answer: math`${fraction(a + b - c, bottom)}`,
          why: 'You did not square the sides before you added and subtracted them.',
        },
      ],
      hints: [
        'By the law of cosines, cos C = (a² + b² − c²)/(2ab), where c is the side opposite ∠C.',
        math`The side opposite ∠C is AB. Put in a = ${a}, b = ${b} and c = ${c}.`,
      ],
      steps: [
        'By the law of cosines, cos C = (a² + b² − c²)/(2ab), where c = AB.',
        math`This is (${a ** 2} + ${b ** 2} − ${c ** 2})/(2 × ${a} × ${b}) = ${top}/${bottom}.`,
        math`So cos C = ${cosine}.`,
      ],
    };
  },
};

const largestAngle: Kind = {
  id: 'largest-angle',
  difficulty: 3,
  printed: [{ id: 'g10a04', figure: widestCorner(70, 80, 130) }],
  write({ pick }) {
    const { title, triangle } = pick([
      { title: 'The Pili Nursery', triangle: 'A plot of young pili trees in Bulusan' },
      { title: 'A Pasture in Masbate', triangle: 'A goat pasture in Masbate' },
    ]);
    const [shortest, middle, longest, acute] = pick(OBTUSE_TRIANGLES);
    const scale = pick([1, 2, 3, 4, 5, 6, 10, 20]);
    const a = shortest * scale;
    const b = middle * scale;
    const c = longest * scale;
    if (c < 16 || c > 260) return;
    const top = a ** 2 + b ** 2 - c ** 2;
    const bottom = 2 * a * b;
    const smaller = Math.min(acute, 90 - acute);

    return {
      title,
      text: math`${triangle} is a triangle with sides of ${a} m, ${b} m and ${c} m. To the nearest degree, what is its largest angle? ${giveTableValues(['cos', smaller], ['cos', 90 - smaller])}`,
      figure: widestCorner(a, b, c),
      answer: math`${180 - acute}°`,
      mistakes: [
        {
          answer: math`${acute}°`,
          why: 'You dropped the minus sign, but a negative cosine means an obtuse angle.',
        },
        {
          answer: '90°',
          why: 'The longest side faces a right angle only when a² + b² = c², which is not true here.',
        },
        {
          answer: math`${90 + acute}°`,
          why: math`You added ${acute}° to 90°, but you need to subtract ${acute}° from 180°.`,
        },
        {
          answer: math`${90 - acute}°`,
          why: math`You subtracted ${acute}° from 90°, but a negative cosine means an obtuse angle.`,
        },
      ],
      hints: [
        'The largest angle is opposite the longest side.',
        math`Use cos C = (a² + b² − c²)/(2ab), with c = ${c}.`,
        'An angle and its supplement have cosines of the same size, but with opposite signs.',
      ],
      steps: [
        'The largest angle, C, is opposite the longest side.',
        math`So cos C = (${a}² + ${b}² − ${c}²)/(2 × ${a} × ${b}) = ${top}/${bottom} = ${top / bottom}.`,
        math`The cosine is negative, so the angle is obtuse: 180° − ${acute}° = ${180 - acute}°.`,
      ],
    };
  },
};

const toMidpoint: Kind = {
  id: 'to-midpoint',
  difficulty: 5,
  printed: [{ id: 'g10d06', figure: median(8, 12, 10) }],
  write({ between, pick }) {
    const { title, triangle, line } = pick([
      { title: 'The Garden Path', triangle: 'A school garden in Goa', line: 'path' },
      { title: 'The Duck Pen', triangle: 'A duck pen in Baao', line: 'fence' },
    ]);
    const ab = between(5, 18);
    const ac = between(5, 18);
    const half = between(3, 9);
    const bc = 2 * half;
    const cosB = fraction(ab ** 2 + bc ** 2 - ac ** 2, 2 * ab * bc);
    const squares = ab ** 2 + half ** 2;
    const lastTerm = cosB.mul(2 * ab * half).valueOf();
    if (!isPlump(ab, ac, bc) || ab === ac || lastTerm <= 0 || !isWhole(lastTerm) || cosB.d > 30)
      return;
    const answer = `${root(squares - lastTerm)} m`;

    return {
      title,
      text: math`${triangle} is △ABC, with AB = ${ab} m, AC = ${ac} m and BC = ${bc} m. A straight ${line} joins A to M, the midpoint of BC. How long is the ${line}?`,
      figure: median(ab, ac, bc),
      answer,
      mistakes: [
        {
          answer: `${root(squares)} m`,
          why: 'You used the Pythagorean theorem in △ABM, but ∠B is not a right angle.',
        },
        {
          answer: `${root(squares + lastTerm)} m`,
          why: 'You added the cosine term in △ABM, but the law of cosines subtracts it.',
        },
        squares > 2 * lastTerm && {
          answer: `${root(squares - 2 * lastTerm)} m`,
          why: 'You used the whole of BC in the cosine term, but the side of △ABM is only BM.',
        },
        ac > half && {
          answer: `${root(ac ** 2 - half ** 2)} m`,
          why: `You took AC as the hypotenuse of △ACM, but the ${line} is not perpendicular to BC.`,
        },
        ab > half && {
          answer: `${root(ab ** 2 - half ** 2)} m`,
          why: `You took AB as the hypotenuse of △ABM, but the ${line} is not perpendicular to BC.`,
        },
      ],
      hints: [
        '△ABC and △ABM share ∠B. Use the three sides of △ABC to find cos B.',
        'In △ABM, you then know two sides and the cosine of the angle between them.',
      ],
      steps: [
        math`In △ABC, the law of cosines gives cos B = (${ab ** 2} + ${bc ** 2} − ${ac ** 2})/(2 × ${ab} × ${bc}) = ${cosB}.`,
        math`△ABM has the same ∠B, with AB = ${ab} m and BM = ${half} m.`,
        math`So AM² = ${ab ** 2} + ${half ** 2} − 2 × ${ab} × ${half} × (${cosB}) = ${squares - lastTerm}.`,
        `Take the square root. The ${line} is ${answer} long.`,
      ],
    };
  },
};

export const cosinesForAngles: Skill = {
  id: 'cosines-angles',
  name: 'Law of cosines: from three sides',
  grade: 10,
  topic: 'law-of-sines-cosines',
  kinds: [cosineOfAngle, largestAngle, toMidpoint],
};
