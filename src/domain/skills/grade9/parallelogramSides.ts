import type { Figure, Point } from '@/domain/figures/figure';
import { along, parallelogram } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { coordinates, counted, isWhole, math, plus, root } from '../writing/notation';

function oneSide(side: number, unit: string): Figure {
  const { A: a, B: b, C: c, D: d } = parallelogram(5, 4, 70);
  return {
    points: { a, b, c, d },
    shapes: ['abcd'],
    sides: { ab: `${side} ${unit}`, bc: '?' },
    isSketch: true,
  };
}

const nextSide: Kind = {
  id: 'next-side',
  difficulty: 1,
  printed: [{ id: 'g9e12', figure: oneSide(16, 'm') }],
  write({ between, pick }) {
    const { title, shape, edge, unit } = pick([
      { title: 'The Taro Patch', shape: 'A taro patch in Nabua', edge: 'fence', unit: 'm' },
      { title: 'Around the Pond', shape: 'A tilapia pond in Bato', edge: 'dike', unit: 'm' },
      { title: 'The Abaca Mat', shape: 'An abaca table mat in Daraga', edge: 'trim', unit: 'cm' },
    ]);
    const side = between(10, 36);
    const other = between(10, 36);
    const perimeter = 2 * (side + other);
    if (side === other || side > 2 * other || other > 2 * side) return;

    return {
      title,
      text: math`${shape} is a parallelogram. The ${edge} around it is ${perimeter} ${unit} long. One side is ${side} ${unit}. How long is a side next to that one?`,
      figure: oneSide(side, unit),
      answer: math`${other} ${unit}`,
      mistakes: [
        {
          answer: math`${perimeter - side} ${unit}`,
          why: 'You subtracted only one side, which leaves three sides together.',
        },
        {
          answer: math`${(perimeter - side) / 2} ${unit}`,
          why: math`You subtracted ${side} ${unit} only once before halving, but two sides have that length.`,
        },
        {
          answer: math`${2 * other} ${unit}`,
          why: 'This is the other two sides together, so divide by 2.',
        },
        {
          answer: math`${perimeter / 4} ${unit}`,
          why: 'You made all four sides equal, but only opposite sides have to be equal.',
        },
        {
          answer: math`${other / 2} ${unit}`,
          why: 'You shared what is left among four sides, but only two sides are left.',
        },
      ],
      hints: [
        'Opposite sides of a parallelogram are equal.',
        math`Two sides are ${side} ${unit} each. How much of the ${edge} is left for the other two?`,
      ],
      steps: [
        math`Opposite sides are equal, so two sides use 2 × ${side} = ${2 * side} ${unit}.`,
        math`The other two sides share ${perimeter} − ${2 * side} = ${2 * other} ${unit}.`,
        math`Each of them is ${2 * other} ÷ 2 = ${other} ${unit}.`,
      ],
    };
  },
};

function threeCorners(a: Point, b: Point, c: Point, d: Point): Figure {
  return {
    points: { A: a, B: b, C: c, D: d },
    shapes: ['ABCD'],
    dots: { A: coordinates(a), B: coordinates(b), C: coordinates(c), D: '(?, ?)' },
  };
}

const fourthCorner: Kind = {
  id: 'fourth-corner',
  difficulty: 3,
  printed: [{ id: 'g9a10', figure: threeCorners([-1, 2], [4, 3], [6, 7], [1, 6]) }],
  write({ between, signed, pick }) {
    const { title, markers } = pick([
      { title: 'The Fourth Post', markers: 'Four posts mark a fish pen on Lake Bato' },
      { title: 'The Missing Flag', markers: 'Four flags mark a campsite in Caramoan' },
      { title: 'The Lost Marker', markers: 'Four stones mark a pineapple farm in Daet' },
    ]);
    const [ax, ay] = [signed(5), signed(5)];
    const [bx, by] = [ax + between(4, 7), ay + signed(2)];
    const [across, up] = [signed(3), between(3, 6)];
    const [cx, cy] = [bx + across, by + up];
    const [dx, dy] = [ax + across, ay + up];
    // The corner at B is neither a sliver nor a right angle.
    const slant = Math.abs((bx - ax) * across + (by - ay) * up);
    if (slant === 0 || slant > (bx - ax) * up - (by - ay) * across) return;

    const a = coordinates([ax, ay]);
    const b = coordinates([bx, by]);
    const c = coordinates([cx, cy]);
    const d = coordinates([dx, dy]);
    const sideways = `${counted(Math.abs(across), 'unit')} ${across > 0 ? 'right' : 'left'}`;
    return {
      title,
      text: `${markers}. In order, they form parallelogram ABCD. On a grid, A is at ${a}, B is at ${b} and C is at ${c}. Where is D?`,
      figure: threeCorners([ax, ay], [bx, by], [cx, cy], [dx, dy]),
      answer: d,
      mistakes: [
        {
          answer: coordinates([cx + bx - ax, cy + by - ay]),
          why: 'You moved from C in the direction from A to B, but CD runs the opposite way.',
        },
        {
          answer: coordinates([ax - across, ay - up]),
          why: 'You moved from A in the direction from C to B, but AD runs the opposite way.',
        },
        {
          answer: coordinates([ax + cx, ay + cy]),
          why: 'You added the coordinates of A and C but did not subtract those of B.',
        },
        {
          answer: coordinates([ax, cy]),
          why: 'You took x from A and y from C, which works only if the sides follow the grid lines.',
        },
        {
          answer: coordinates([across, up]),
          why: 'This is the move from B to C, which you still need to make from A.',
        },
      ],
      hints: [
        'Opposite sides are parallel and equal, so the move from A to D matches the move from B to C.',
        `How far across and how far up is it from ${b} to ${c}? Make the same move from A.`,
      ],
      steps: [
        'Opposite sides are parallel and equal, so the move from A to D matches the move from B to C.',
        `From B to C is ${sideways} and ${up} units up.`,
        math`From A, that gives x = ${ax} ${plus(across)} = ${dx} and y = ${ay} + ${up} = ${dy}.`,
        `So D is at ${d}.`,
      ],
    };
  },
};

/** ∠A has no label, which would be read as that of one of its halves. */
function withBisector(angle: number, near: number, far: number): Figure {
  const corners = parallelogram(near + far, near, angle);
  return {
    points: { ...corners, E: along(corners.D, corners.C, near / (near + far)) },
    shapes: ['ABCD'],
    lines: ['AE'],
    sides: { DE: `${near} m`, EC: `${far} m` },
    equalAngles: [['DAE', 'EAB']],
  };
}

const bisectorArea: Kind = {
  id: 'bisector-area',
  difficulty: 5,
  printed: [{ id: 'g9d04', figure: withBisector(60, 8, 5) }],
  write({ between, pick }) {
    const { title, place, whole, cut } = pick([
      { title: 'The Canal in the Field', place: 'in Libon', whole: 'rice field', cut: 'A canal' },
      { title: 'The Garden Walk', place: 'near Cagsawa', whole: 'garden', cut: 'A straight path' },
    ]);
    // The height is half of the slanted side, times the root of `radicand`.
    const { angle, radicand, triangle } = pick([
      { angle: 60, radicand: 3, triangle: 'angles of 30° and 60°' },
      { angle: 45, radicand: 2, triangle: 'two angles of 45°' },
    ]);
    const near = between(6, 20, 2);
    const far = between(3, 14);
    if (far === near || far > near + 2 || 3 * far < near) return;

    const base = near + far;
    const half = near / 2;
    const height = root(radicand, half);
    const area = root(radicand, base * half);
    return {
      title,
      text: math`A ${whole} ${place} is parallelogram ABCD with m∠A = ${angle}°. ${cut} cuts ∠A in half and meets side CD at E. If DE = ${near} m and EC = ${far} m, what is the area of the ${whole}?`,
      figure: withBisector(angle, near, far),
      answer: `${area} m²`,
      mistakes: [
        {
          answer: math`${base * near} m²`,
          why: 'You multiplied the two sides, but the slanted side is not the height.',
        },
        isWhole((base * half) / 2) && {
          answer: `${root(radicand, (base * half) / 2)} m²`,
          why: 'You took half of the base times the height, which is the rule for a triangle.',
        },
        {
          answer: `${root(radicand, near * half)} m²`,
          why: 'You used DE as the base, but the base is the whole side CD.',
        },
        isWhole((base * far) / 2) && {
          answer: `${root(radicand, (base * far) / 2)} m²`,
          why: 'You made AD equal to EC, but the equal sides of △ADE are AD and DE.',
        },
        {
          answer: `${root(radicand, base * near)} m²`,
          why: `You used ${root(radicand, near)} m as the height, but the height is shorter than the slanted side.`,
        },
      ],
      hints: [
        'Since AB ∥ CD, ∠DEA equals ∠EAB. What kind of triangle does that make △ADE?',
        math`AD = DE = ${near} m. The height from D makes a right triangle with ${triangle}.`,
        'Multiply that height by the base, which is as long as the whole side CD.',
      ],
      steps: [
        math`Since AB ∥ CD, m∠DEA = m∠EAB = m∠DAE. So △ADE is isosceles, and AD = DE = ${near} m.`,
        math`The base is AB = CD = ${near} + ${far} = ${base} m.`,
        math`The height from D makes a right triangle with ${triangle}, so it is ${near} × √${radicand} ÷ 2 = ${height} m.`,
        math`The area is ${base} × ${height} = ${area} m².`,
      ],
    };
  },
};

export const parallelogramSides: Skill = {
  id: 'parallelogram-sides',
  name: 'Sides of a parallelogram',
  grade: 9,
  topic: 'quadrilaterals-geometry',
  kinds: [nextSide, fourthCorner, bisectorArea],
};
