import type { Figure } from '@/domain/figures/figure';
import { cornerByAngles, ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { giveTableValues, rounded, tableValue } from '../writing/trig';

/** To two places, their sines end in 0 or 5. */
const FRIENDLY_SINES = [27, 30, 37, 49, 53, 58, 64, 72];

/** Two triangles may fit these givens, so the sketch shows only which side is the longer. */
function twoSides(bc: string, ac: string, isACLonger: boolean): Figure {
  const [angleA, angleB] = isACLonger ? [38, 62] : [62, 38];
  return {
    points: { A: ORIGIN, B: [1, 0], C: cornerByAngles(ORIGIN, [1, 0], angleA, angleB) },
    shapes: ['ABC'],
    sides: { BC: bc, AC: ac },
    isSketch: true,
  };
}

function unknownAtC(angleA: number, bc: string, ac: string): Figure {
  return { ...twoSides(bc, ac, true), angles: { BAC: `${angleA}°`, ACB: '?' } };
}

const sineOfAngle: Kind = {
  id: 'sine-of-angle',
  difficulty: 1,
  printed: [{ id: 'g10e09', figure: twoSides('8 m', '10 m', true) }],
  write({ between, pick }) {
    const { title, corners } = pick([
      { title: 'Three Fiesta Poles', corners: 'Three poles for fiesta flags in Oas' },
      { title: 'The Seaweed Farm', corners: 'Three floats at a seaweed farm in Sorsogon' },
    ]);
    const bc = between(4, 25);
    const ac = between(4, 25);
    const sinA = between(3, 9) / 10;
    const sinB = (ac * sinA) / bc;
    if (ac === bc || sinB < 0.2 || sinB > 0.99 || !isWhole(sinB * 100)) return;
    const upsideDown = (bc * sinA) / ac;

    return {
      title,
      text: math`${corners} form △ABC. In it, BC = ${bc} m, AC = ${ac} m and sin A = ${sinA}. What is sin B?`,
      figure: twoSides(`${bc} m`, `${ac} m`, ac > bc),
      answer: math`${sinB}`,
      mistakes: [
        upsideDown < 1 && {
          answer: math`${rounded(upsideDown, 2)}`,
          why: 'You paired each side with the wrong angle, but AC is the side opposite ∠B.',
        },
        {
          answer: math`${sinA}`,
          why: 'You made the two sines equal, but the longer side faces the greater sine.',
        },
        {
          answer: math`${rounded(sinA / bc, 3)}`,
          why: 'You found sin A divided by BC but did not multiply by AC.',
        },
        {
          answer: math`${rounded(Math.min(ac, bc) / Math.max(ac, bc), 2)}`,
          why: 'You divided one side by the other and left out sin A, as if the triangle had a right angle.',
        },
      ],
      hints: [
        'By the law of sines, the sine of each angle divided by its opposite side gives the same number.',
        math`BC is opposite ∠A, and AC is opposite ∠B. So sin B ÷ ${ac} = ${sinA} ÷ ${bc}.`,
      ],
      steps: [
        'By the law of sines, (sin B)/AC = (sin A)/BC.',
        math`So sin B = ${ac} × ${sinA} ÷ ${bc}.`,
        math`This gives sin B = ${sinB}.`,
      ],
    };
  },
};

const twoTriangles: Kind = {
  id: 'two-triangles',
  difficulty: 3,
  printed: [{ id: 'g10a06', figure: unknownAtC(30, '6 m', '6√2 m') }],
  write({ between, pick }) {
    const { title, source } = pick([
      { title: 'The Old Land Record', source: 'An old record describes a garden in Tigaon' },
      {
        title: 'A Message from the Farm',
        source: 'A text message describes a fishpond in Milagros',
      },
    ]);
    const angleA = pick(FRIENDLY_SINES);
    const acuteB = pick(FRIENDLY_SINES);
    const obtuseB = 180 - acuteB;
    const largerC = 180 - angleA - acuteB;
    const smallerC = 180 - angleA - obtuseB;
    const sinA = tableValue('sin', angleA);
    const sinB = tableValue('sin', acuteB);
    const scale = between(10, 100, 5);
    const bc = rounded(scale * sinA, 2);
    const ac = rounded(scale * sinB, 2);
    if (smallerC < 10 || !isWhole(bc, ac)) return;

    return {
      title,
      text: math`${source} as △ABC, with m∠A = ${angleA}°, BC = ${bc} m and AC = ${ac} m. What are all the possible measures of ∠C? ${giveTableValues(['sin', angleA], ['sin', acuteB])}`,
      figure: unknownAtC(angleA, `${bc} m`, `${ac} m`),
      answer: math`${smallerC}° and ${largerC}°`,
      mistakes: [
        {
          answer: math`${largerC}° only`,
          why: 'You used only the acute ∠B, but its supplement has the same sine and also fits.',
        },
        {
          answer: math`${acuteB}° and ${obtuseB}°`,
          why: 'These are the possible measures of ∠B, not of ∠C.',
        },
        {
          answer: math`${acuteB}° only`,
          why: 'You stopped at the acute measure of ∠B, but ∠B can also be obtuse, and the question asks for ∠C.',
        },
        largerC !== 90 && {
          answer: math`${Math.min(largerC, 180 - largerC)}° and ${Math.max(largerC, 180 - largerC)}°`,
          why: 'You took the supplement of ∠C, but it is ∠B that can be acute or obtuse.',
        },
      ],
      hints: [
        math`Use the law of sines to find sin B: sin B ÷ ${ac} = sin ${angleA}° ÷ ${bc}.`,
        'An angle and its supplement have the same sine. Does each leave room for a third angle?',
      ],
      steps: [
        math`By the law of sines, sin B is about ${ac} × ${sinA} ÷ ${bc} = ${sinB}.`,
        math`So ∠B is ${acuteB}° or ${obtuseB}°. Both leave room for a third angle.`,
        math`Subtract ∠A and ∠B from 180°. The possible measures are ${smallerC}° and ${largerC}°.`,
      ],
    };
  },
};

export const sinesForAngles: Skill = {
  id: 'sines-angles',
  name: 'Law of sines: finding an angle',
  grade: 10,
  topic: 'law-of-sines-cosines',
  kinds: [sineOfAngle, twoTriangles],
};
