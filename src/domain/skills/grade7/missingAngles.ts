import type { Figure } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { polygonWith } from './polygonFigures';

const degrees = (angle: number): string => `${angle}°`;

const fourthAngle: Kind = {
  id: 'fourth-angle',
  difficulty: 1,
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Rice Field', shape: 'A rice field in Nabua' },
      { title: 'A Patch for the Sail', shape: 'A patch on the sail of a boat in Pasacao' },
      { title: 'The School Yard', shape: 'A school yard in Gubat' },
    ]);
    const [a, b, c] = [between(60, 130, 5), between(60, 130, 5), between(60, 130, 5)];
    const given = a + b + c;
    const fourth = 360 - given;
    if (fourth < 55 || fourth > 135 || new Set([a, b, c, fourth]).size < 4) return;

    return {
      title,
      text: math`${shape} is a quadrilateral. Three of its interior angles are ${a}°, ${b}° and ${c}°. What is the fourth angle?`,
      figure: polygonWith([a, b, c, fourth], [...[a, b, c].map(degrees), '?']),
      answer: math`${fourth}°`,
      mistakes: [
        {
          answer: math`${given}°`,
          why: 'This is the sum of the three given angles, which you still need to subtract from 360°.',
        },
        {
          answer: math`${given - 180}°`,
          why: 'You used 180°, but the angles of a quadrilateral add up to 360°.',
        },
        {
          answer: math`${fourth + c}°`,
          why: math`You subtracted only two of the angles from 360° and left out ${c}°.`,
        },
        {
          answer: math`${b}°`,
          why: 'You copied one of the given angles, but a quadrilateral need not have equal angles.',
        },
        { answer: '90°', why: 'You divided 360° by 4, but these four angles are not all equal.' },
      ],
      hints: [
        'A quadrilateral splits into two triangles, so its angles add up to 360°.',
        math`Add ${a}°, ${b}° and ${c}°. How much is missing from 360°?`,
      ],
      steps: [
        'The interior angles of a quadrilateral add up to 360°.',
        math`The three given angles make ${a}° + ${b}° + ${c}° = ${given}°.`,
        math`The fourth angle is 360° − ${given}° = ${fourth}°.`,
      ],
    };
  },
};

const twoEqualAngles: Kind = {
  id: 'two-equal',
  difficulty: 3,
  printed: [
    {
      id: 'g7a08',
      figure: polygonWith([90, 100, 115, 120, 115], ['90°', '100°', '?', '120°', '?']),
    },
  ],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Pili Orchard', shape: 'A pili orchard in Bulusan' },
      { title: 'The Crab Pond', shape: 'A crab pond in Prieto Diaz' },
      { title: 'A Stepping Stone', shape: 'A stepping stone in a garden in Daraga' },
    ]);
    const [a, b, c] = [between(75, 135, 5), between(75, 135, 5), between(75, 135, 5)];
    const given = a + b + c;
    const shared = 540 - given;
    const each = shared / 2;
    if (!isWhole(each) || each < 80 || each > 135 || new Set([a, b, c, each]).size < 4) return;

    return {
      title,
      text: math`${shape} is a pentagon. Three of its interior angles are ${a}°, ${b}° and ${c}°. The other two are equal. What is the measure of each equal angle?`,
      figure: polygonWith([a, b, each, c, each], [degrees(a), degrees(b), '?', degrees(c), '?']),
      answer: math`${each}°`,
      mistakes: [
        {
          answer: math`${shared}°`,
          why: 'This is the two equal angles together, so you still need to divide by 2.',
        },
        given < 350 && {
          answer: math`${(360 - given) / 2}°`,
          why: 'You used a sum of 360°, but the interior angles of a pentagon add up to 540°.',
        },
        {
          answer: '108°',
          why: 'This is each angle of a regular pentagon, but this pentagon is not regular.',
        },
        {
          answer: math`${(720 - given) / 2}°`,
          why: 'You used a sum of 720°, but a pentagon splits into only 3 triangles.',
        },
        {
          answer: math`${shared / 5}°`,
          why: 'You divided what is left by 5, but only two angles share it.',
        },
      ],
      hints: [
        'A pentagon has 5 sides and splits into 3 triangles. What do its angles add up to?',
        math`Subtract ${a}°, ${b}° and ${c}° from 540°. The two equal angles share what is left.`,
      ],
      steps: [
        'The interior angles of a pentagon add up to (5 − 2) × 180° = 540°.',
        math`The two equal angles share 540° − ${a}° − ${b}° − ${c}° = ${shared}°.`,
        math`Each one is ${shared}° ÷ 2 = ${each}°.`,
      ],
    };
  },
};

function inRatio(parts: number[]): Figure {
  const labels = parts.map((part) => `${part} parts`);
  return { ...polygonWith([100, 112, 104, 114, 110], labels), isSketch: true };
}

const ratio: Kind = {
  id: 'ratio',
  difficulty: 5,
  printed: [{ id: 'g7d04', figure: inRatio([2, 3, 4, 4, 5]) }],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Seaweed Farm', shape: 'A seaweed farm in Caramoan' },
      { title: 'The Cattle Ranch', shape: 'A cattle ranch in Masbate' },
    ]);
    const parts = Array.from({ length: 5 }, () => between(2, 12)).sort((a, b) => a - b);
    const total = parts.reduce((sum, part) => sum + part);
    const onePart = 540 / total;
    const [least, most] = [Math.min(...parts) * onePart, Math.max(...parts) * onePart];
    const canBeReduced = [2, 3, 5].some((factor) => parts.every((part) => part % factor === 0));
    if (!isWhole(onePart) || canBeReduced || least < 45 || most > 165 || least === most) return;

    const [asked, opposite] = pick([
      ['largest', 'smallest'],
      ['smallest', 'largest'],
    ]);
    const [neighbor, other] = asked === 'largest' ? [least, most] : [most, least];
    return {
      title,
      text: `${shape} is a convex pentagon. Its interior angles are in the ratio ${parts.join(' : ')}. What is its ${asked} exterior angle?`,
      figure: inRatio(parts),
      answer: math`${180 - neighbor}°`,
      mistakes: [
        {
          answer: math`${other}°`,
          why: `This is the ${asked} interior angle, not the ${asked} exterior angle.`,
        },
        {
          answer: math`${180 - other}°`,
          why: `You used the ${asked} interior angle, but that one has the ${opposite} exterior angle.`,
        },
        isWhole((other * 360) / 540) && {
          answer: math`${(other * 360) / 540}°`,
          why: 'You shared 360° in the given ratio, but the ratio is for the interior angles.',
        },
        {
          answer: math`${neighbor}°`,
          why: `This is the ${opposite} interior angle, which you still need to subtract from 180°.`,
        },
        { answer: math`${onePart}°`, why: 'This is one part of the ratio, not an exterior angle.' },
      ],
      hints: [
        'The interior angles of a pentagon add up to 540°. How many equal parts share that sum?',
        math`The ratio has ${total} parts. Find one part, and then the ${opposite} interior angle.`,
        'An interior angle and the exterior angle next to it add up to 180°.',
      ],
      steps: [
        math`The interior angles add up to 540°, and the ratio has ${parts.join(' + ')} = ${total} parts.`,
        math`One part is 540° ÷ ${total} = ${onePart}°, so the ${opposite} interior angle is ${neighbor}°.`,
        `The ${asked} exterior angle is next to the ${opposite} interior angle.`,
        math`It measures 180° − ${neighbor}° = ${180 - neighbor}°.`,
      ],
    };
  },
};

export const missingAngles: Skill = {
  id: 'missing-angles',
  name: 'Missing angles in polygons',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [fourthAngle, twoEqualAngles, ratio],
};
