import type { Figure } from '@/domain/figures/figure';
import { cornerByAngles, ORIGIN, regularPolygon, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';
import { LETTERS } from './polygonFigures';

function twoAngles(first: number, second: number): Figure {
  return {
    points: { a: ORIGIN, b: [1, 0], c: cornerByAngles(ORIGIN, [1, 0], first, second) },
    shapes: ['abc'],
    angles: { bac: `${first}°`, abc: `${second}°`, acb: '?' },
  };
}

const thirdAngle: Kind = {
  id: 'third-angle',
  difficulty: 1,
  printed: [{ id: 'g7e11', figure: twoAngles(48, 77) }],
  write({ between, pick }) {
    const { title, triangle } = pick([
      { title: 'The Fiesta Flag', triangle: 'A flag for a fiesta in Ligao' },
      { title: 'The Corner Garden', triangle: 'A chili garden in Camalig' },
      { title: 'A Slice of Bibingka', triangle: 'A slice of bibingka (rice cake) in Naga' },
    ]);
    const first = between(30, 85);
    const second = between(30, 100);
    const given = first + second;
    const third = 180 - given;
    if (
      third < 25 ||
      second === 90 ||
      [first, second].includes(third) ||
      Math.abs(first - second) < 5
    )
      return;

    return {
      title,
      text: math`${triangle} is a triangle with angles of ${first}° and ${second}°. What is the third angle?`,
      figure: twoAngles(first, second),
      answer: math`${third}°`,
      mistakes: [
        {
          answer: math`${given}°`,
          why: 'This is the sum of the two given angles, which you still need to subtract from 180°.',
        },
        {
          answer: math`${360 - given}°`,
          why: 'You used 360°, but the angles of a triangle add up to 180°.',
        },
        {
          answer: math`${180 - second}°`,
          why: math`You subtracted only ${second}° from 180° and left out the other given angle.`,
        },
        {
          answer: math`${Math.abs(first - second)}°`,
          why: 'You subtracted one given angle from the other, but both must be taken from 180°.',
        },
        {
          answer: math`${90 - first}°`,
          why: math`You subtracted ${first}° from 90°, but that works only in a right triangle.`,
        },
      ],
      hints: [
        'The three angles of any triangle add up to 180°.',
        math`Add ${first}° and ${second}°. How much is missing from 180°?`,
      ],
      steps: [
        'The angles of a triangle add up to 180°.',
        math`The two given angles make ${first}° + ${second}° = ${given}°.`,
        math`The third angle is 180° − ${given}° = ${third}°.`,
      ],
    };
  },
};

const isosceles: Kind = {
  id: 'isosceles',
  difficulty: 3,
  write({ between, pick }) {
    const { title, triangle } = pick([
      { title: 'The Nipa Roof', triangle: 'The front of a nipa roof in Bulan' },
      { title: 'A Tent at Bagasbas', triangle: 'The front of a tent on Bagasbas Beach' },
      { title: 'Drawing Mayon', triangle: 'In a drawing by Rico, Mayon Volcano' },
    ]);
    const top = between(36, 120, 2);
    const base = (180 - top) / 2;

    return {
      title,
      text: math`${triangle} is a triangle with two equal sides. The angle between them is ${top}°. What is the measure of each of the other two angles?`,
      figure: {
        points: { a: ORIGIN, b: [1, 0], c: cornerByAngles(ORIGIN, [1, 0], base, base) },
        shapes: ['abc'],
        equalSides: [['ac', 'bc']],
        angles: { acb: `${top}°`, bac: '?', abc: '?' },
      },
      answer: math`${base}°`,
      mistakes: [
        {
          answer: math`${2 * base}°`,
          why: 'This is the two equal angles together, so you still need to divide by 2.',
        },
        {
          answer: math`${top / 2}°`,
          why: math`You took half of ${top}°, but you need half of what is left of 180°.`,
        },
        top < 85 && {
          answer: math`${180 - 2 * top}°`,
          why: math`You used ${top}° twice, but the equal angles are the other two.`,
        },
        top < 85 && {
          answer: math`${90 - top}°`,
          why: math`You took half of 180° first, but you need to subtract ${top}° before you divide.`,
        },
        {
          answer: math`${(360 - top) / 2}°`,
          why: 'You used 360°, but the angles of a triangle add up to 180°.',
        },
      ],
      hints: [
        'In a triangle, the angles opposite two equal sides are equal.',
        math`Take ${top}° from 180°. The two equal angles share what is left.`,
      ],
      steps: [
        'The angles opposite the two equal sides are equal.',
        math`Together they make 180° − ${top}° = ${2 * base}°.`,
        math`Each one is ${2 * base}° ÷ 2 = ${base}°.`,
      ],
    };
  },
};

const INNER_SHAPES = [
  { name: 'equilateral △ABP', corners: 'ABP', angle: 60, fitsIn: [4, 5, 8, 9, 10] },
  { name: 'square ABPQ', corners: 'ABPQ', angle: 90, fitsIn: [5, 6, 9, 10] },
] as const;

function shapeInside(outer: string, { corners, angle }: (typeof INNER_SHAPES)[number]): Figure {
  const P = towards([1, 0], 180 - angle);
  return {
    points: { ...regularPolygon(outer), P, ...(corners === 'ABPQ' && { Q: [0, 1] }) },
    shapes: [outer],
    shaded: [corners],
    lines: ['PC'],
    angles: { BCP: '?' },
  };
}

const insideAPolygon: Kind = {
  id: 'inside-a-polygon',
  difficulty: 5,
  printed: [{ id: 'g7d08', figure: shapeInside('ABCDE', INNER_SHAPES[0]) }],
  write({ pick }) {
    const { title, polygon } = pick([
      { title: 'The Team Logo', polygon: 'The logo of a team in Sorsogon' },
      { title: 'A Pattern in Clay', polygon: 'A clay plate from Tiwi' },
    ]);
    const inner = pick(INNER_SHAPES);
    const sides = pick(inner.fitsIn);
    const interior = 180 - 360 / sides;
    const between = interior - inner.angle;
    const base = (180 - between) / 2;

    return {
      title,
      text: math`${polygon} is a regular polygon with ${sides} sides. Two of its sides are AB and BC. Inside it is ${inner.name}. A line joins P to C. What is m∠BCP?`,
      figure: shapeInside(`ABC${LETTERS.slice(3, sides)}`, inner),
      answer: math`${base}°`,
      mistakes: [
        { answer: math`${between}°`, why: 'This is m∠PBC, the angle between the two equal sides.' },
        {
          answer: math`${interior / 2}°`,
          why: math`You took half of ${interior}°, but CP does not cut the polygon’s angle in half.`,
        },
        {
          answer: math`${2 * base}°`,
          why: 'This is the two equal angles of △PBC together, so you still need to divide by 2.',
        },
        {
          answer: math`${(180 - interior) / 2}°`,
          why: math`You used ${interior}° for ∠PBC, but ∠ABP takes up part of that angle.`,
        },
        {
          answer: '60°',
          why: 'You took △PBC to be equilateral, but only two of its sides are equal.',
        },
      ],
      hints: [
        'BP and BC are both as long as AB. What kind of triangle is △PBC?',
        math`Each angle of the polygon is ${interior}°. Subtract m∠ABP to find m∠PBC.`,
        'The other two angles of △PBC are equal, and share what is left of 180°.',
      ],
      steps: [
        math`Each angle of the polygon is ${interior}°, and each angle of ${inner.name} is ${inner.angle}°.`,
        math`So m∠PBC = ${interior}° − ${inner.angle}° = ${between}°.`,
        'BP and BC both equal AB, so △PBC has equal angles at P and C.',
        math`So m∠BCP = (180° − ${between}°) ÷ 2 = ${base}°.`,
      ],
    };
  },
};

function halvedAngles(atP: number): Figure {
  const halves = 180 - atP;
  const [halfOfB, halfOfC] = [0.54 * halves, 0.46 * halves];
  return {
    points: {
      A: cornerByAngles(ORIGIN, [1, 0], 2 * halfOfB, 2 * halfOfC),
      B: ORIGIN,
      C: [1, 0],
      P: cornerByAngles(ORIGIN, [1, 0], halfOfB, halfOfC),
    },
    shapes: ['ABC'],
    lines: ['BPC'],
    angles: { BPC: `${atP}°`, BAC: '?' },
    equalAngles: [
      ['ABP', 'PBC'],
      ['ACP', 'PCB'],
    ],
  };
}

const bisectors: Kind = {
  id: 'bisectors',
  difficulty: 5,
  printed: [{ id: 'g7d14', figure: halvedAngles(125) }],
  write({ between, pick }) {
    const { title, place, line } = pick([
      { title: 'Paths in the Park', place: 'A park in Legazpi', line: 'path' },
      { title: 'The Pineapple Field', place: 'A pineapple field in Daet', line: 'ditch' },
    ]);
    const atP = between(108, 137);
    const halves = 180 - atP;
    const atA = 180 - 2 * halves;

    return {
      title,
      text: math`${place} forms △ABC. One straight ${line} cuts ∠B in half, and another cuts ∠C in half. They meet at P inside the triangle. If m∠BPC = ${atP}°, what is m∠A?`,
      figure: halvedAngles(atP),
      answer: math`${atA}°`,
      mistakes: [
        {
          answer: math`${halves}°`,
          why: 'This is the sum of the two half angles at B and C, not the angle at A.',
        },
        {
          answer: math`${atP / 2}°`,
          why: 'You took half of the angle at P, but only the angles at B and C are cut in half.',
        },
        {
          answer: math`${2 * halves}°`,
          why: 'This is m∠B + m∠C, which you still need to subtract from 180°.',
        },
        {
          answer: math`${atA / 2}°`,
          why: 'This is only half of ∠A, because you took the half angles from 90°.',
        },
      ],
      hints: [
        math`Start with △BPC. With ${atP}° at P, what do its other two angles add up to?`,
        'Those two angles are halves of ∠B and ∠C. Double their sum, then use △ABC.',
      ],
      steps: [
        math`In △BPC, the angles at B and C add up to 180° − ${atP}° = ${halves}°.`,
        math`Each of them is half of an angle of △ABC, so m∠B + m∠C = ${2 * halves}°.`,
        math`So m∠A = 180° − ${2 * halves}° = ${atA}°.`,
      ],
    };
  },
};

export const triangleAngles: Skill = {
  id: 'triangle-angles',
  name: 'Angles in a triangle',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [thirdAngle, isosceles, insideAPolygon, bisectors],
};
