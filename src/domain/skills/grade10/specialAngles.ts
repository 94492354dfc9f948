import type { Figure } from '@/domain/figures/figure';
import { cos, ORIGIN, sin, tan } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';
import { allRatios, exactLength, exactValue, giveExactValues } from '../writing/trig';
import { rightTriangle } from './rightTriangle';

function roof(base: string, angle: number): Figure {
  return {
    points: { a: ORIGIN, b: [2, 0], c: [1, tan(angle)] },
    shapes: ['abc'],
    sides: { ab: base, ac: '?', bc: '?' },
    angles: { bac: `${angle}°`, abc: `${angle}°` },
  };
}

const exactSide: Kind = {
  id: 'exact-side',
  difficulty: 1,
  write({ between, pick }) {
    const { title, triangle } = pick([
      { title: 'The Sinamay Cloth', triangle: 'A piece of sinamay (abaca cloth) from Daraga' },
      { title: 'A Flag for the Pagoda', triangle: 'A flag for the Peñafrancia river parade' },
      { title: 'The Shelf Support', triangle: 'A wooden shelf support in a Tiwi pottery shop' },
    ]);
    const length = between(18, 90, 2);
    const angle = pick([30, 45, 60]);
    const sine = { ratio: 'sin', name: 'sine', place: 'opposite', value: sin(angle) } as const;
    const cosine = {
      ratio: 'cos',
      name: 'cosine',
      place: 'adjacent to',
      value: cos(angle),
    } as const;
    const { asked, other, side } = pick([
      { asked: sine, other: cosine, side: 'bc' },
      { asked: cosine, other: sine, side: 'ac' },
    ]);
    const answer = `${exactLength(length * asked.value)} cm`;

    return {
      title,
      text: math`${triangle} is a right triangle with a hypotenuse of ${length} cm and a ${angle}° angle. How long is the leg ${asked.place} that angle? ${giveExactValues(...allRatios(angle))}`,
      figure: rightTriangle(angle, `${angle}°`, { ab: `${length} cm`, [side]: '?' }),
      answer,
      mistakes: [
        angle !== 45 && {
          answer: `${exactLength(length * other.value)} cm`,
          why: `You used ${other.name}, which gives the leg ${other.place} the angle.`,
        },
        angle === 45 && {
          answer: math`${length / 2} cm`,
          why: 'You halved the hypotenuse, but that works only for a leg opposite 30°.',
        },
        {
          answer: `${exactLength(length / asked.value)} cm`,
          why: `You divided by the ${asked.name}, but a leg is the hypotenuse times the ratio.`,
        },
        {
          answer: `${exactLength(length * tan(angle))} cm`,
          why: 'You used tangent, but tangent does not use the hypotenuse.',
        },
      ],
      hints: [
        `Which ratio links the hypotenuse with the leg ${asked.place} an angle?`,
        math`Multiply the hypotenuse by ${asked.ratio} ${angle}°. Keep any root as a root.`,
      ],
      steps: [
        math`The leg ${asked.place} the angle is the hypotenuse times ${asked.ratio} ${angle}°.`,
        math`It is ${length} × (${exactValue(asked.ratio, angle)}) = ${answer}.`,
      ],
    };
  },
};

const rafters: Kind = {
  id: 'rafters',
  difficulty: 3,
  printed: [{ id: 'g10a05', figure: roof('12 m', 30) }],
  write({ between, pick }) {
    const { title, front, beam, unit, base, angle } = pick([
      {
        title: 'A Roof for the Market',
        front: 'a market roof in Tabaco',
        beam: 'rafter',
        unit: 'm',
        base: between(6, 24, 2),
        angle: pick([30, 45]),
      },
      {
        title: 'The Beach Hut',
        front: 'a beach hut on Calaguas',
        beam: 'pole',
        unit: 'feet',
        base: between(8, 20, 2),
        angle: pick([45, 60]),
      },
      {
        title: 'The Christmas Belen',
        front: 'the roof of a belen (Christmas crib) in Naga',
        beam: 'stick',
        unit: 'cm',
        base: between(30, 120, 2),
        angle: pick([30, 45, 60]),
      },
    ]);
    const half = base / 2;
    const one = half / cos(angle);
    const answer = `${exactLength(2 * one)} ${unit}`;

    return {
      title,
      text: math`The front of ${front} is an isosceles triangle with a base of ${base} ${unit}. Two ${beam}s rise at ${angle}° from the ends of the base and meet at the top. What is their total length? ${giveExactValues(['sin', angle], ['cos', angle])}`,
      figure: roof(`${base} ${unit}`, angle),
      answer,
      mistakes: [
        {
          answer: `${exactLength(one)} ${unit}`,
          why: `This is one ${beam}, but the question asks for both.`,
        },
        {
          answer: `${exactLength(4 * one)} ${unit}`,
          why: `You used the whole base under each ${beam}, but each one covers only half.`,
        },
        angle !== 45 && {
          answer: `${exactLength(base * cos(angle))} ${unit}`,
          why: 'You multiplied by the cosine, but to find a hypotenuse you need to divide.',
        },
        angle !== 45 && {
          answer: `${exactLength(base / sin(angle))} ${unit}`,
          why: 'You used sine, but half of the base is adjacent to the angle, not opposite it.',
        },
        angle === 45 && {
          answer: math`${2 * base} ${unit}`,
          why: `You made each ${beam} as long as the base, but that is true only at 60°.`,
        },
        {
          answer: `${exactLength(half * tan(angle))} ${unit}`,
          why: `This is the height of the triangle, not the length of the ${beam}s.`,
        },
      ],
      hints: [
        `The height splits the front into two right triangles. Each ${beam} is a hypotenuse.`,
        math`Each right triangle has a base of ${half} ${unit}, adjacent to the angle. Use cosine to find one ${beam}.`,
      ],
      steps: [
        math`The height splits the front into two right triangles, each with a base of ${half} ${unit}.`,
        math`One ${beam} is ${half} ÷ cos ${angle}°, or ${half} ÷ (${exactValue('cos', angle)}) = ${exactLength(one)} ${unit}.`,
        `The two ${beam}s total ${answer}.`,
      ],
    };
  },
};

export const specialAngles: Skill = {
  id: 'special-angles',
  name: 'Special angles: 30°, 45° and 60°',
  grade: 10,
  topic: 'trigonometry',
  kinds: [exactSide, rafters],
};
