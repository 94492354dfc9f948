import type { Figure, Point } from '@/domain/figures/figure';
import { ORIGIN, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { LETTERS } from './polygonFigures';

const threeAngles: Kind = {
  id: 'three-angles',
  difficulty: 1,
  write({ between, pick }) {
    const { title, meet } = pick([
      {
        title: 'Where Three Roads Meet',
        meet: 'Three straight roads in Sipocot meet at one point',
      },
      {
        title: 'Sharing a Pili Tart',
        meet: 'Three straight cuts meet at the center of a pili tart',
      },
    ]);
    const [first, second] = [between(60, 165, 5), between(60, 165, 5)];
    const given = first + second;
    const third = 360 - given;
    if (third < 60 || third > 165 || new Set([first, second, third]).size < 3) return;

    return {
      title,
      text: math`${meet} and make three angles around it. Two of the angles are ${first}° and ${second}°. What is the third angle?`,
      figure: {
        points: { o: ORIGIN, a: [1, 0], b: towards(ORIGIN, first), c: towards(ORIGIN, given) },
        lines: ['aob', 'oc'],
        angles: { aob: `${first}°`, boc: `${second}°`, coa: '?' },
      },
      answer: math`${third}°`,
      mistakes: [
        {
          answer: math`${given}°`,
          why: 'This is the sum of the two given angles, which you still need to subtract from 360°.',
        },
        {
          answer: math`${given - 180}°`,
          why: 'You used 180°, but the angles around a point add up to 360°.',
        },
        {
          answer: math`${360 - first}°`,
          why: math`You subtracted only ${first}° from 360° and left out the other given angle.`,
        },
        {
          answer: math`${180 - second}°`,
          why: math`You subtracted ${second}° from 180°, but no two of these angles make a straight line.`,
        },
        { answer: '120°', why: 'You divided 360° by 3, but these three angles are not equal.' },
      ],
      hints: [
        'The angles around a point make one full turn, which is 360°.',
        math`Add ${first}° and ${second}°. How much is missing from 360°?`,
      ],
      steps: [
        'The angles around a point add up to 360°.',
        math`The two given angles make ${first}° + ${second}° = ${given}°.`,
        math`The third angle is 360° − ${given}° = ${third}°.`,
      ],
    };
  },
};

/** Two tiles that share the side ab. The third is only named, in the gap at a. */
function twoTiles(first: number, second: number): Figure {
  const points: Record<string, Point> = { a: ORIGIN, b: [0, 1] };
  const shapes: string[] = [];
  for (const turn of [360 / first, -360 / second]) {
    const used = Object.keys(points).length;
    const letters = LETTERS.slice(used, used + Math.abs(360 / turn) - 2);
    let corner: Point = [0, 1];
    for (const [index, letter] of [...letters].entries()) {
      corner = towards(corner, 90 + (index + 1) * turn);
      points[letter] = corner;
    }
    shapes.push(`ab${letters}`);
  }
  const [left = '', right = ''] = shapes.map((shape) => shape.slice(-1));
  return { points, shapes, dots: { a: '' }, angles: { [`${left}a${right}`]: 'third tile' } };
}

/** The sides of two tiles, and of the one that fits beside them. */
const FITTING_TILES = [
  [3, 8, 24],
  [3, 9, 18],
  [3, 10, 15],
  [3, 15, 10],
  [3, 18, 9],
  [4, 5, 20],
  [4, 6, 12],
  [4, 12, 6],
  [4, 20, 5],
  [5, 5, 10],
] as const;

const threeTiles: Kind = {
  id: 'three-tiles',
  difficulty: 5,
  printed: [{ id: 'g7d02', figure: twoTiles(4, 5) }],
  write({ pick }) {
    const { title, place } = pick([
      { title: 'The Plaza Mosaic', place: 'In a mosaic in a plaza in Legazpi' },
      { title: 'Clay Tiles on a Wall', place: 'On the wall of a pottery shop in Tiwi' },
    ]);
    const [first, second, third] = pick(FITTING_TILES);
    const [firstAngle, secondAngle] = [180 - 360 / first, 180 - 360 / second];
    const gap = 360 - firstAngle - secondAngle;
    const exterior = 180 - gap;

    return {
      title,
      text: math`${place}, the corners of three tiles meet at one point with no gap or overlap. Each tile is a regular polygon. One has ${first} sides and another has ${second} sides. How many sides does the third tile have?`,
      figure: twoTiles(first, second),
      answer: math`${third}`,
      mistakes: [
        {
          answer: math`${exterior}`,
          why: 'This is the third tile’s exterior angle in degrees, not its number of sides.',
        },
        isWhole(third / 2) && {
          answer: math`${third / 2}`,
          why: 'You divided 180° by the exterior angle, but the exterior angles add up to 360°.',
        },
        {
          answer: math`${third + 2}`,
          why: 'You added 2 at the end, but 360° divided by the exterior angle already gives the sides.',
        },
        {
          answer: math`${third - 2}`,
          why: 'This is the number of triangles in the third tile, which has 2 more sides than that.',
        },
      ],
      hints: [
        'The three corners fill the 360° around the point. Find the interior angle of each known tile.',
        math`Those angles are ${firstAngle}° and ${secondAngle}°. What is left for the third tile?`,
        'Find the third tile’s exterior angle, and see how many of those make 360°.',
      ],
      steps: [
        math`The first two tiles have interior angles of ${firstAngle}° and ${secondAngle}°.`,
        math`Angles around a point add up to 360°, so the third is 360° − ${firstAngle}° − ${secondAngle}° = ${gap}°.`,
        math`Its exterior angle is 180° − ${gap}° = ${exterior}°.`,
        math`The third tile has 360 ÷ ${exterior} = ${third} sides.`,
      ],
    };
  },
};

export const anglesAtAPoint: Skill = {
  id: 'angles-at-a-point',
  name: 'Angles around a point',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [threeAngles, threeTiles],
};
