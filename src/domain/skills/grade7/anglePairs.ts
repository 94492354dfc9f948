import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';

function splitCorner(given: number): Figure {
  return {
    points: { o: ORIGIN, a: [1, 0], b: towards(ORIGIN, given), c: [0, 1] },
    lines: ['aoc', 'ob'],
    angles: { aob: `${given}°`, boc: '?' },
  };
}

const complement: Kind = {
  id: 'complement',
  difficulty: 1,
  printed: [{ id: 'g7e03', figure: splitCorner(34) }],
  write({ between, pick }) {
    const { title, cut } = pick([
      { title: 'A Corner of Sinamay', cut: 'A weaver in Daraga cuts a corner of sinamay cloth' },
      { title: 'The Carpenter’s Cut', cut: 'A carpenter in Iriga saws the corner of a board' },
      { title: 'Paper for a Kite', cut: 'A child in Daet cuts the corner of some kite paper' },
    ]);
    const given = between(18, 68);
    const other = 90 - given;

    return {
      title,
      text: math`${cut} into two complementary angles. One angle is ${given}°. What is the other angle?`,
      figure: splitCorner(given),
      answer: math`${other}°`,
      mistakes: [
        {
          answer: math`${180 - given}°`,
          why: 'You used 180°, which is the sum for supplementary angles.',
        },
        {
          answer: math`${100 - given}°`,
          why: 'You subtracted from 100°, but a right angle is 90°.',
        },
        {
          answer: math`${90 + given}°`,
          why: math`You added ${given}° to 90°, but the two angles together must make 90°.`,
        },
        {
          answer: math`${given}°`,
          why: 'You made the two angles equal, but complementary means that they add up to 90°.',
        },
        { answer: '45°', why: 'You took half of 90°, but this corner is not cut in half.' },
      ],
      hints: [
        'Two complementary angles together make a right angle, which is 90°.',
        math`What must you add to ${given}° to reach 90°?`,
      ],
      steps: [
        'Complementary angles add up to 90°.',
        math`The other angle is 90° − ${given}° = ${other}°.`,
      ],
    };
  },
};

function crossingLines(given: number): Figure {
  return {
    points: {
      O: ORIGIN,
      A: [-1, 0],
      B: [1, 0],
      C: towards(ORIGIN, 180 - given),
      D: towards(ORIGIN, -given),
    },
    lines: ['AOB', 'COD'],
    angles: { AOC: `${given}°`, AOD: '?' },
  };
}

const linearPair: Kind = {
  id: 'linear-pair',
  difficulty: 1,
  printed: [{ id: 'g7e09', figure: crossingLines(62) }],
  write({ between, pick }) {
    const { title, lines } = pick([
      { title: 'Two Streets in Naga', lines: 'On a map of Naga, straight streets' },
      { title: 'The Bamboo Gate', lines: 'On a gate in Guinobatan, straight bamboo poles' },
      { title: 'Paths in the Rice Field', lines: 'In a rice field in Polangui, straight paths' },
    ]);
    const given = between(30, 150);
    const other = 180 - given;
    if (Math.abs(given - 90) < 8) return;

    return {
      title,
      text: math`${lines} AB and CD cross at point O. If m∠AOC = ${given}°, what is m∠AOD?`,
      figure: crossingLines(given),
      answer: math`${other}°`,
      mistakes: [
        {
          answer: math`${given}°`,
          why: 'You took these for vertical angles, but they share side OA and form a linear pair.',
        },
        {
          answer: math`${Math.abs(90 - given)}°`,
          why: 'You used 90°, but a linear pair adds up to 180°.',
        },
        {
          answer: math`${360 - given}°`,
          why: 'You used a full turn of 360°, but these two angles make only a straight line.',
        },
        {
          answer: math`${2 * other}°`,
          why: 'This is ∠AOD and ∠BOC together, so you still need to divide by 2.',
        },
        { answer: '90°', why: 'Lines that cross do not always make right angles.' },
      ],
      hints: [
        'C, O and D lie on one straight line, and a straight angle is 180°.',
        math`∠AOC and ∠AOD together make that straight angle. Take ${given}° away from it.`,
      ],
      steps: [
        'C, O and D lie on one line, so ∠AOC and ∠AOD form a linear pair.',
        'A linear pair adds up to 180°.',
        math`So m∠AOD = 180° − ${given}° = ${other}°.`,
      ],
    };
  },
};

export const anglePairs: Skill = {
  id: 'angle-pairs',
  name: 'Pairs of angles',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [complement, linearPair],
};
