import type { Figure } from '@/domain/figures/figure';
import { along, parallelogram, tan } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';

/** The diagonals cross at E, where m∠AEB is the given angle. */
function rectangle(angle = 112): Figure {
  const corners = parallelogram(tan(angle / 2), 1, 90);
  return {
    points: { ...corners, E: along(corners.A, corners.C) },
    shapes: ['ABCD'],
    lines: ['AC', 'BD'],
  };
}

const BRACED_RECTANGLES = [
  { title: 'The Bamboo Gate', shape: 'A bamboo gate in Guinobatan', braces: 'Poles' },
  { title: 'The Fish-Drying Rack', shape: 'A rack for drying fish in Mercedes', braces: 'Wires' },
  { title: 'The Festival Sign', shape: 'A sign for the Magayon Festival', braces: 'Sticks' },
];

function diagonalGiven(diagonal: number): Figure {
  return { ...rectangle(), sides: { AC: `${diagonal} cm`, BE: '?' } };
}

const halfDiagonal: Kind = {
  id: 'half-diagonal',
  difficulty: 1,
  printed: [{ id: 'g9e04', figure: diagonalGiven(140) }],
  write({ between, pick }) {
    const { title, shape, braces } = pick(BRACED_RECTANGLES);
    const half = between(45, 150);
    const diagonal = 2 * half;

    return {
      title,
      text: math`${shape} is rectangle ABCD. ${braces} along its two diagonals cross at E. If AC = ${diagonal} cm, how long is BE?`,
      figure: diagonalGiven(diagonal),
      answer: math`${half} cm`,
      mistakes: [
        {
          answer: math`${diagonal} cm`,
          why: 'This is the whole diagonal BD, but BE is only half of it.',
        },
        {
          answer: math`${2 * diagonal} cm`,
          why: 'You doubled the diagonal, but E cuts it in half.',
        },
        {
          answer: math`${diagonal / 4} cm`,
          why: math`You shared ${diagonal} cm among all four pieces, but one diagonal has only two pieces.`,
        },
      ],
      hints: [
        'The diagonals of a rectangle are equal, and they cut each other in half.',
        math`BD is also ${diagonal} cm long. What part of BD is BE?`,
      ],
      steps: [
        math`The diagonals of a rectangle are equal, so BD = ${diagonal} cm.`,
        'They cut each other in half at E.',
        math`So BE = ${diagonal} ÷ 2 = ${half} cm.`,
      ],
    };
  },
};

const wholeDiagonal: Kind = {
  id: 'whole-diagonal',
  difficulty: 1,
  write({ between, pick }) {
    const { title, shape, braces } = pick(BRACED_RECTANGLES);
    const half = between(45, 150);
    const diagonal = 2 * half;

    return {
      title,
      text: math`${shape} is rectangle ABCD. ${braces} along its two diagonals cross at E. If AE = ${half} cm, how long is BD?`,
      figure: { ...rectangle(), sides: { AE: `${half} cm`, BD: '?' } },
      answer: math`${diagonal} cm`,
      mistakes: [
        { answer: math`${half} cm`, why: 'This is BE, which is only half of the diagonal BD.' },
        {
          answer: math`${half / 2} cm`,
          why: 'You halved AE, but it is already half of a diagonal.',
        },
        {
          answer: math`${4 * half} cm`,
          why: 'You added all four pieces, which gives both diagonals together.',
        },
      ],
      hints: [
        'The diagonals of a rectangle are equal, and they cut each other in half.',
        math`EC is also ${half} cm long. Find the whole diagonal AC first.`,
      ],
      steps: [
        'The diagonals of a rectangle cut each other in half at E.',
        math`So AC = 2 × ${half} = ${diagonal} cm.`,
        math`The diagonals are equal, so BD = ${diagonal} cm.`,
      ],
    };
  },
};

function angleGiven(angle: number): Figure {
  return { ...rectangle(angle), angles: { AEB: `${angle}°`, DAE: '?' } };
}

const cornerAngle: Kind = {
  id: 'corner-angle',
  difficulty: 3,
  printed: [{ id: 'g9a14', figure: angleGiven(116) }],
  write({ between, pick }) {
    const { title, shape, braces } = pick(BRACED_RECTANGLES);
    const angleAEB = between(62, 132, 2);
    const angleEAB = (180 - angleAEB) / 2;
    const angleDAE = 90 - angleEAB;

    return {
      title,
      text: math`${shape} is rectangle ABCD. ${braces} along its two diagonals cross at E. If m∠AEB = ${angleAEB}°, what is m∠DAE?`,
      figure: angleGiven(angleAEB),
      answer: math`${angleDAE}°`,
      mistakes: [
        {
          answer: math`${angleEAB}°`,
          why: 'This is m∠EAB, the other part of the right angle at A.',
        },
        { answer: math`${180 - angleAEB}°`, why: 'This is m∠AED, the angle at the center.' },
        {
          answer: '45°',
          why: "You cut the corner in half, but a rectangle's diagonal does that only in a square.",
        },
        {
          answer: math`${angleAEB}°`,
          why: 'This is ∠DAE and ∠ADE together, so divide by 2.',
        },
      ],
      hints: [
        'The diagonals are equal and cut each other in half, so △AEB is isosceles.',
        math`Its two equal angles share what is left of 180° after ${angleAEB}°. Find m∠EAB.`,
        'Together, ∠EAB and ∠DAE make the right angle at A.',
      ],
      steps: [
        'The diagonals are equal and cut each other in half, so EA = EB.',
        math`In isosceles △AEB, m∠EAB = (180° − ${angleAEB}°) ÷ 2 = ${angleEAB}°.`,
        math`The corner at A is a right angle, so m∠DAE = 90° − ${angleEAB}° = ${angleDAE}°.`,
      ],
    };
  },
};

export const rectangleDiagonals: Skill = {
  id: 'rectangle-diagonals',
  name: 'Diagonals of a rectangle',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [halfDiagonal, wholeDiagonal, cornerAngle],
};
