import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, tan } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import {
  allRatios,
  clearOf,
  FRIENDLY_TANGENTS,
  giveTableValues,
  rounded,
  tableValue,
  tenths,
} from '../writing/trig';
import { rightTriangle } from './rightTriangle';

const TALL_THINGS = [
  { title: 'The Coconut Palm', place: 'a coconut palm in Bacacay', thing: 'palm', most: 28 },
  { title: 'The Bell Tower', place: 'a bell tower in Camarines Sur', thing: 'tower', most: 35 },
  { title: 'The School Flagpole', place: 'a flagpole in Sorsogon', thing: 'flagpole', most: 18 },
];

/** The eyes are drawn too high, so that their height has room for its label. */
function fromEyeLevel(distance: number, eyes: number, angle: number): Figure {
  return {
    points: { f: ORIGIN, g: [4, 0], e: [0, 0.9], l: [4, 0.9], t: [4, 3.6] },
    lines: ['efgt', 'et'],
    dashed: ['el'],
    rightAngles: ['fgt'],
    sides: { fg: `${distance} m`, fe: `${eyes} m`, gt: '?' },
    angles: { let: `${angle}°` },
    isSketch: true,
  };
}

function fromTwoPoints(far: number, near: number, walked: number): Figure {
  return {
    points: { a: [-1 / tan(far), 0], b: [-1 / tan(near), 0], f: ORIGIN, t: [0, 1] },
    shapes: ['aft'],
    lines: ['bt'],
    rightAngles: ['aft'],
    sides: { ab: `${walked} m`, ft: '?' },
    angles: { fat: `${far}°`, fbt: `${near}°` },
  };
}

const fromGround: Kind = {
  id: 'from-ground',
  difficulty: 1,
  write({ between, pick }) {
    const { title, place, thing, most } = pick(TALL_THINGS);
    const distance = between(10, 50, 5);
    const angle = between(22, 62);
    const tangent = tableValue('tan', angle);
    const height = distance * tangent;
    if (angle === 45 || !isWhole(height * 10) || height < 8 || height > most) return;

    return {
      title,
      text: math`A point on level ground is ${distance} m from the foot of ${place}. From there, the angle of elevation to its top is ${angle}°. About how tall is the ${thing}? ${giveTableValues(...allRatios(angle))}`,
      figure: rightTriangle(angle, `${angle}°`, { ac: `${distance} m`, bc: '?' }),
      answer: `${tenths(height)} m`,
      mistakes: clearOf(height, [
        {
          answer: `${tenths(distance * tableValue('sin', angle))} m`,
          why: math`You used sine, but ${distance} m is the adjacent side, not the hypotenuse.`,
        },
        {
          answer: `${tenths(distance * tableValue('cos', angle))} m`,
          why: 'You used cosine, but cosine does not use the opposite side, which is the height.',
        },
        {
          answer: `${tenths(distance / tangent)} m`,
          why: 'You divided by the tangent, but the height is the distance times the tangent.',
        },
        {
          answer: `${tenths(distance / tableValue('cos', angle))} m`,
          why: 'This is the slanting distance from the point to the top, not the height.',
        },
      ]),
      hints: [
        'The height is opposite the angle, and the ground is adjacent to it. Which ratio links those two?',
        math`Here tan ${angle}° is the height divided by ${distance}.`,
      ],
      steps: [
        math`The ${distance} m is adjacent to the angle, and the height is opposite it.`,
        math`So the height is ${distance} × tan ${angle}°.`,
        math`The ${thing} is about ${distance} × ${tangent} = ${tenths(height)} m tall.`,
      ],
    };
  },
};

const fromEyes: Kind = {
  id: 'from-eyes',
  difficulty: 3,
  printed: [{ id: 'g10a01', figure: fromEyeLevel(20, 1.5, 40) }],
  write({ between, pick }) {
    const { title, place, thing, most } = pick(TALL_THINGS);
    const name = pick(['Ana', 'Joy', 'Mila']);
    const distance = between(10, 40, 5);
    const eyes = between(13, 16) / 10;
    const angle = between(22, 58);
    const tangent = tableValue('tan', angle);
    const above = distance * tangent;
    const height = above + eyes;
    if (angle === 45 || !isWhole(above * 10) || height < 8 || height > most) return;

    return {
      title,
      text: math`${name} stands on level ground ${distance} m from ${place}. Her eyes are ${eyes} m above the ground. She sees the top at an angle of elevation of ${angle}°. About how tall is the ${thing}? ${giveTableValues(...allRatios(angle))}`,
      figure: fromEyeLevel(distance, eyes, angle),
      answer: `${tenths(height)} m`,
      mistakes: clearOf(height, [
        {
          answer: `${tenths(above)} m`,
          why: 'This is the height above her eyes, so add the height of her eyes.',
        },
        {
          answer: `${tenths(above - eyes)} m`,
          why: 'You subtracted the height of her eyes, but you need to add it.',
        },
        {
          answer: `${tenths(distance * tableValue('sin', angle) + eyes)} m`,
          why: math`You used sine, but ${distance} m is the adjacent side, not the hypotenuse.`,
        },
        {
          answer: `${tenths(distance / tangent + eyes)} m`,
          why: 'You divided by the tangent, but the opposite side is the distance times the tangent.',
        },
        {
          answer: `${tenths(distance / tableValue('cos', angle))} m`,
          why: 'This is the slanting distance from her eyes to the top, not the height.',
        },
      ]),
      hints: [
        'The right triangle starts at her eyes, not at the ground.',
        math`The part above her eyes is ${distance} × tan ${angle}°. What part of the ${thing} is left?`,
      ],
      steps: [
        math`The ${distance} m is adjacent to the angle, and the height above her eyes is opposite it.`,
        math`That height is ${distance} × tan ${angle}° ≈ ${distance} × ${tangent} = ${above} m.`,
        math`The ${thing} is about ${above} + ${eyes} = ${tenths(height)} m tall.`,
      ],
    };
  },
};

const twoPoints: Kind = {
  id: 'two-points',
  difficulty: 5,
  printed: [{ id: 'g10d01', figure: fromTwoPoints(22, 35, 60) }],
  write({ between, pick }) {
    const { title, ground, top, thing } = pick([
      {
        title: 'The Phone Tower',
        ground: 'level ground in Ligao',
        top: 'a phone tower',
        thing: 'tower',
      },
      {
        title: 'The Limestone Cliff',
        ground: 'a level beach in Caramoan',
        top: 'an upright cliff',
        thing: 'cliff',
      },
    ]);
    const far = pick(FRIENDLY_TANGENTS);
    const near = pick(FRIENDLY_TANGENTS);
    const farTangent = tableValue('tan', far);
    const nearTangent = tableValue('tan', near);
    const nearer = between(12, 120, 2);
    const height = rounded(nearer * nearTangent, 2);
    const walked = rounded(height / farTangent - nearer, 4);
    if (!isWhole(walked) || walked < nearer / 2 || walked > 120 || walked === height) return;
    if (height < 20 || height > 90) return;

    return {
      title,
      text: math`From a point on ${ground}, the angle of elevation to the top of ${top} is ${far}°. From a point ${walked} m nearer to the ${thing}, it is ${near}°. About how tall is the ${thing}? ${giveTableValues(['tan', far], ['tan', near])}`,
      figure: fromTwoPoints(far, near, walked),
      answer: math`${height} m`,
      mistakes: clearOf(height, [
        {
          answer: math`${walked * farTangent} m`,
          why: math`You used ${walked} m as the distance from the first point to the ${thing}, but it is between the two points.`,
        },
        {
          answer: math`${walked * nearTangent} m`,
          why: math`You used ${walked} m as the distance from the second point to the ${thing}, but that distance is unknown.`,
        },
        {
          answer: math`${nearer} m`,
          why: `This is the distance from the second point to the ${thing}, not the height.`,
        },
        {
          answer: math`${nearer + walked} m`,
          why: `This is the distance from the first point to the ${thing}, not the height.`,
        },
      ]),
      hints: [
        'Two right triangles share the same height. Write that height in two ways.',
        math`Call the nearer distance x. Then the farther distance is x + ${walked}.`,
        math`Solve ${nearTangent}x = ${farTangent}(x + ${walked}), and then use x to find the height.`,
      ],
      steps: [
        math`Call the nearer distance x. From that point, the height is ${nearTangent}x.`,
        math`From the first point, the height is ${farTangent}(x + ${walked}).`,
        math`So ${nearTangent}x = ${farTangent}x + ${farTangent * walked}, which gives x = ${nearer}.`,
        math`The ${thing} is about ${nearTangent} × ${nearer} = ${height} m tall.`,
      ],
    };
  },
};

export const elevation: Skill = {
  id: 'elevation',
  name: 'Angles of elevation',
  grade: 10,
  topic: 'trigonometry',
  kinds: [fromGround, fromEyes, twoPoints],
};
