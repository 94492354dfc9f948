import type { Figure } from '@/domain/figures/figure';
import { cornerByAngles, ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';
import { evenPolygon, LETTERS, polygonWith } from './polygonFigures';

function withEqualSides(angles: number[]): Figure {
  const corners = LETTERS.slice(0, angles.length);
  const sides = [...corners].map((corner, index) => `${corners.at(index - 1) ?? ''}${corner}`);
  const labels = angles.map((angle) => `${angle}°`);
  return { ...polygonWith(angles, labels), equalSides: [sides] };
}

/** An arrowhead. Its fourth angle is too wide for an arc. */
function arrowhead(tip: number, wing: number): Figure {
  const slope = (180 - tip) / 2;
  return {
    points: {
      a: ORIGIN,
      b: cornerByAngles(ORIGIN, [1, 0], slope, slope),
      c: [1, 0],
      d: cornerByAngles(ORIGIN, [1, 0], slope - wing, slope - wing),
    },
    shapes: ['abcd'],
    angles: { abc: `${tip}°`, bad: `${wing}°`, bcd: `${wing}°` },
  };
}

const TILES = [
  { title: 'The Clay Coaster', maker: 'A potter in Tiwi makes a coaster' },
  { title: 'A Piece of Capiz', maker: 'A lantern maker in Naga cuts a piece of capiz shell' },
  { title: 'The Costume Patch', maker: 'A dancer in Legazpi sews a patch' },
];

const NO_REFLEX_ANGLE = 'A polygon is non-convex only if it has an angle greater than 180°.';
const NEVER_BOTH = 'A regular polygon is always convex, so no polygon fits both of these words.';

const convexOrRegular: Kind = {
  id: 'convex-regular',
  difficulty: 1,
  printed: [{ id: 'g7e05', figure: withEqualSides([70, 110, 70, 110]) }],
  write({ between, pick }) {
    const { title, maker } = pick(TILES);
    const acute = between(50, 80);
    const sides = pick([3, 4, 5, 6, 8]);
    const each = 180 - 360 / sides;
    const [tip, wing] = [between(50, 80, 2), between(25, 35)];
    const reflex = 360 - tip - 2 * wing;

    const rhombus = {
      facts: math`4 equal sides. Its interior angles are ${acute}°, ${180 - acute}°, ${acute}° and ${180 - acute}°`,
      figure: withEqualSides([acute, 180 - acute, acute, 180 - acute]),
      answer: 'Convex and irregular',
      mistakes: [
        {
          answer: 'Convex and regular',
          why: 'Equal sides are not enough, because a regular polygon also needs equal angles.',
        },
        { answer: 'Non-convex and irregular', why: NO_REFLEX_ANGLE },
      ],
      steps: [
        'Every interior angle is less than 180°, so the shape is convex.',
        'A regular polygon has equal sides and equal angles, but these angles are not all equal.',
      ],
    };
    const regular = {
      facts: math`${sides} equal sides. Each of its interior angles is ${each}°`,
      figure: withEqualSides(Array<number>(sides).fill(each)),
      answer: 'Convex and regular',
      mistakes: [
        {
          answer: 'Convex and irregular',
          why: 'All the sides are equal and so are all the angles, which makes a polygon regular.',
        },
        { answer: 'Non-convex and irregular', why: NO_REFLEX_ANGLE },
      ],
      steps: [
        'Every interior angle is less than 180°, so the shape is convex.',
        'Its sides are all equal and its angles are all equal, so it is regular.',
      ],
    };
    const dented = {
      facts: math`4 sides. Its interior angles are ${wing}°, ${tip}°, ${wing}° and ${reflex}°`,
      figure: arrowhead(tip, wing),
      answer: 'Non-convex and irregular',
      mistakes: [
        {
          answer: 'Convex and irregular',
          why: math`In a convex polygon every angle is less than 180°, but this one has an angle of ${reflex}°.`,
        },
        {
          answer: 'Convex and regular',
          why: 'Two equal angles are not enough, because a regular polygon needs all its angles equal.',
        },
      ],
      steps: [
        math`The angle of ${reflex}° is greater than 180°, so the shape is non-convex.`,
        'Its angles are not all equal, so it is irregular.',
      ],
    };
    const { facts, figure, answer, mistakes, steps } = pick([rhombus, regular, dented]);

    return {
      title,
      text: `${maker} with ${facts}. Which words describe its shape?`,
      figure,
      answer,
      mistakes: [...mistakes, { answer: 'Non-convex and regular', why: NEVER_BOTH }],
      hints: [
        'A polygon is convex when every interior angle is less than 180°. Check each angle.',
        'A polygon is regular when all its sides are equal and all its angles are equal too.',
      ],
      steps: [...steps, `The shape is ${answer.toLowerCase()}.`],
    };
  },
};

function posts(count: number): Figure {
  const polygon = evenPolygon(count);
  const dots = Object.keys(polygon.points).map((corner): [string, string] => [corner, '']);
  return { ...polygon, dots: Object.fromEntries(dots) };
}

const diagonals: Kind = {
  id: 'diagonals',
  difficulty: 3,
  printed: [{ id: 'g7a10', figure: posts(7) }],
  write({ between, pick }) {
    const { title, setting, corner } = pick([
      { title: 'String Art', setting: 'On an art board in Goa', corner: 'nail' },
      { title: 'Lights Over the Plaza', setting: 'In a plaza in Iriga', corner: 'pole' },
      { title: 'A Trellis for Ampalaya', setting: 'In a garden in Ocampo', corner: 'stake' },
    ]);
    const corners = between(6, 18);
    const fromEach = corners - 3;
    const ends = corners * fromEach;

    return {
      title,
      text: math`${setting}, ${corners} ${corner}s stand at the corners of a convex polygon. One string is tied along every diagonal. How many strings are there?`,
      figure: posts(corners),
      answer: math`${ends / 2}`,
      mistakes: [
        { answer: math`${ends}`, why: 'You counted each diagonal twice, once from each end.' },
        {
          answer: math`${ends / 2 + corners}`,
          why: 'You counted the sides too, but a side is not a diagonal.',
        },
        {
          answer: math`${corners * (corners - 1)}`,
          why: math`You joined each ${corner} to all ${corners - 1} others, which includes the sides and counts every string twice.`,
        },
        { answer: math`${fromEach}`, why: `You counted the diagonals from only one ${corner}.` },
        { answer: math`${corners}`, why: 'This is the number of sides, not of diagonals.' },
      ],
      hints: [
        `A diagonal joins two corners that are not neighbors. How many start at one ${corner}?`,
        math`Each of the ${corners} ${corner}s has ${fromEach} diagonals. Take care not to count a string from both ends.`,
      ],
      steps: [
        math`A ${corner} has no diagonal to itself or its two neighbors, so it has ${corners} − 3 = ${fromEach} diagonals.`,
        math`That makes ${corners} × ${fromEach} = ${ends} ends, and each string has 2 ends.`,
        math`There are ${ends} ÷ 2 = ${ends / 2} strings.`,
      ],
    };
  },
};

export const describingPolygons: Skill = {
  id: 'describing-polygons',
  name: 'Describing polygons',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [convexOrRegular, diagonals],
};
