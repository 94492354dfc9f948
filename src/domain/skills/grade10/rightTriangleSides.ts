import type { Figure } from '@/domain/figures/figure';
import { direction, ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { article, fraction, isWhole, math } from '../writing/notation';
import { allRatios, clearOf, giveTableValues, rounded, tableValue, tenths } from '../writing/trig';
import { rightTriangle } from './rightTriangle';

const UPRIGHT = {
  leg: 'height',
  side: 'bc',
  place: 'opposite',
  ratio: 'sin',
  name: 'sine',
} as const;

const LEVEL = {
  leg: 'horizontal distance',
  side: 'ac',
  place: 'adjacent to',
  ratio: 'cos',
  name: 'cosine',
} as const;

function slope(run: number, rise: number, sides: Record<string, string>): Figure {
  return rightTriangle(direction(ORIGIN, [run, rise]), 'A', sides);
}

const leg: Kind = {
  id: 'leg',
  difficulty: 1,
  printed: [{ id: 'g10e02', figure: rightTriangle(35, '35°', { ab: '40 m', bc: '?' }) }],
  write({ between, pick }) {
    const { title, scene, line, question, asked, other } = pick([
      {
        title: 'A Kite at Bagasbas',
        scene: 'A kite flies over Bagasbas Beach.',
        line: 'string',
        question: 'About how high is the kite?',
        asked: UPRIGHT,
        other: LEVEL,
      },
      {
        title: 'The Fiesta Balloon',
        scene: 'A big balloon floats over a fiesta in Daet.',
        line: 'rope',
        question: 'About how high is the balloon?',
        asked: UPRIGHT,
        other: LEVEL,
      },
      {
        title: 'The Radio Mast',
        scene: 'A radio mast stands upright in Virac.',
        line: 'support wire',
        question: 'About how far from the foot of the mast is the wire tied?',
        asked: LEVEL,
        other: UPRIGHT,
      },
    ]);
    const length = between(20, 80, 10);
    const angle = between(25, 65);
    if (Math.abs(angle - 45) < 3) return;
    const value = tableValue(asked.ratio, angle);
    const answer = `${tenths(length * value)} m`;

    return {
      title,
      text: math`${scene} Its straight ${length} m ${line} is tied to the level ground and makes ${article(angle)} ${angle}° angle with it. ${question} ${giveTableValues(...allRatios(angle))}`,
      figure: rightTriangle(angle, `${angle}°`, { ab: `${length} m`, [asked.side]: '?' }),
      answer,
      mistakes: clearOf(length * value, [
        {
          answer: `${tenths(length * tableValue(other.ratio, angle))} m`,
          why: `You used ${other.name}, which gives the ${other.leg}.`,
        },
        {
          answer: `${tenths(length * tableValue('tan', angle))} m`,
          why: `You used tangent, but the ${line} is the hypotenuse, and tangent does not use that side.`,
        },
        {
          answer: `${tenths(length / value)} m`,
          why: `You divided by the ${asked.name}, but the ${asked.leg} is the ${line} times the ${asked.name}.`,
        },
        {
          answer: `${tenths(length / tableValue('tan', angle))} m`,
          why: `You divided by the tangent, but the ${line} is the hypotenuse, so you need ${asked.name}.`,
        },
      ]),
      hints: [
        `The ${line} is the hypotenuse of a right triangle. Is the side you want opposite the angle, or adjacent to it?`,
        math`The ${asked.leg} is ${asked.place} the angle, so ${asked.ratio} ${angle}° is the ${asked.leg} divided by ${length}.`,
      ],
      steps: [
        `The ${line} is the hypotenuse, and the ${asked.leg} is ${asked.place} the angle.`,
        math`So the ${asked.leg} is ${length} × ${asked.ratio} ${angle}°.`,
        math`That is about ${length} × ${value} = ${answer}.`,
      ],
    };
  },
};

const hypotenuse: Kind = {
  id: 'hypotenuse',
  difficulty: 1,
  printed: [{ id: 'g10e10', figure: slope(12, 9, { ac: '12 m', ab: '?' }) }],
  write({ between, pick }) {
    const { title, subject, line, longest } = pick([
      { title: 'The Long Slide', subject: 'water slide in Pili', line: 'slide', longest: 25 },
      { title: 'Steps to the Shrine', subject: 'stairway in Iriga', line: 'stairway', longest: 60 },
      {
        title: 'The Quarry Belt',
        subject: 'moving belt at a quarry in Albay',
        line: 'belt',
        longest: 50,
      },
      { title: 'A Kite over Gubat', subject: 'kite string in Gubat', line: 'string', longest: 150 },
    ]);
    const length = between(10, longest, 5);
    const [sine, cosine] = pick([
      [0.6, 0.8],
      [0.28, 0.96],
      [0.8, 0.6],
    ]);
    const { given, value, other, otherValue, reach } = pick([
      { given: LEVEL, value: cosine, other: UPRIGHT, otherValue: sine, reach: 'covers' },
      { given: UPRIGHT, value: sine, other: LEVEL, otherValue: cosine, reach: 'reaches' },
    ]);
    const known = length * value;
    const isTooSteep = sine > cosine && line !== 'string';
    if (!isWhole(known) || isTooSteep) return;

    return {
      title,
      text: math`A straight ${subject} ${reach} a ${given.leg} of ${known} m. It makes an angle A with the level ground, where ${given.ratio} A = ${value}. How long is the ${line}?`,
      figure: slope(cosine, sine, { [given.side]: math`${known} m`, ab: '?' }),
      answer: math`${length} m`,
      mistakes: [
        {
          answer: math`${known * value} m`,
          why: `You multiplied by the ${given.name}, but to find the hypotenuse you need to divide.`,
        },
        {
          answer: math`${length * otherValue} m`,
          why: `This is the ${other.leg}, not the length of the ${line}.`,
        },
        {
          answer: math`${rounded(known / otherValue, 2)} m`,
          why: `You divided by the ${other.name}, but the ${given.leg} is ${given.place} the angle.`,
        },
        {
          answer: math`${known + length * otherValue} m`,
          why: 'You added the height and the horizontal distance, but the hypotenuse is shorter than their sum.',
        },
      ],
      hints: [
        `The ${line} is the hypotenuse of a right triangle, and the ${given.leg} is ${given.place} the angle.`,
        math`So ${value} times the length of the ${line} is ${known}. How do you undo a multiplication?`,
      ],
      steps: [
        `The ${line} is the hypotenuse, and the ${given.leg} is ${given.place} the angle.`,
        math`So ${value} = ${known} ÷ the length of the ${line}.`,
        math`The ${line} is ${known} ÷ ${value} = ${length} m long.`,
      ],
    };
  },
};

const fromTangent: Kind = {
  id: 'from-tangent',
  difficulty: 3,
  printed: [{ id: 'g10a03', figure: slope(12, 5, { ab: '156 m', bc: '?' }) }],
  write({ between, pick }) {
    const { title, path, walker } = pick([
      { title: 'Up Mount Masaraga', path: 'a trail on Mount Masaraga', walker: 'A hiker' },
      { title: 'The Abaca Path', path: 'a hill path in Catanduanes', walker: 'An abaca farmer' },
      { title: 'Kawa-Kawa Hill', path: 'the path up Kawa-Kawa Hill', walker: 'A pilgrim' },
    ]);
    const [rise, run, slant] = pick([
      [3, 4, 5],
      [5, 12, 13],
      [8, 15, 17],
      [7, 24, 25],
      [12, 35, 37],
    ]);
    const scale = between(2, 40);
    const walked = slant * scale;
    const gain = rise * scale;
    if (walked < 40 || walked > 400) return;

    return {
      title,
      text: math`A straight part of ${path} rises at an angle A, where tan A = ${fraction(rise, run)}. ${walker} walks ${walked} m along this slope. How much higher is she than when she started?`,
      figure: slope(run, rise, { ab: `${walked} m`, bc: '?' }),
      answer: math`${gain} m`,
      mistakes: [
        {
          answer: math`${rounded((walked * rise) / run, 1)} m`,
          why: math`You multiplied by the tangent, but ${walked} m is the hypotenuse, not the horizontal distance.`,
        },
        {
          answer: math`${run * scale} m`,
          why: 'This is her horizontal distance, not her gain in height.',
        },
        {
          answer: math`${rounded((walked * rise) / (rise + run), 1)} m`,
          why: math`You added ${rise} and ${run} to get the hypotenuse, but it needs the Pythagorean theorem.`,
        },
        {
          answer: math`${scale} m`,
          why: math`You divided the walk by ${slant} but did not multiply by ${rise}.`,
        },
      ],
      hints: [
        'Her walk is the hypotenuse, and her gain in height is opposite the angle. So you need sin A.',
        math`Think of a right triangle with an opposite side of ${rise} and an adjacent side of ${run}. What is its hypotenuse?`,
      ],
      steps: [
        math`Think of a right triangle with an opposite side of ${rise} and an adjacent side of ${run}.`,
        math`Its hypotenuse is √(${rise}² + ${run}²) = ${slant}, so sin A = ${rise}/${slant}.`,
        math`She is ${walked} × ${rise}/${slant} = ${gain} m higher.`,
      ],
    };
  },
};

export const rightTriangleSides: Skill = {
  id: 'trig-sides',
  name: 'Finding a side with trigonometry',
  grade: 10,
  topic: 'trigonometry',
  kinds: [leg, hypotenuse, fromTangent],
};
