import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { fraction, isWhole, math, operand, root } from '../writing/notation';
import { giveTableValues, tableValue } from '../writing/trig';

const NO_SIZE = {
  answer: 'Three angles and none of the sides',
  why: 'Angles alone fix the shape but not the size, so neither law gives a side.',
};

const NO_SHAPE = {
  answer: 'Two sides and none of the angles',
  why: 'Two sides can open to any angle, so they do not fix the triangle.',
};

const NO_PAIR = {
  answer: 'Two sides and the angle between them',
  why: 'No known side is opposite the known angle, so this is a case for the law of cosines.',
};

const WHAT_EACH_LAW_NEEDS = [
  {
    law: 'cosines',
    missing: 'side',
    needs: 'Two sides and the angle between them',
    formula: 'c² = a² + b² − 2ab cos C',
    unknown: 'side c',
    reason: 'To find side c, it needs sides a and b, and angle C, where they meet.',
    mistakes: [
      {
        answer: 'Two angles and the side between them',
        why: 'Two angles give the third, so the law of sines works, but the law of cosines needs two sides.',
      },
      {
        answer: 'Two angles and a side not between them',
        why: 'An angle with its opposite side is the case for the law of sines.',
      },
      NO_SIZE,
      NO_SHAPE,
    ],
  },
  {
    law: 'cosines',
    missing: 'angle',
    needs: 'Three sides and none of the angles',
    formula: 'c² = a² + b² − 2ab cos C',
    unknown: 'angle C',
    reason: 'To find angle C, it needs sides a, b and c.',
    mistakes: [
      {
        answer: 'One side and the angle opposite it',
        why: 'That pair is only half of the law of sines, and it does not fix the triangle.',
      },
      {
        answer: 'One side and an angle next to it',
        why: 'One side and one angle fit many triangles, so neither law can be used.',
      },
      NO_SHAPE,
    ],
  },
  {
    law: 'sines',
    missing: 'side',
    needs: 'Two angles and one of the sides',
    formula: 'a/(sin A) = b/(sin B)',
    unknown: 'side a',
    reason: 'To find side a, it needs angles A and B, and side b.',
    mistakes: [NO_PAIR, NO_SIZE, NO_SHAPE],
  },
];

function twoPaths(first: number, second: number, unit: string): Figure {
  return {
    points: { s: ORIGIN, a: towards(ORIGIN, 60, first), b: [second, 0] },
    arrows: ['sa', 'sb'],
    dashed: ['ab'],
    sides: { sa: `${first} ${unit}`, sb: `${second} ${unit}`, ab: '?' },
    angles: { asb: '60°' },
  };
}

interface Leg {
  minutes: number;
  speed: number;
  heading: number;
}

function lengthOf({ minutes, speed }: Leg): number {
  return (minutes * speed) / 60;
}

/** The boat starts at s, turns at t and ends at e. The points N and n are north of s and t. */
function voyage(first: Leg, second: Leg): Figure {
  const t = towards(ORIGIN, 90 - first.heading, lengthOf(first));
  const e = towards(t, 90 - second.heading, lengthOf(second));
  const north = 0.6 * Math.max(lengthOf(first), lengthOf(second));
  return {
    points: { s: ORIGIN, t, e, N: towards(ORIGIN, 90, north), n: towards(t, 90, north) },
    arrows: ['st', 'te'],
    dashed: ['sN', 'tn', 'se'],
    sides: { se: '?' },
    angles: { Nst: `${first.heading}°`, nte: `${second.heading}°` },
  };
}

const whichLaw: Kind = {
  id: 'which-law',
  difficulty: 1,
  printed: [{ id: 'g10e03' }],
  write({ pick }) {
    const { title, person } = pick([
      { title: 'Measuring the Farm', person: 'An engineer measuring a farm in Masbate' },
      { title: 'The Map Maker', person: 'A map maker in Catanduanes' },
      { title: 'Planning the Plaza', person: 'An architect planning a plaza in Naga' },
    ]);
    const { law, missing, needs, formula, unknown, reason, mistakes } = pick(WHAT_EACH_LAW_NEEDS);

    return {
      title,
      text: `${person} needs a missing ${missing} of a triangle that has no right angle. She wants to use only the law of ${law}. Which of these does she need to measure?`,
      answer: needs,
      mistakes,
      hints: [
        `The law of ${law} says ${formula}.`,
        `Suppose that she wants ${unknown}. Which other letters must she know?`,
      ],
      steps: [`The law of ${law} says ${formula}.`, reason, `She needs ${needs.toLowerCase()}.`],
    };
  },
};

const thirdSide: Kind = {
  id: 'third-side',
  difficulty: 1,
  printed: [{ id: 'g10e07', figure: twoPaths(4, 6, 'km') }],
  write({ between, pick }) {
    const { title, pair, start, unit } = pick([
      { title: 'Two Boats from Pilar', pair: 'boats', start: 'spot off Pilar', unit: 'km' },
      { title: 'The Two Jeepneys', pair: 'jeepneys', start: 'crossing in Pili', unit: 'km' },
      { title: 'Crabs on the Sand', pair: 'crabs', start: 'hole on a beach in Matnog', unit: 'm' },
    ]);
    const a = between(2, 15);
    const b = between(2, 15);
    if (a === b || a > 2.5 * b || b > 2.5 * a) return;
    const squares = a ** 2 + b ** 2;
    const square = squares - a * b;
    const answer = `${root(square)} ${unit}`;

    return {
      title,
      text: math`Two ${pair} leave the same ${start} on straight paths that are 60° apart. One goes ${a} ${unit} and the other goes ${b} ${unit}. How far apart are they? ${giveTableValues(['cos', 60])}`,
      figure: twoPaths(a, b, unit),
      answer,
      mistakes: [
        {
          answer: `${root(squares)} ${unit}`,
          why: 'You used the Pythagorean theorem, but the angle is not a right angle.',
        },
        {
          answer: `${root(squares + a * b)} ${unit}`,
          why: 'You added the last term, but the law of cosines subtracts it.',
        },
        isWhole((a * b) / 2) && {
          answer: `${root(squares - (a * b) / 2)} ${unit}`,
          why: 'You left out the 2 in the term 2ab cos C.',
        },
        {
          answer: `${Math.abs(a - b)} ${unit}`,
          why: 'You left out cos 60°, which is the same as subtracting one distance from the other.',
        },
        {
          answer: `${root(Math.abs(a ** 2 - b ** 2))} ${unit}`,
          why: 'You took the longer path as a hypotenuse, but this triangle has no right angle.',
        },
      ],
      hints: [
        'You know two sides and the angle between them, so use c² = a² + b² − 2ab cos C.',
        math`Put in a = ${a}, b = ${b} and C = 60°. Remember the square root at the end.`,
      ],
      steps: [
        'Use the law of cosines: c² = a² + b² − 2ab cos C.',
        math`So c² = ${a ** 2} + ${b ** 2} − 2 × ${a} × ${b} × 0.5 = ${square}.`,
        `Take the square root. The ${pair} are ${answer} apart.`,
      ],
    };
  },
};

const headings: Kind = {
  id: 'headings',
  difficulty: 5,
  printed: [
    {
      id: 'g10d02',
      figure: voyage(
        { minutes: 45, speed: 16, heading: 50 },
        { minutes: 20, speed: 18, heading: 110 },
      ),
    },
  ],
  write({ between, pick }) {
    const { title, boat } = pick([
      { title: 'A Turn in Ragay Gulf', boat: 'A fishing boat in Ragay Gulf' },
      { title: 'The Coast Guard Patrol', boat: 'A patrol boat in Lagonoy Gulf' },
    ]);
    const times = [15, 20, 30, 40, 45];
    const turn = pick([60, 120]);
    const first = { minutes: pick(times), speed: between(10, 28), heading: between(40, 80, 5) };
    const second = { minutes: pick(times), speed: between(10, 28), heading: first.heading + turn };
    const a = lengthOf(first);
    const b = lengthOf(second);
    if (!isWhole(a, b, (a * b) / 2) || a === b || a > 2 * b || b > 2 * a) return;
    if (a + b > 26 || second.heading > 165) return;
    const inside = 180 - turn;
    const cosine = tableValue('cos', inside);
    const squares = a ** 2 + b ** 2;
    const lastTerm = 2 * a * b * cosine;
    const answer = `${root(squares - lastTerm)} km`;

    return {
      title,
      text: math`${boat} sails for ${first.minutes} minutes at ${first.speed} km/h, heading ${first.heading}° clockwise from north. Then it sails for ${second.minutes} minutes at ${second.speed} km/h, heading ${second.heading}° clockwise from north. How far is it from its starting point? ${giveTableValues(['cos', 60], ['cos', 120])}`,
      figure: voyage(first, second),
      answer,
      mistakes: [
        {
          answer: `${root(squares + lastTerm)} km`,
          why: math`You used the ${turn}° turn as the angle inside the triangle, but that angle is ${inside}°.`,
        },
        {
          answer: `${root(squares)} km`,
          why: 'You used the Pythagorean theorem, but the two paths do not meet at a right angle.',
        },
        {
          answer: `${root(squares - lastTerm / 2)} km`,
          why: 'You left out the 2 in the term 2ab cos C.',
        },
        {
          answer: `${a + b} km`,
          why: 'This is how far the boat sailed, but the straight way back is shorter.',
        },
      ],
      hints: [
        'Change each time to hours, and find the length of each part of the trip.',
        math`The boat turns by ${second.heading}° − ${first.heading}°. The angle inside the triangle is the supplement of that turn.`,
        'Now you know two sides and the angle between them, so use the law of cosines.',
      ],
      steps: [
        math`The two parts of the trip are ${first.speed} × ${fraction(first.minutes, 60)} = ${a} km and ${second.speed} × ${fraction(second.minutes, 60)} = ${b} km.`,
        math`The boat turns ${second.heading}° − ${first.heading}° = ${turn}°, so the angle inside the triangle is ${inside}°.`,
        math`By the law of cosines, c² = ${a ** 2} + ${b ** 2} − 2 × ${a} × ${b} × ${operand(cosine)} = ${squares - lastTerm}.`,
        `The distance is the square root of that, which is ${answer}.`,
      ],
    };
  },
};

export const cosinesForSides: Skill = {
  id: 'cosines-sides',
  name: 'Law of cosines: finding a side',
  grade: 10,
  topic: 'law-of-sines-cosines',
  kinds: [whichLaw, thirdSide, headings],
};
