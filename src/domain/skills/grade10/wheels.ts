import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import { clearOf, giveTableValues, tableValue, tenths } from '../writing/trig';

const STORIES = [
  { title: 'The Wheel at the Fair', wheel: 'A Ferris wheel at a fair in Legazpi', name: 'Bea' },
  {
    title: 'A Ride in Sorsogon',
    wheel: 'A Ferris wheel at the Kasanggayahan Festival',
    name: 'Liza',
  },
  { title: 'High over Daet', wheel: 'A Ferris wheel at the Pinyasan Festival', name: 'Nina' },
];

const TURN_FROM_BOTTOM: Figure = {
  points: { o: ORIGIN, l: [0, -1], r: towards(ORIGIN, 10) },
  circles: ['ol'],
  lines: ['lor'],
  dots: { l: 'start', r: '' },
  angles: { lor: '?' },
  isSketch: true,
};

/** The rider's height is measured beside the wheel, from s down to f. */
function wheelAboveGround(diameter: number, lowest: number, seat: number, turned?: string): Figure {
  const rider = towards(ORIGIN, seat);
  const ground = -1.5;
  return {
    points: {
      o: ORIGIN,
      t: [0, 1],
      l: [0, -1],
      r: rider,
      s: [1.4, rider[1]],
      e: [-1.2, ground],
      g: [0, ground],
      f: [1.4, ground],
    },
    circles: ['ol'],
    lines: ['ef', 'tl', 'or'],
    dashed: ['lg', 'rsf'],
    dots: { r: '' },
    sides: { tl: `${diameter} m`, lg: `${lowest} m`, sf: '?' },
    angles: turned ? { lor: turned } : {},
    isSketch: true,
  };
}

const angleTurned: Kind = {
  id: 'angle-turned',
  difficulty: 1,
  write({ between, pick }) {
    const { title, wheel, name } = pick(STORIES);
    const minutes = between(2, 5);
    const turn = 60 * minutes;
    const seconds = between(10, 145, 5);
    const angle = (360 * seconds) / turn;
    if (!isWhole(angle) || angle < 20 || angle >= 180) return;

    return {
      title,
      text: math`${wheel} makes one steady turn in ${minutes} minutes. ${name} starts at the lowest point. Through what angle does she turn in ${seconds} seconds?`,
      figure: TURN_FROM_BOTTOM,
      answer: math`${angle}°`,
      mistakes: [
        {
          answer: math`${angle / 2}°`,
          why: 'You used 180° for a whole turn, but a whole turn is 360°.',
        },
        {
          answer: math`${(360 * seconds) / (100 * minutes)}°`,
          why: 'You counted 100 seconds in a minute, but a minute has 60.',
        },
        {
          answer: math`${360 - angle}°`,
          why: 'This is the part of the turn that is still to come.',
        },
        {
          answer: math`${180 - angle}°`,
          why: 'You measured from the top of the wheel, but she starts at the lowest point.',
        },
        {
          answer: math`${90 + angle}°`,
          why: 'You added a quarter turn, but the angle is measured from where she starts.',
        },
        angle * minutes < 360 && {
          answer: math`${angle * minutes}°`,
          why: math`You made a whole turn last one minute, but it lasts ${minutes} minutes.`,
        },
        {
          answer: math`${seconds}°`,
          why: 'You counted one degree for each second, but this wheel turns faster than that.',
        },
      ],
      hints: [
        'A whole turn is 360°. Find what fraction of a turn she makes.',
        math`A whole turn takes ${minutes} × 60 seconds. What fraction of that time has passed?`,
      ],
      steps: [
        math`One turn takes ${minutes} × 60 = ${turn} seconds.`,
        math`She turns (${seconds}/${turn}) × 360° = ${angle}°.`,
      ],
    };
  },
};

const heightAtAngle: Kind = {
  id: 'height-at-angle',
  difficulty: 3,
  write({ between, pick }) {
    const { title, wheel, name } = pick(STORIES);
    const radius = between(5, 15);
    const lowest = between(1, 3);
    const center = radius + lowest;
    const angle = between(25, 80);
    const cosine = tableValue('cos', angle);
    const drop = radius * cosine;
    if (!isWhole(drop * 10)) return;

    return {
      title,
      text: math`${wheel} has a diameter of ${2 * radius} m. Its lowest point is ${lowest} m above the ground. ${name} starts there, and the wheel turns through ${angle}°. About how high above the ground is she now? ${giveTableValues(['sin', angle], ['cos', angle])}`,
      figure: wheelAboveGround(2 * radius, lowest, -30, `${angle}°`),
      answer: `${tenths(center - drop)} m`,
      mistakes: clearOf(center - drop, [
        {
          answer: `${tenths(center - radius * tableValue('sin', angle))} m`,
          why: math`You used sine, but the ${angle}° is measured from the vertical, so the height needs cosine.`,
        },
        {
          answer: `${tenths(radius - drop)} m`,
          why: math`You left out the ${lowest} m between the wheel and the ground.`,
        },
        {
          answer: `${tenths(center + drop)} m`,
          why: 'You added to the height of the center, but she is still below the center.',
        },
        {
          answer: `${tenths(2 * (radius - drop) + lowest)} m`,
          why: 'You used the diameter as the radius.',
        },
      ]),
      hints: [
        'Find the height of the center of the wheel. Then find how far below the center she is.',
        math`Her distance below the center is the radius times cos ${angle}°.`,
      ],
      steps: [
        math`The radius is ${radius} m, so the center is ${radius} + ${lowest} = ${center} m above the ground.`,
        math`She is ${angle}° from the bottom, so she is ${radius} × cos ${angle}° ≈ ${drop} m lower than the center.`,
        math`Her height is about ${center} − ${drop} = ${tenths(center - drop)} m.`,
      ],
    };
  },
};

const heightAtTime: Kind = {
  id: 'height-at-time',
  difficulty: 5,
  printed: [{ id: 'g10d05', figure: wheelAboveGround(20, 2, 15) }],
  write({ between, pick }) {
    const { title, wheel, name } = pick(STORIES);
    const radius = between(5, 15);
    const lowest = between(1, 3);
    const center = radius + lowest;
    const minutes = between(2, 5);
    const turn = 60 * minutes;
    const seconds = between(35, 140, 5);
    const turned = (360 * seconds) / turn;
    if (!isWhole(turned) || turned < 108 || turned > 160) return;
    const angle = 180 - turned;
    const rise = radius * tableValue('cos', angle);
    if (!isWhole(rise * 10)) return;

    return {
      title,
      text: math`${wheel} has a diameter of ${2 * radius} m. Its lowest point is ${lowest} m above the ground. It makes one steady turn in ${minutes} minutes. ${name} starts at the lowest point. About how high above the ground is she after ${seconds} seconds? ${giveTableValues(['sin', angle], ['cos', angle])}`,
      figure: wheelAboveGround(2 * radius, lowest, 15),
      answer: `${tenths(center + rise)} m`,
      mistakes: clearOf(center + rise, [
        {
          answer: `${tenths(center + radius * tableValue('sin', angle))} m`,
          why: math`You used sine, but the ${angle}° is measured from the vertical, so the height needs cosine.`,
        },
        {
          answer: `${tenths(radius + rise)} m`,
          why: math`You left out the ${lowest} m between the wheel and the ground.`,
        },
        {
          answer: `${tenths(center - rise)} m`,
          why: 'You subtracted from the height of the center, but after a quarter turn she is above the center.',
        },
        // At 60°, this gives the same as using the diameter.
        angle !== 60 && {
          answer: `${tenths(center + radius / tableValue('cos', angle))} m`,
          why: 'You divided the radius by the cosine, but the radius is the hypotenuse, so multiply.',
        },
        {
          answer: `${tenths(2 * (radius + rise) + lowest)} m`,
          why: 'You used the diameter as the radius.',
        },
      ]),
      hints: [
        'Find the height of the center, and the angle through which she has turned.',
        math`One turn of 360° takes ${turn} seconds. After ${seconds} seconds, how many degrees is she from the top?`,
        'Her height above the center is the radius times the cosine of that angle.',
      ],
      steps: [
        math`The radius is ${radius} m, so the center is ${radius} + ${lowest} = ${center} m above the ground.`,
        math`One turn takes ${turn} seconds, so she turns (${seconds}/${turn}) × 360° = ${turned}°.`,
        math`She is ${angle}° from the top, so she is ${radius} × cos ${angle}° ≈ ${rise} m higher than the center.`,
        math`Her height is about ${center} + ${rise} = ${tenths(center + rise)} m.`,
      ],
    };
  },
};

export const wheels: Skill = {
  id: 'turning-wheels',
  name: 'Heights on a turning wheel',
  grade: 10,
  topic: 'trigonometry',
  kinds: [angleTurned, heightAtAngle, heightAtTime],
};
