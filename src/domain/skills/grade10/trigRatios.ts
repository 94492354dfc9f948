import type { Figure } from '@/domain/figures/figure';
import { ORIGIN } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { fraction, math } from '../writing/notation';

const RATIOS = [
  { short: 'sin', name: 'sine', top: 'opposite', bottom: 'hypotenuse' },
  { short: 'cos', name: 'cosine', top: 'adjacent', bottom: 'hypotenuse' },
  { short: 'tan', name: 'tangent', top: 'opposite', bottom: 'adjacent' },
] as const;

const LEGS = [
  [3, 4],
  [5, 12],
  [8, 15],
  [20, 21],
  [28, 45],
  [33, 56],
  [48, 55],
] as const;

function rightAngleAtC(bc: number, ac: number, ab: number, unit: string): Figure {
  return {
    points: { A: ORIGIN, B: [ac, bc], C: [ac, 0] },
    shapes: ['ABC'],
    rightAngles: ['ACB'],
    sides: { BC: `${bc} ${unit}`, AC: `${ac} ${unit}`, AB: `${ab} ${unit}` },
  };
}

const fromSides: Kind = {
  id: 'from-sides',
  difficulty: 1,
  printed: [{ id: 'g10e01', figure: rightAngleAtC(8, 15, 17, 'feet') }],
  write({ between, pick }) {
    const { title, triangle, unit, least, most } = pick([
      {
        title: 'A Sail off Bulan',
        triangle: 'The sail of a fishing boat in Bulan',
        unit: 'feet',
        least: 10,
        most: 26,
      },
      {
        title: 'The Corner Rice Field',
        triangle: 'A rice field in Polangui',
        unit: 'm',
        least: 25,
        most: 75,
      },
      {
        title: 'The Parade Flag',
        triangle: 'A flag for the Ibalong Festival',
        unit: 'cm',
        least: 25,
        most: 75,
      },
    ]);
    const [short, long] = pick(LEGS);
    const scale = between(1, 4);
    const [bc, ac] = pick([
      [short * scale, long * scale],
      [long * scale, short * scale],
    ]);
    const ab = Math.round(Math.hypot(bc, ac));
    if (ab < least || ab > most) return;

    const { corner, facing, opposite, adjacent } = pick([
      { corner: 'A', facing: 'BC', opposite: bc, adjacent: ac },
      { corner: 'B', facing: 'AC', opposite: ac, adjacent: bc },
    ]);
    const sides = { opposite, adjacent, hypotenuse: ab };
    const asked = pick(RATIOS);
    const top = sides[asked.top];
    const bottom = sides[asked.bottom];
    const value = fraction(top, bottom);

    return {
      title,
      text: math`${triangle} is △ABC, with a right angle at C. Its sides are BC = ${bc} ${unit}, AC = ${ac} ${unit} and AB = ${ab} ${unit}. What is ${asked.short} ${corner}?`,
      figure: rightAngleAtC(bc, ac, ab, unit),
      answer: math`${value}`,
      mistakes: [
        ...RATIOS.filter((other) => other !== asked).map((other) => ({
          answer: math`${fraction(sides[other.top], sides[other.bottom])}`,
          why: `This is ${other.top} over ${other.bottom}, which is the ${other.name}.`,
        })),
        {
          answer: math`${fraction(bottom, top)}`,
          why: `This is ${asked.bottom} over ${asked.top}, so the ratio is upside down.`,
        },
        asked.short !== 'tan' && {
          answer: math`${fraction(adjacent, opposite)}`,
          why: `This is adjacent over opposite, but ${asked.name} uses the hypotenuse.`,
        },
      ],
      hints: [
        `The ${asked.name} of an angle is ${asked.top} over ${asked.bottom}.`,
        `The hypotenuse faces the right angle. The opposite side is ${facing}, because it does not touch ${corner}.`,
      ],
      steps: [
        `The ${asked.name} of an angle is ${asked.top} over ${asked.bottom}.`,
        math`For ∠${corner}, the opposite side is ${opposite}, the adjacent side is ${adjacent} and the hypotenuse is ${ab}.`,
        scale === 1
          ? math`So ${asked.short} ${corner} = ${value}.`
          : math`So ${asked.short} ${corner} = ${top}/${bottom} = ${value}.`,
      ],
    };
  },
};

const complement: Kind = {
  id: 'complement',
  difficulty: 1,
  printed: [{ id: 'g10e08' }],
  write({ between, pick }) {
    const { title, person, trouble } = pick([
      {
        title: 'The Wet Notebook',
        person: 'A student in Virac',
        trouble: 'rain has washed that line from her notes',
      },
      {
        title: 'The Ink Stain',
        person: 'A boat builder in Pasacao',
        trouble: 'ink covers that part of his table of values',
      },
    ]);
    const [ratio, partner] = pick([
      ['sin', 'cos'],
      ['cos', 'sin'],
    ]);
    const angle = between(11, 79);
    const other = 90 - angle;
    // At these angles, two choices would have one value.
    if (angle === 45 || angle === 50) return;

    return {
      title,
      text: math`${person} needs ${ratio} ${angle}°, but ${trouble}. Which of these has the same value?`,
      answer: math`${partner} ${other}°`,
      mistakes: [
        // These two are equal, so only one is offered.
        pick([
          {
            answer: math`${ratio} ${other}°`,
            why: 'You took the complement, but you also need to swap sine and cosine.',
          },
          {
            answer: math`${partner} ${angle}°`,
            why: 'You swapped sine and cosine, but you also need to take the complement.',
          },
        ]),
        {
          answer: math`cos ${180 - angle}°`,
          why: 'You subtracted from 180°, but sine and cosine match when the angles add up to 90°.',
        },
        {
          answer: math`${partner} ${100 - angle}°`,
          why: 'You subtracted from 100°, but complementary angles add up to 90°.',
        },
        {
          answer: math`tan ${other}°`,
          why: 'You took the complement, but sine and cosine are partners, and tangent is not.',
        },
      ],
      hints: [
        'In a right triangle, the sine of one acute angle is the cosine of the other.',
        math`One acute angle of a right triangle is ${angle}°. What is the other?`,
      ],
      steps: [
        math`If one acute angle of a right triangle is ${angle}°, the other is 90° − ${angle}° = ${other}°.`,
        'The side opposite one acute angle is adjacent to the other.',
        math`So ${ratio} ${angle}° = ${partner} ${other}°.`,
      ],
    };
  },
};

export const trigRatios: Skill = {
  id: 'trig-ratios',
  name: 'Sine, cosine and tangent',
  grade: 10,
  topic: 'trigonometry',
  kinds: [fromSides, complement],
};
