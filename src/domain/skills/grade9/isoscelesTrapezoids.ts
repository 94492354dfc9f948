import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { polynomial } from '../writing/algebra';
import { isWhole, math, plus } from '../writing/notation';

function withDiagonals(first: string, second: number): Figure {
  return {
    points: { A: [0, 0], B: [10, 0], C: [8, 6], D: [2, 6] },
    shapes: ['ABCD'],
    lines: ['AC', 'BD'],
    sides: { AC: first, BD: `${second}` },
    equalSides: [['AD', 'BC']],
    isSketch: true,
  };
}

const equalDiagonals: Kind = {
  id: 'equal-diagonals',
  difficulty: 1,
  printed: [{ id: 'g9e14', figure: withDiagonals('3x − 6', 24) }],
  write({ between, signed, pick }) {
    const { title, shape, braces } = pick([
      { title: 'The Stage Backdrop', shape: 'A stage backdrop in Sorsogon City', braces: 'Ropes' },
      { title: 'The Lampshade', shape: 'One side of an abaca lampshade', braces: 'Threads' },
      { title: 'The Footbridge Frame', shape: 'The side of a footbridge in Bato', braces: 'Bars' },
    ]);
    const x = between(4, 16);
    const times = between(2, 6);
    const constant = times * signed(5, 2);
    const diagonal = times * x + constant;
    if (diagonal < 12 || [times, Math.abs(constant), diagonal].includes(x)) return;

    const first = polynomial(times, constant);
    const ifHalved = (diagonal / 2 - constant) / times;
    const ifUnchanged = (diagonal + constant) / times;
    return {
      title,
      text: math`${shape} is isosceles trapezoid ABCD. ${braces} run along its diagonals, with AC = ${first} and BD = ${diagonal}. What is x?`,
      figure: withDiagonals(first, diagonal),
      answer: math`${x}`,
      mistakes: [
        ifUnchanged > 0 && {
          answer: math`${ifUnchanged}`,
          why: math`You moved the ${Math.abs(constant)} to the other side of the equation without changing its sign.`,
        },
        {
          answer: math`${(2 * diagonal - constant) / times}`,
          why: 'You made AC twice as long as BD, but the diagonals are equal.',
        },
        ifHalved > 0 && {
          answer: math`${ifHalved}`,
          why: 'You made AC half as long as BD, but the diagonals are equal.',
        },
        {
          answer: math`${times * x}`,
          why: math`This is the value of ${times}x, which you still need to divide by ${times}.`,
        },
        {
          answer: math`${diagonal / times}`,
          why: math`You divided ${diagonal} by ${times} and left out the ${Math.abs(constant)}.`,
        },
      ],
      hints: [
        'The diagonals of an isosceles trapezoid are equal.',
        math`Solve ${first} = ${diagonal}. Start by getting ${times}x alone.`,
      ],
      steps: [
        math`The diagonals of an isosceles trapezoid are equal, so ${first} = ${diagonal}.`,
        math`Then ${times}x = ${diagonal} ${plus(-constant)} = ${times * x}.`,
        math`Divide by ${times} to get x = ${x}.`,
      ],
    };
  },
};

function fourSides(top: number, bottom: number, leg: number, unit: string): Figure {
  const overhang = (bottom - top) / 2;
  const height = Math.sqrt(leg ** 2 - overhang ** 2);
  return {
    points: { a: [0, 0], b: [bottom, 0], c: [bottom - overhang, height], d: [overhang, height] },
    shapes: ['abcd'],
    sides: {
      ab: `${bottom} ${unit}`,
      bc: `${leg} ${unit}`,
      cd: `${top} ${unit}`,
      da: `${leg} ${unit}`,
    },
  };
}

const area: Kind = {
  id: 'area',
  difficulty: 3,
  printed: [{ id: 'g9a12', figure: fourSides(8, 18, 13, 'feet') }],
  write({ between, pick }) {
    const { title, shape, unit } = pick([
      { title: 'The Pili Nut Sign', shape: 'A sign at a pili nut stall in Sorsogon', unit: 'cm' },
      { title: 'The Beach Lot', shape: 'A beach lot in Gubat', unit: 'm' },
      { title: 'The Paper Boat', shape: 'A paper boat on a Peñafrancia poster', unit: 'cm' },
    ]);
    const overhang = between(3, 15);
    const height = between(4, 20);
    const leg = Math.hypot(overhang, height);
    const top = between(4, 24);
    const bottom = top + 2 * overhang;
    if (!isWhole(leg) || bottom > 3 * height || height > 3 * top) return;

    const average = (top + bottom) / 2;
    return {
      title,
      text: math`${shape} is an isosceles trapezoid. Its bases are ${top} ${unit} and ${bottom} ${unit}, and each leg is ${leg} ${unit}. What is its area?`,
      figure: fourSides(top, bottom, leg, unit),
      answer: math`${average * height} ${unit}²`,
      mistakes: [
        {
          answer: math`${average * leg} ${unit}²`,
          why: 'You used the slanted leg as the height, but the height is perpendicular to the bases.',
        },
        {
          answer: math`${2 * average * height} ${unit}²`,
          why: 'You multiplied the height by the sum of the bases but did not take half.',
        },
        {
          answer: math`${bottom * height} ${unit}²`,
          why: 'You used only the longer base, as if the shape were a rectangle.',
        },
        {
          answer: math`${top * height} ${unit}²`,
          why: 'You found the rectangle in the middle but left out the triangle at each end.',
        },
        {
          answer: math`${average * overhang} ${unit}²`,
          why: math`You used ${overhang} ${unit} as the height, but that is how far the longer base sticks out.`,
        },
      ],
      hints: [
        'You need the height. Draw it from each end of the shorter base, to cut off two equal right triangles.',
        math`Each triangle has a hypotenuse of ${leg} ${unit}. Its base is half of the difference between ${bottom} and ${top}.`,
        'The area of a trapezoid is the average of its bases times its height.',
      ],
      steps: [
        math`The longer base sticks out (${bottom} − ${top}) ÷ 2 = ${overhang} ${unit} at each end.`,
        math`The height is √(${leg}² − ${overhang}²) = √${height ** 2} = ${height} ${unit}.`,
        math`The area is (${top} + ${bottom}) ÷ 2 × ${height} = ${average * height} ${unit}².`,
      ],
    };
  },
};

export const isoscelesTrapezoids: Skill = {
  id: 'isosceles-trapezoids',
  name: 'Isosceles trapezoids',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [equalDiagonals, area],
};
