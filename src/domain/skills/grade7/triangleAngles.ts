import type { Figure } from '@/domain/figures/figure';
import { cornerByAngles, ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';

function twoAngles(first: number, second: number): Figure {
  return {
    points: { a: ORIGIN, b: [1, 0], c: cornerByAngles(ORIGIN, [1, 0], first, second) },
    shapes: ['abc'],
    angles: { bac: `${first}°`, abc: `${second}°`, acb: '?' },
  };
}

const thirdAngle: Kind = {
  id: 'third-angle',
  difficulty: 1,
  printed: [{ id: 'g7e11', figure: twoAngles(48, 77) }],
  write({ between, pick }) {
    const { title, triangle } = pick([
      { title: 'The Fiesta Flag', triangle: 'A flag for a fiesta in Ligao' },
      { title: 'The Corner Garden', triangle: 'A chili garden in Camalig' },
      { title: 'A Slice of Bibingka', triangle: 'A slice of bibingka (rice cake) in Naga' },
    ]);
    const first = between(30, 85);
    const second = between(30, 100);
    const given = first + second;
    const third = 180 - given;
    if (third < 25 || first === second) return;

    return {
      title,
      text: math`${triangle} is a triangle with angles of ${first}° and ${second}°. What is the third angle?`,
      figure: twoAngles(first, second),
      answer: math`${third}°`,
      mistakes: [
        {
          answer: math`${given}°`,
          why: 'This is the sum of the two given angles, which you still need to subtract from 180°.',
        },
        {
          answer: math`${360 - given}°`,
          why: 'You used 360°, but the angles of a triangle add up to 180°.',
        },
        {
          answer: math`${180 - second}°`,
          why: math`You subtracted only ${second}° from 180° and left out the other given angle.`,
        },
        {
          answer: math`${Math.abs(first - second)}°`,
          why: 'You subtracted one given angle from the other, but both must be taken from 180°.',
        },
        given < 90 && {
          answer: math`${90 - given}°`,
          why: 'You used 90°, but the angles of a triangle add up to 180°.',
        },
      ],
      hints: [
        'The three angles of any triangle add up to 180°.',
        math`Add ${first}° and ${second}°. How much is missing from 180°?`,
      ],
      steps: [
        'The angles of a triangle add up to 180°.',
        math`The two given angles make ${first}° + ${second}° = ${given}°.`,
        math`The third angle is 180° − ${given}° = ${third}°.`,
      ],
    };
  },
};

export const triangleAngles: Skill = {
  id: 'triangle-angles',
  name: 'Angles in a triangle',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [thirdAngle],
};
