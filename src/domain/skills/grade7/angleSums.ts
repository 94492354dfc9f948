import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { evenPolygon, partOfPolygon } from './polygonFigures';

const fromSides: Kind = {
  id: 'from-sides',
  difficulty: 1,
  printed: [{ id: 'g7e01', figure: evenPolygon(6) }],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Abaca Placemat', shape: 'An abaca placemat from Malilipot' },
      { title: 'The Plaza Fountain', shape: 'The edge of a fountain in a plaza in Naga' },
      { title: 'A Tray for Puto', shape: 'A tray for puto (rice cakes) in Oas' },
    ]);
    const sides = between(5, 16);
    const triangles = sides - 2;
    const sum = triangles * 180;

    return {
      title,
      text: math`${shape} is a polygon with ${sides} sides. What is the sum of its interior angles?`,
      figure: evenPolygon(sides),
      answer: math`${sum}°`,
      mistakes: [
        {
          answer: math`${sides * 180}°`,
          why: math`You multiplied 180° by the number of sides, but the polygon splits into only ${triangles} triangles.`,
        },
        {
          answer: math`${(sides - 1) * 180}°`,
          why: 'You used n − 1 triangles, but a polygon with n sides splits into n − 2 triangles.',
        },
        { answer: '360°', why: 'This is the sum of the exterior angles, not the interior angles.' },
        {
          answer: math`${sides * 90}°`,
          why: 'You counted 90° for each corner, but the corners are not all right angles.',
        },
        {
          answer: math`${(sides - 3) * 180}°`,
          why: 'You counted the diagonals from one corner, but they make one more triangle than that.',
        },
      ],
      hints: [
        'Lines from one corner split a polygon into triangles, and each triangle has 180°.',
        math`There are 2 fewer triangles than sides. Find ${sides} − 2, then multiply by 180°.`,
      ],
      steps: [
        math`From one corner, a polygon with ${sides} sides splits into ${sides} − 2 = ${triangles} triangles.`,
        'The angles of each triangle add up to 180°.',
        math`The sum is ${triangles} × 180° = ${sum}°.`,
      ],
    };
  },
};

const UNKNOWN_SIDES = partOfPolygon(45, { angles: { abc: '', bcd: '', cde: '' } });

const countSides: Kind = {
  id: 'count-sides',
  difficulty: 3,
  printed: [{ id: 'g7a02', figure: UNKNOWN_SIDES }],
  write({ between, pick }) {
    const { title, shape } = pick([
      { title: 'The Resort Pool', shape: 'A hot spring pool in Irosin' },
      { title: 'The Bandstand', shape: 'The floor of a bandstand in Tabaco' },
      { title: 'The Tilapia Pen', shape: 'A tilapia pen on Lake Buhi' },
    ]);
    const sides = between(7, 24);
    const triangles = sides - 2;
    const sum = triangles * 180;

    return {
      title,
      text: math`${shape} is a convex polygon. Its interior angles add up to ${sum}°. How many sides does it have?`,
      figure: UNKNOWN_SIDES,
      answer: math`${sides}`,
      mistakes: [
        {
          answer: math`${triangles}`,
          why: 'This is the number of triangles, and the polygon has 2 more sides than that.',
        },
        {
          answer: math`${triangles - 2}`,
          why: 'You subtracted 2 from the number of triangles, but you need to add 2.',
        },
        {
          answer: math`${sum / 90}`,
          why: 'You divided by 90°, as if every corner were a right angle.',
        },
        {
          answer: math`${3 * triangles}`,
          why: 'You counted 3 sides for each triangle, but many of those lie inside the polygon.',
        },
        {
          answer: math`${triangles + 1}`,
          why: 'You added 1 to the number of triangles, but a polygon has 2 more sides than triangles.',
        },
      ],
      hints: [
        'A polygon with n sides splits into n − 2 triangles, and each triangle has 180°.',
        math`Divide ${sum}° by 180° to count the triangles. There are more sides than triangles.`,
      ],
      steps: [
        'A polygon with n sides has an angle sum of (n − 2) × 180°.',
        math`So n − 2 = ${sum} ÷ 180 = ${triangles}.`,
        math`It has ${triangles} + 2 = ${sides} sides.`,
      ],
    };
  },
};

const ONE_LEFT_OUT = partOfPolygon(55, { angles: { abc: '', bcd: '?', cde: '' } });

const forgottenAngle: Kind = {
  id: 'forgotten-angle',
  difficulty: 5,
  printed: [{ id: 'g7d10', figure: ONE_LEFT_OUT }],
  write({ between, pick }) {
    const { title, shape, name } = pick([
      { title: 'Measuring the Grove', shape: 'A coconut grove in Labo', name: 'Marites' },
      { title: 'One Angle Short', shape: 'A fishpond in Calabanga', name: 'Joy' },
    ]);
    const sides = between(6, 14);
    const sum = (sides - 2) * 180;
    const missing = between(40, 170, 5);
    const total = sum - missing;

    return {
      title,
      text: math`${shape} is a convex polygon. ${name} adds its interior angles, but she forgets one of them. Her total is ${total}°. What is the angle she forgot?`,
      figure: ONE_LEFT_OUT,
      answer: math`${missing}°`,
      mistakes: [
        {
          answer: math`${180 - missing}°`,
          why: math`You went down to ${sum - 180}°, but the full sum must be more than her total.`,
        },
        {
          answer: math`${missing + 180}°`,
          why: math`You went up to ${sum + 180}°, but each angle of a convex polygon is less than 180°.`,
        },
        isWhole(sum / sides) && {
          answer: math`${sum / sides}°`,
          why: math`This is each angle of a regular polygon with ${sides} sides, but this one does not have to be regular.`,
        },
        isWhole(360 / sides) && {
          answer: math`${360 / sides}°`,
          why: math`You divided 360° by the ${sides} sides, which gives an exterior angle of a regular polygon.`,
        },
        missing > 90 && {
          answer: math`${missing - 90}°`,
          why: math`You went up to ${sum - 90}°, but the full sum is a multiple of 180°, not just of 90°.`,
        },
      ],
      hints: [
        'The interior angles of any polygon add up to a multiple of 180°.',
        math`The forgotten angle is less than 180°. Find the first multiple of 180° above ${total}°.`,
      ],
      steps: [
        'The full sum is (n − 2) × 180°, so it is a multiple of 180°.',
        math`The missing angle is less than 180°, so the full sum is between ${total}° and ${total + 180}°.`,
        math`The only multiple of 180° there is ${sum}°.`,
        math`She forgot ${sum}° − ${total}° = ${missing}°.`,
      ],
    };
  },
};

export const angleSums: Skill = {
  id: 'angle-sums',
  name: 'Angle sums of polygons',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [fromSides, countSides, forgottenAngle],
};
