import type { Figure } from '@/domain/figures/figure';
import { cornerByAngles, ORIGIN, sin, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';
import {
  clearOf,
  exactLength,
  exactValue,
  giveExactValues,
  giveTableValues,
  rounded,
  tableValue,
} from '../writing/trig';

function twoAngles(angleA: number, angleB: number, sides: Record<string, string>): Figure {
  return {
    points: { A: ORIGIN, B: [1, 0], C: cornerByAngles(ORIGIN, [1, 0], angleA, angleB) },
    shapes: ['ABC'],
    angles: { BAC: `${angleA}°`, ABC: `${angleB}°` },
    sides,
  };
}

function quadrilateral(ab: number, bc: number, angleCAD: number, angleACD: number): Figure {
  const A = towards(ORIGIN, 60, ab);
  const C = towards(ORIGIN, 0, bc);
  return {
    points: { A, B: ORIGIN, C, D: cornerByAngles(A, C, angleCAD, angleACD) },
    shapes: ['ABCD'],
    lines: ['AC'],
    sides: { AB: `${ab} m`, BC: `${bc} m`, CD: '?' },
    angles: { ABC: '60°', CAD: `${angleCAD}°`, ACD: `${angleACD}°` },
  };
}

const oppositePair: Kind = {
  id: 'opposite-pair',
  difficulty: 1,
  printed: [{ id: 'g10e05', figure: twoAngles(30, 45, { BC: '12 m', AC: '?' }) }],
  write({ between, pick }) {
    const { title, corners } = pick([
      { title: 'Buoys in Albay Gulf', corners: 'Three buoys in Albay Gulf' },
      { title: 'Tents by Bulusan Lake', corners: 'Three tents near Bulusan Lake' },
      { title: 'The Carabao Pen', corners: 'Three fence posts on a farm in Nabua' },
    ]);
    const [angleA, angleB] = pick([
      [30, 45],
      [45, 30],
      [45, 60],
      [60, 45],
      [30, 120],
      [120, 30],
    ]);
    const bc = between(6, 60, 2);
    const sinA = exactValue('sin', angleA);
    const sinB = exactValue('sin', angleB);
    const answer = `${exactLength((bc * sin(angleB)) / sin(angleA))} m`;

    return {
      title,
      text: math`${corners} form △ABC, with m∠A = ${angleA}°, m∠B = ${angleB}° and BC = ${bc} m. How long is AC? ${giveExactValues(['sin', angleA], ['sin', angleB])}`,
      figure: twoAngles(angleA, angleB, { BC: `${bc} m`, AC: '?' }),
      answer,
      mistakes: [
        {
          answer: math`${(bc * angleB) / angleA} m`,
          why: 'You made the sides proportional to the angles, but they are proportional to the sines.',
        },
        {
          answer: `${exactLength((bc * sin(angleA)) / sin(angleB))} m`,
          why: 'You paired each side with the wrong angle, so the ratio is upside down.',
        },
        {
          answer: `${exactLength(bc / sin(angleA))} m`,
          why: 'You found BC divided by sin A but did not multiply by sin B.',
        },
        {
          answer: `${exactLength(bc * sin(angleA) * sin(angleB))} m`,
          why: 'You multiplied by both sines, but you need to divide by sin A.',
        },
        // At 30° and 45°, this lands on the upside-down ratio.
        angleA + angleB > 75 && {
          answer: `${exactLength(bc * sin(angleB))} m`,
          why: 'You multiplied BC by sin B but did not divide by sin A.',
        },
      ],
      hints: [
        'By the law of sines, each side divided by the sine of its opposite angle gives the same number.',
        math`AC is opposite ∠B, and BC is opposite ∠A. Start with BC ÷ sin ${angleA}°.`,
      ],
      steps: [
        'AC is opposite ∠B, and BC is opposite ∠A.',
        math`By the law of sines, AC ÷ sin ${angleB}° = ${bc} ÷ sin ${angleA}°.`,
        math`So AC = ${bc} × (${sinB}) ÷ (${sinA}) = ${answer}.`,
      ],
    };
  },
};

const baseline: Kind = {
  id: 'baseline',
  difficulty: 3,
  printed: [{ id: 'g10a02', figure: twoAngles(79, 64, { AB: '120 m', AC: '?' }) }],
  write({ between, pick }) {
    const { title, shore, thing, place } = pick([
      {
        title: 'The Anchored Boat',
        shore: 'a beach in Donsol',
        thing: 'boat',
        place: 'out at sea',
      },
      {
        title: 'Across the Bicol River',
        shore: 'one bank of the Bicol River',
        thing: 'hut',
        place: 'on the other side',
      },
      {
        title: 'The Fish Cage',
        shore: 'the shore of Lake Bato',
        thing: 'fish cage',
        place: 'out on the lake',
      },
    ]);
    const angleA = between(40, 85);
    const angleB = between(40, 80);
    const angleC = 180 - angleA - angleB;
    const angles = [angleA, angleB, angleC].sort((one, other) => one - other);
    const isTooAlike = [angleA - angleB, angleB - angleC, angleA - angleC].some(
      (gap) => Math.abs(gap) < 8,
    );
    if (angleC < 32 || angleC > 80 || isTooAlike) return;
    const sinA = tableValue('sin', angleA);
    const sinB = tableValue('sin', angleB);
    const sinC = tableValue('sin', angleC);
    const ratio = between(100, 300, 100);
    const ab = rounded(ratio * sinC);
    const ac = rounded(ratio * sinB);

    return {
      title,
      text: math`Posts A and B stand ${ab} m apart on ${shore}. A ${thing} C is ${place}, with m∠CAB = ${angleA}° and m∠CBA = ${angleB}°. About how far is the ${thing} from A? ${giveTableValues(...angles.map((angle) => ['sin', angle] as const))}`,
      figure: twoAngles(angleA, angleB, { AB: `${ab} m`, AC: '?' }),
      answer: math`${ac} m`,
      mistakes: clearOf(ac, [
        {
          answer: math`${ratio * sinA} m`,
          why: 'This is the distance from B, because you used the angle at A.',
        },
        {
          answer: math`${rounded((ab * sinB) / sinA)} m`,
          why: math`You paired the ${ab} m side with ${angleA}°, but that side is opposite the angle at C.`,
        },
        {
          answer: math`${rounded((ab * angleB) / angleC)} m`,
          why: 'You made the sides proportional to the angles, but they are proportional to the sines.',
        },
        {
          answer: math`${rounded((ab * sinC) / sinB)} m`,
          why: 'You swapped the sines of the angles at B and C, so the ratio is upside down.',
        },
      ]),
      hints: [
        'The law of sines needs a side with its opposite angle. Find the angle at C first.',
        math`AB is opposite the angle at C, and AC is opposite the ${angleB}° angle.`,
      ],
      steps: [
        math`The angle at the ${thing} is 180° − ${angleA}° − ${angleB}° = ${angleC}°, and it is opposite AB.`,
        math`By the law of sines, AC ÷ sin ${angleB}° = ${ab} ÷ sin ${angleC}° ≈ ${ratio}.`,
        math`So AC ≈ ${ratio} × ${sinB} = ${ac} m.`,
      ],
    };
  },
};

const bothLaws: Kind = {
  id: 'both-laws',
  difficulty: 5,
  printed: [{ id: 'g10d04', figure: quadrilateral(50, 80, 45, 105) }],
  write({ between, pick }) {
    const { title, lot, obstacle } = pick([
      { title: 'The Fishpond Side', lot: 'A farm in Calabanga', obstacle: 'a fishpond' },
      { title: 'The Pineapple Field', lot: 'A pineapple field in Basud', obstacle: 'a creek' },
    ]);
    // With 60° between the first two sides, the third is whole.
    const [first, second, third] = pick([
      [5, 8, 7],
      [8, 5, 7],
      [8, 15, 13],
      [15, 8, 13],
      [16, 21, 19],
      [21, 16, 19],
    ]);
    const scale = between(2, 12);
    const ab = first * scale;
    const bc = second * scale;
    const ac = third * scale;
    const [angleCAD, angleD] = pick([
      [45, 30],
      [30, 45],
      [45, 60],
      [60, 45],
    ]);
    const angleACD = 180 - angleCAD - angleD;
    // A short BC opens the corner at C, until BCD is nearly a straight line.
    const isFlatAtC = bc < ab && angleACD > 90;
    if (ac < 25 || ac > 100 || isFlatAtC) return;
    const stretch = sin(angleCAD) / sin(angleD);
    const answer = `${exactLength(ac * stretch)} m`;
    const [smaller, larger] = [Math.min(angleCAD, angleD), Math.max(angleCAD, angleD)];

    return {
      title,
      text: math`${lot} is quadrilateral ABCD, with AB = ${ab} m, BC = ${bc} m and m∠B = 60°. Diagonal AC makes m∠CAD = ${angleCAD}° and m∠ACD = ${angleACD}°. Side CD crosses ${obstacle}. How long is CD? ${giveExactValues(['cos', 60], ['sin', smaller], ['sin', larger])}`,
      figure: quadrilateral(ab, bc, angleCAD, angleACD),
      answer,
      mistakes: [
        {
          answer: `${exactLength(ac / stretch)} m`,
          why: 'You paired each side with the wrong angle in the law of sines.',
        },
        {
          answer: math`${(ac * angleCAD) / angleD} m`,
          why: 'You made the sides proportional to the angles, but they are proportional to the sines.',
        },
        // The largest triangle would put four digits under this root.
        third < 19 && {
          answer: `${exactLength(Math.hypot(ab, bc) * stretch)} m`,
          why: 'You found AC with the Pythagorean theorem, but ∠B is not a right angle.',
        },
        {
          answer: math`${ac} m`,
          why: 'This is the diagonal AC, which you still need to use in the law of sines.',
        },
        {
          answer: `${exactLength(ac / sin(angleD))} m`,
          why: 'You found AC divided by sin D but did not multiply by the sine of ∠CAD.',
        },
        {
          answer: `${exactLength(ac * sin(angleCAD) * sin(angleD))} m`,
          why: 'You multiplied AC by both sines, but you need to divide by sin D.',
        },
      ],
      hints: [
        'The diagonal AC belongs to both triangles, so find it first.',
        math`In △ABC, use the law of cosines with ${ab}, ${bc} and the angle between them.`,
        'In △ACD, find ∠D. Then use the law of sines, where CD is opposite ∠CAD.',
      ],
      steps: [
        math`By the law of cosines, AC² = ${ab ** 2} + ${bc ** 2} − 2 × ${ab} × ${bc} × (1/2) = ${ac ** 2}, so AC = ${ac} m.`,
        math`In △ACD, m∠D = 180° − ${angleCAD}° − ${angleACD}° = ${angleD}°.`,
        math`By the law of sines, CD ÷ sin ${angleCAD}° = ${ac} ÷ sin ${angleD}°.`,
        math`So CD = ${ac} × (${exactValue('sin', angleCAD)}) ÷ (${exactValue('sin', angleD)}) = ${answer}.`,
      ],
    };
  },
};

export const sinesForSides: Skill = {
  id: 'sines-sides',
  name: 'Law of sines: finding a side',
  grade: 10,
  topic: 'law-of-sines-cosines',
  kinds: [oppositePair, baseline, bothLaws],
};
