import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, regularPolygon, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { LETTERS, partOfPolygon } from './polygonFigures';

/** Regular polygons whose angles are whole or half degrees. */
const SIDES = [5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 30, 36, 40, 45, 60];

const SHAPES = [
  { title: 'A Lantern in Pili', shape: 'A Christmas lantern in Pili' },
  { title: 'The Shell Mirror', shape: 'A mirror with a shell frame from Sorsogon' },
  { title: 'The Karagumoy Mat', shape: 'A karagumoy mat from Bacacay' },
];

function exteriorMarked(sides: number): Figure {
  if (sides > 12) return partOfPolygon(40, { lines: ['bcd', 'cx'], angles: { xcd: '?' } });
  const corners = LETTERS.slice(0, sides);
  return {
    points: { ...regularPolygon(corners), x: [2.3, 0] },
    shapes: [corners],
    dashed: ['bx'],
    angles: { xbc: '?' },
  };
}

const exteriorAngle: Kind = {
  id: 'exterior-angle',
  difficulty: 1,
  printed: [{ id: 'g7e07', figure: exteriorMarked(8) }],
  write({ pick }) {
    const { title, shape } = pick(SHAPES);
    const sides = pick(SIDES);
    const exterior = 360 / sides;

    return {
      title,
      text: math`${shape} is a regular polygon with ${sides} sides. What is the measure of each exterior angle?`,
      figure: exteriorMarked(sides),
      answer: math`${exterior}°`,
      mistakes: [
        {
          answer: math`${180 - exterior}°`,
          why: 'This is each interior angle, not each exterior angle.',
        },
        {
          answer: math`${180 / sides}°`,
          why: math`You divided 180° by ${sides}, but the exterior angles add up to 360°.`,
        },
        {
          answer: math`${360 / (sides - 2)}°`,
          why: math`You divided by ${sides} − 2, but there is one exterior angle at each of the ${sides} corners.`,
        },
        { answer: '360°', why: 'This is the sum of all the exterior angles, not just one.' },
        {
          answer: math`${sides}°`,
          why: 'This is the number of exterior angles, not the size of each one.',
        },
      ],
      hints: [
        'A walk all the way around a polygon is one full turn, so its exterior angles add up to 360°.',
        math`This polygon has ${sides} equal exterior angles. Share 360° among them.`,
      ],
      steps: [
        'The exterior angles of a convex polygon add up to 360°.',
        'In a regular polygon, they are all equal.',
        math`Each exterior angle is 360° ÷ ${sides} = ${exterior}°.`,
      ],
    };
  },
};

function interiorMarked(interior: number): Figure {
  return partOfPolygon(40, { angles: { bcd: `${interior}°` } });
}

const countSides: Kind = {
  id: 'count-sides',
  difficulty: 3,
  printed: [{ id: 'g7a06', figure: interiorMarked(150) }],
  write({ pick }) {
    const { title, shape } = pick(SHAPES);
    const sides = pick(SIDES);
    const exterior = 360 / sides;
    const interior = 180 - exterior;

    return {
      title,
      text: math`${shape} is a regular polygon. Each interior angle is ${interior}°. How many sides does it have?`,
      figure: interiorMarked(interior),
      answer: math`${sides}`,
      mistakes: [
        isWhole(exterior) && {
          answer: math`${exterior}`,
          why: 'This is the exterior angle in degrees, which you still need to divide into 360°.',
        },
        isWhole(sides / 2) && {
          answer: math`${sides / 2}`,
          why: 'You used 180° for the sum of the exterior angles, but that sum is 360°.',
        },
        {
          answer: math`${sides + 2}`,
          why: 'You added 2, but the number of exterior angles already equals the number of sides.',
        },
        {
          answer: math`${sides - 2}`,
          why: 'This is the number of triangles in the polygon, which has 2 more sides than that.',
        },
      ],
      hints: [
        'The exterior angles of a regular polygon are equal, and they add up to 360°.',
        math`One exterior angle is 180° − ${interior}°. How many of those make 360°?`,
      ],
      steps: [
        math`Each exterior angle is 180° − ${interior}° = ${exterior}°.`,
        'The exterior angles add up to 360°.',
        math`The polygon has 360 ÷ ${exterior} = ${sides} sides.`,
      ],
    };
  },
};

function differenceMarked(difference: number): Figure {
  const angles = { xcd: 'x°', bcd: `(x + ${difference})°` };
  return partOfPolygon(45, { lines: ['bcd', 'cx'], angles });
}

const fromDifference: Kind = {
  id: 'from-difference',
  difficulty: 5,
  printed: [{ id: 'g7d06', figure: differenceMarked(100) }],
  write({ pick }) {
    const { title, shape } = pick(SHAPES);
    const sides = pick(SIDES);
    const exterior = 360 / sides;
    const interior = 180 - exterior;
    const difference = interior - exterior;
    const sum = sides * interior;

    return {
      title,
      text: math`${shape} is a regular polygon. Each interior angle is ${difference}° more than each exterior angle. What is the sum of the interior angles?`,
      figure: differenceMarked(difference),
      answer: math`${sum}°`,
      mistakes: [
        {
          answer: math`${sides * difference}°`,
          why: math`You multiplied ${sides} by ${difference}°, but that is the difference between the angles, not each interior angle.`,
        },
        { answer: math`${interior}°`, why: 'This is one interior angle, not the sum of them all.' },
        {
          answer: math`${(sides - 2) * interior}°`,
          why: math`You multiplied ${interior}° by ${sides} − 2, but the polygon has ${sides} interior angles.`,
        },
        {
          answer: math`${sides * 180}°`,
          why: 'You counted 180° at each corner, which includes the exterior angles too.',
        },
        {
          answer: math`${sides * 180 - 180}°`,
          why: 'You used n − 1 triangles, but a polygon with n sides splits into n − 2 triangles.',
        },
      ],
      hints: [
        'An interior angle and the exterior angle next to it add up to 180°.',
        math`Call the exterior angle x, and solve x + (x + ${difference}) = 180.`,
        'Divide 360° by the exterior angle to find how many corners there are.',
      ],
      steps: [
        math`Call the exterior angle x. The two angles form a linear pair, so x + (x + ${difference}) = 180.`,
        math`So the exterior angle is ${exterior}° and the interior angle is ${interior}°.`,
        math`The polygon has 360 ÷ ${exterior} = ${sides} sides.`,
        math`The sum is ${sides} × ${interior}° = ${sum}°.`,
      ],
    };
  },
};

function twoCorners(larger: number): Figure {
  return {
    points: {
      a: towards(ORIGIN, 215),
      b: ORIGIN,
      c: towards(ORIGIN, -35),
      d: towards([2.3, 0], 198),
      e: [2.3, 0],
      f: towards([2.3, 0], -18),
    },
    lines: ['abc', 'def'],
    angles: { abc: 'y°', def: `(y + ${larger})°` },
    isSketch: true,
  };
}

const twoPolygons: Kind = {
  id: 'two-polygons',
  difficulty: 5,
  printed: [{ id: 'g7d12', figure: twoCorners(20) }],
  write({ between, pick }) {
    const { title, maker, thing } = pick([
      { title: 'Two Table Tops', maker: 'A carpenter in Naga', thing: 'table top' },
      { title: 'Two Abaca Rugs', maker: 'A weaver in Daraga', thing: 'rug' },
    ]);
    const times = between(2, 6);
    const first = between(3, 20);
    const second = times * first;
    const [firstExterior, secondExterior] = [360 / first, 360 / second];
    const larger = firstExterior - secondExterior;
    if (second > 60 || !isWhole(2 * firstExterior, 2 * secondExterior)) return;

    const { asked, sides, exterior, other, otherSides } = pick([
      {
        asked: 'first',
        sides: first,
        exterior: firstExterior,
        other: 'second',
        otherSides: second,
      },
      {
        asked: 'second',
        sides: second,
        exterior: secondExterior,
        other: 'first',
        otherSides: first,
      },
    ]);
    if (sides === times || sides === larger) return;

    return {
      title,
      text: math`${maker} makes two ${thing}s. Both are regular polygons. The second has ${times} times as many sides as the first. An interior angle of the second is ${larger}° larger than an interior angle of the first. How many sides does the ${asked} ${thing} have?`,
      figure: twoCorners(larger),
      answer: math`${sides}`,
      mistakes: [
        {
          answer: math`${otherSides}`,
          why: `This is the number of sides of the ${other} ${thing}.`,
        },
        isWhole(360 / larger) && {
          answer: math`${360 / larger}`,
          why: math`You used ${larger}° as an exterior angle, but it is the difference between the exterior angles.`,
        },
        isWhole(exterior) && {
          answer: math`${exterior}`,
          why: 'This is its exterior angle in degrees, which you still need to divide into 360°.',
        },
        isWhole(sides / 2) &&
          sides > 4 && {
            answer: math`${sides / 2}`,
            why: 'You used 180° for the sum of the exterior angles, but that sum is 360°.',
          },
        {
          answer: math`${sides + 2}`,
          why: 'You added 2 at the end, but 360° divided by the exterior angle already gives the sides.',
        },
      ],
      hints: [
        'Work with exterior angles. When an interior angle grows, its exterior angle shrinks by as much.',
        math`Call the second exterior angle x. The first is then ${times}x, and they differ by ${larger}°.`,
        'The number of sides is 360° divided by the exterior angle.',
      ],
      steps: [
        math`An interior angle that is ${larger}° larger has an exterior angle that is ${larger}° smaller.`,
        math`With ${times} times as many sides, the second exterior angle is 1/${times} of the first.`,
        math`Call the second exterior angle x. Then ${times}x − x = ${larger}°, so x = ${secondExterior}° and ${times}x = ${firstExterior}°.`,
        math`The ${asked} ${thing} has 360 ÷ ${exterior} = ${sides} sides.`,
      ],
    };
  },
};

export const regularPolygons: Skill = {
  id: 'regular-polygons',
  name: 'Regular polygons',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [exteriorAngle, countSides, fromDifference, twoPolygons],
};
