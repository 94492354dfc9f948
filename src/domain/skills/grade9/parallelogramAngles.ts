import type { Figure } from '@/domain/figures/figure';
import { parallelogram } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { polynomial, terms } from '../writing/algebra';
import { math } from '../writing/notation';

const ANGLE_B: Figure = {
  points: parallelogram(3, 2, 75),
  shapes: ['ABCD'],
  angles: { ABC: '?' },
  isSketch: true,
};

const nextAngle: Kind = {
  id: 'next-angle',
  difficulty: 1,
  printed: [{ id: 'g9e02', figure: ANGLE_B }],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'A Patch on the Quilt', shape: 'A patch on a quilt sewn in Polangui' },
      { title: 'The Clay Tile', shape: 'A clay tile made in Tiwi' },
      { title: 'A Piece of Maja Blanca', shape: 'A piece of coconut pudding at a fiesta in Naga' },
    ]);
    const angleA = between(35, 145);
    const sum = 2 * angleA;
    const angleB = 180 - angleA;
    if (angleB === angleA || angleB === sum) return;

    return {
      title,
      text: math`${shape} is parallelogram ABCD. If m∠A + m∠C = ${sum}°, what is m∠B?`,
      figure: ANGLE_B,
      answer: math`${angleB}°`,
      mistakes: [
        {
          answer: math`${angleA}°`,
          why: 'This is m∠A, but ∠B is next to ∠A, so the two add up to 180°.',
        },
        {
          answer: math`${360 - sum}°`,
          why: 'This is ∠B and ∠D together, so divide by 2.',
        },
        {
          answer: math`${(360 - angleA) / 2}°`,
          why: 'You took only ∠A from 360° before halving, but ∠C must be taken away too.',
        },
        sum < 180 && {
          answer: math`${180 - sum}°`,
          why: 'You subtracted both given angles from 180°, but you need to subtract only one.',
        },
        angleA < 90 && {
          answer: math`${90 - angleA}°`,
          why: 'You made consecutive angles add up to 90°, but they add up to 180°.',
        },
        angleA > 90 && {
          answer: math`${(360 - sum) / 4}°`,
          why: 'You shared what is left of 360° among four angles, but only ∠B and ∠D are left.',
        },
      ],
      hints: [
        'In a parallelogram, opposite angles are equal. Angles next to each other add up to 180°.',
        math`∠A and ∠C are opposite, so each is half of ${sum}°. ∠B is next to ∠A.`,
      ],
      steps: [
        math`Opposite angles of a parallelogram are equal, so m∠A = ${sum}° ÷ 2 = ${angleA}°.`,
        'Consecutive angles add up to 180°.',
        math`So m∠B = 180° − ${angleA}° = ${angleB}°.`,
      ],
    };
  },
};

function withDiagonal(first: string, second: string, angleB: number): Figure {
  return {
    points: parallelogram(3, 2.6, 76),
    shapes: ['ABCD'],
    lines: ['AC'],
    angles: { BAC: `(${first})°`, DCA: `(${second})°`, ABC: `${angleB}°`, CAD: '?' },
    isSketch: true,
  };
}

const diagonalAngle: Kind = {
  id: 'diagonal-angle',
  difficulty: 3,
  printed: [{ id: 'g9a02', figure: withDiagonal('3x + 4', '5x − 16', 105) }],
  write({ between, pick }) {
    const { title, shape, diagonal } = pick([
      { title: 'The Leaning Trellis', shape: 'A leaning trellis in Buhi', diagonal: 'A wire' },
      { title: 'A Path Through the Pili', shape: 'A pili orchard in Irosin', diagonal: 'A path' },
      { title: 'The Fiesta Banner', shape: 'A fiesta banner in Tabaco', diagonal: 'A ribbon' },
    ]);
    const x = between(5, 15);
    const fewer = between(2, 4);
    const more = fewer + between(2, 3);
    const added = between(1, 12);
    const angleBAC = fewer * x + added;
    const taken = more * x - angleBAC;
    const angleB = between(95, 120);
    const angleA = 180 - angleB;
    const angleCAD = angleA - angleBAC;
    if (taken < 1 || angleBAC < 22 || angleCAD < 20 || taken === angleCAD) return;

    const first = polynomial(fewer, added);
    const second = polynomial(more, -taken);
    return {
      title,
      text: math`${shape} is parallelogram ABCD. ${diagonal} runs along diagonal AC. If m∠BAC = (${first})°, m∠DCA = (${second})° and m∠B = ${angleB}°, what is m∠CAD?`,
      figure: withDiagonal(first, second, angleB),
      answer: math`${angleCAD}°`,
      mistakes: [
        {
          answer: math`${angleBAC}°`,
          why: 'This is m∠BAC, but the diagonal does not cut the corner into two equal angles.',
        },
        {
          answer: math`${x}°`,
          why: `This is the value of x, which you still need to put into ${first}.`,
        },
        { answer: math`${angleA}°`, why: 'This is the whole angle at A, so subtract m∠BAC.' },
        {
          answer: math`${90 - angleBAC}°`,
          why: 'You took the corner at A as 90°, but this parallelogram is not a rectangle.',
        },
        {
          answer: math`${angleB - angleBAC}°`,
          why: 'You made the whole angle at A equal to ∠B, but the two add up to 180°.',
        },
      ],
      hints: [
        'Since AB ∥ CD, ∠BAC and ∠DCA are equal alternate interior angles.',
        `Solve ${first} = ${second}, and use x to find m∠BAC.`,
        'The whole angle at A and ∠B add up to 180°. Take ∠BAC away from that whole angle.',
      ],
      steps: [
        'Since AB ∥ CD, ∠BAC and ∠DCA are equal alternate interior angles.',
        math`So ${first} = ${second}, and ${added + taken} = ${terms([more - fewer, 'x'])}.`,
        math`Then x = ${x}, and m∠BAC = ${fewer} × ${x} + ${added} = ${angleBAC}°.`,
        math`Consecutive angles add up to 180°, so m∠BAD = 180° − ${angleB}° = ${angleA}°.`,
        math`So m∠CAD = ${angleA}° − ${angleBAC}° = ${angleCAD}°.`,
      ],
    };
  },
};

export const parallelogramAngles: Skill = {
  id: 'parallelogram-angles',
  name: 'Angles in a parallelogram',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [nextAngle, diagonalAngle],
};
