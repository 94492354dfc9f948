import type { Figure, Point } from '@/domain/figures/figure';
import type { Kind, Skill } from '../skill';
import { coordinates, fraction, math, operand, root } from '../writing/notation';

type Shape = 'parallelogram' | 'rectangle' | 'rhombus' | 'kite' | 'isosceles trapezoid';

/** Each is marked with what defines it, and with nothing that a question asks. */
const DRAWINGS: Record<Shape, Figure> = {
  parallelogram: {
    points: { a: [0, 0], b: [6, 0], c: [8, 4], d: [2, 4] },
    shapes: ['abcd'],
    parallel: [
      ['ab', 'dc'],
      ['ad', 'bc'],
    ],
  },
  rectangle: {
    points: { a: [0, 0], b: [7, 0], c: [7, 4], d: [0, 4] },
    shapes: ['abcd'],
    rightAngles: ['dab', 'abc', 'bcd', 'cda'],
  },
  rhombus: {
    points: { a: [0, 0], b: [5, 0], c: [8, 4], d: [3, 4] },
    shapes: ['abcd'],
    equalSides: [['ab', 'bc', 'cd', 'da']],
  },
  kite: {
    points: { a: [0, 2], b: [-3, 0], c: [0, -6], d: [3, 0] },
    shapes: ['abcd'],
    equalSides: [
      ['ab', 'ad'],
      ['cb', 'cd'],
    ],
  },
  'isosceles trapezoid': {
    points: { a: [0, 0], b: [8, 0], c: [6, 4], d: [2, 4] },
    shapes: ['abcd'],
    parallel: [['ab', 'dc']],
    equalSides: [['ad', 'bc']],
  },
};

interface Property {
  statement: string;
  /** The words that follow "every rectangle has". */
  feature: string;
  holdsFor: [Shape, ...Shape[]];
  /** Why it holds, for the shapes of which it is asked. */
  reasons: Partial<Record<Shape, string>>;
}

const PROPERTIES: Property[] = [
  {
    statement: 'Its diagonals are perpendicular.',
    feature: 'perpendicular diagonals',
    holdsFor: ['rhombus', 'kite'],
    reasons: {
      rhombus: 'The diagonals make four congruent triangles, with four equal angles at the center.',
      kite: 'One diagonal is a line of symmetry, and the other joins two corners that mirror each other.',
    },
  },
  {
    statement: 'Its diagonals are equal in length.',
    feature: 'equal diagonals',
    holdsFor: ['rectangle', 'isosceles trapezoid'],
    reasons: {
      rectangle: 'Each diagonal is the hypotenuse of a right triangle with the same two legs.',
      'isosceles trapezoid':
        'Each diagonal makes a triangle with the longer base and a leg, and the two triangles are congruent.',
    },
  },
  {
    statement: 'Its diagonals cut each other in half.',
    feature: 'diagonals that cut each other in half',
    holdsFor: ['parallelogram', 'rectangle', 'rhombus'],
    reasons: {
      parallelogram:
        'Opposite sides are parallel and equal, so the triangles that the diagonals make on them are congruent.',
      rectangle: 'A rectangle is a parallelogram, so it has every property of a parallelogram.',
      rhombus: 'A rhombus is a parallelogram, so it has every property of a parallelogram.',
    },
  },
  {
    statement: 'Its diagonals cut all its angles in half.',
    feature: 'diagonals that cut all its angles in half',
    holdsFor: ['rhombus'],
    reasons: { rhombus: 'The four sides are equal, so each diagonal is a line of symmetry.' },
  },
  {
    statement: 'Both pairs of its opposite angles are equal.',
    feature: 'two pairs of equal opposite angles',
    holdsFor: ['parallelogram', 'rectangle', 'rhombus'],
    reasons: {
      parallelogram: 'Either diagonal splits a parallelogram into two congruent triangles.',
      rhombus: 'Either diagonal splits a rhombus into two congruent triangles.',
    },
  },
  {
    statement: 'Its opposite angles add up to 180°.',
    feature: 'opposite angles that add up to 180°',
    holdsFor: ['rectangle', 'isosceles trapezoid'],
    reasons: {
      'isosceles trapezoid':
        'The two angles on a leg add up to 180°, and the two angles on a base are equal.',
    },
  },
  {
    statement: 'Its angles are all equal in measure.',
    feature: 'four equal angles',
    holdsFor: ['rectangle'],
    reasons: {},
  },
  {
    statement: 'Its sides are all equal in length.',
    feature: 'four equal sides',
    holdsFor: ['rhombus'],
    reasons: {},
  },
];

const alwaysTrue: Kind = {
  id: 'always-true',
  difficulty: 1,
  printed: [{ id: 'g9e08', figure: DRAWINGS.rhombus }],
  write({ pick }) {
    const { title, pattern } = pick([
      { title: 'Shapes in the Cloth', pattern: 'A handwoven cloth from Buhi' },
      { title: 'The Painted Jeepney', pattern: 'The side of a jeepney in Legazpi' },
      { title: 'The Stained Glass', pattern: 'A stained glass window in Naga' },
    ]);
    const { statement, holdsFor, reasons } = pick(PROPERTIES);
    const shape = pick(holdsFor);
    const reason = reasons[shape];
    if (!reason) return;

    return {
      title,
      text: `${pattern} repeats one shape, the ${shape}. Some are wide and some are narrow. Which statement is true for every ${shape}?`,
      figure: DRAWINGS[shape],
      answer: statement,
      mistakes: PROPERTIES.filter((other) => !other.holdsFor.includes(shape)).map((other) => ({
        answer: other.statement,
        why: `Every ${other.holdsFor[0]} has ${other.feature}, but not every ${shape} does.`,
      })),
      hints: [
        `Draw one ${shape} that is very wide and one that is very narrow, each with its diagonals.`,
        'Test each statement on both drawings. If it fails even once, it is not always true.',
      ],
      steps: [reason, `So for every ${shape}, ${statement.toLowerCase()}`],
    };
  },
};

/** An uneven shape whatever the corners are, because the true one would show the answer. */
function fourCorners(a: Point, b: Point, c: Point, d: Point): Figure {
  return {
    points: { a: [0, 0], b: [7, 0.6], c: [5.6, 4.6], d: [1.2, 3.4] },
    dashed: ['abcda'],
    dots: { a: coordinates(a), b: coordinates(b), c: coordinates(c), d: coordinates(d) },
    isSketch: true,
  };
}

const NAMES = [
  { name: 'Square', isRightAngled: true, isEqualSided: true },
  { name: 'Rectangle', isRightAngled: true, isEqualSided: false },
  { name: 'Rhombus', isRightAngled: false, isEqualSided: true },
  { name: 'Parallelogram', isRightAngled: false, isEqualSided: false },
];

const nameFromCorners: Kind = {
  id: 'name-from-corners',
  difficulty: 3,
  printed: [{ id: 'g9a15', figure: fourCorners([0, 0], [4, 2], [3, 4], [-1, 2]) }],
  write({ between, pick }) {
    const { title, lot } = pick([
      { title: 'Name That Farm', lot: 'an abaca farm in Catanduanes' },
      { title: 'The Shape of the Ranch', lot: 'a cattle ranch in Masbate' },
      { title: 'The Mangrove Plot', lot: 'a mangrove plot in Prieto Diaz' },
    ]);
    const [x, y] = [between(-3, 3), between(-3, 3)];
    const rise = between(1, 3);
    const run = between(rise + 1, 5);
    const { name, isRightAngled, isEqualSided } = pick(NAMES);
    // The second side is the first one turned by 90° or mirrored, and perhaps doubled.
    const stretch = isEqualSided ? 1 : 2;
    const nextRun = stretch * (isRightAngled ? -rise : rise);
    const nextRise = stretch * run;

    const a: Point = [x, y];
    const b: Point = [x + run, y + rise];
    const c: Point = [x + run + nextRun, y + rise + nextRise];
    const d: Point = [x + nextRun, y + nextRise];
    const slope = fraction(rise, run);
    const nextSlope = fraction(nextRise, nextRun);
    const length = root(run ** 2 + rise ** 2);
    const nextLength = root(nextRun ** 2 + nextRise ** 2);
    return {
      title,
      text: `On a grid map, ${lot} has corners at ${coordinates(a)}, ${coordinates(b)}, ${coordinates(c)} and ${coordinates(d)}, in that order. What is the most specific name for its shape?`,
      figure: fourCorners(a, b, c, d),
      answer: name,
      mistakes: [
        name !== 'Square' && {
          answer: 'Square',
          why: isRightAngled
            ? 'The corners are right angles, but a square also needs four equal sides.'
            : 'A square needs right angles, but the slopes of these sides do not multiply to −1.',
        },
        name !== 'Rectangle' && {
          answer: 'Rectangle',
          why: isRightAngled
            ? 'The corners are right angles, but the four equal sides give it a more specific name.'
            : 'The opposite sides are equal, but a rectangle also needs right angles.',
        },
        name !== 'Rhombus' && {
          answer: 'Rhombus',
          why: isEqualSided
            ? 'The four sides are equal, but the right angles give it a more specific name.'
            : 'A tilted shape is not always a rhombus, and these sides are not all equal.',
        },
        name !== 'Parallelogram' && {
          answer: 'Parallelogram',
          why: `The opposite sides are parallel, but the ${isRightAngled ? 'right angles' : 'equal sides'} give it a more specific name.`,
        },
      ],
      hints: [
        'Find the slope of each side. Equal slopes are parallel, and slopes that multiply to −1 make a right angle.',
        `Then compare the lengths of the two sides that meet at ${coordinates(b)}.`,
      ],
      steps: [
        math`The slopes of the sides are ${slope}, ${nextSlope}, ${slope} and ${nextSlope}, so opposite sides are parallel.`,
        math`Since ${slope} × ${operand(nextSlope)} = ${slope.mul(nextSlope)}, the corners are ${isRightAngled ? 'right angles' : 'not right angles'}.`,
        isEqualSided
          ? `Every side is ${length} units long.`
          : `The sides are ${length} and ${nextLength} units long, so they are not all equal.`,
        `The shape is a ${name.toLowerCase()}.`,
      ],
    };
  },
};

export const specialQuadrilaterals: Skill = {
  id: 'special-quadrilaterals',
  name: 'Telling quadrilaterals apart',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [alwaysTrue, nameFromCorners],
};
