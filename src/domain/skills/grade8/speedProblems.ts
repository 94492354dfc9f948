import type { Kind, Skill } from '../skill';
import { monomial, over, polynomial } from '../writing/algebra';
import { isWhole, math } from '../writing/notation';

const RIVERS = [
  { title: 'Bananas by Banca', boat: 'A banca (small boat)', river: 'the Bicol River' },
  { title: 'The River Patrol', boat: 'A patrol boat', river: 'the Libmanan River' },
];

const travelTime: Kind = {
  id: 'travel-time',
  difficulty: 1,
  write({ between, pick }) {
    const { title, boat, river } = pick(RIVERS);
    const { way, sign, effect } = pick([
      { way: 'with', sign: 1, effect: 'speeds the boat up' },
      { way: 'against', sign: -1, effect: 'slows the boat down' },
    ]);
    const km = between(6, 20);
    const current = between(2, 5);
    const speed = polynomial(1, sign * current);

    return {
      title,
      text: math`${boat} moves at x km/h in still water. It goes ${km} km along ${river}, ${way} a current of ${current} km/h. How many hours does the trip take?`,
      answer: over(km, speed),
      mistakes: [
        {
          answer: over(km, polynomial(1, -sign * current)),
          why: `You used the wrong sign, because going ${way} the current ${effect}.`,
        },
        {
          answer: over(speed, km),
          why: 'You divided the speed by the distance, so the fraction is upside down.',
        },
        {
          answer: polynomial(km, km * sign * current),
          why: 'You multiplied the distance by the speed, but time is distance divided by speed.',
        },
        {
          answer: over(km, 'x'),
          why: 'This is the time in still water, which leaves out the current.',
        },
      ],
      hints: [
        'Time is distance divided by speed.',
        math`Going ${way} the current ${effect} by ${current} km/h. Write that speed first.`,
      ],
      steps: [
        `Going ${way} the current ${effect}, so its speed is ${speed}.`,
        `Time is distance divided by speed, so the trip takes ${over(km, speed)} hours.`,
      ],
    };
  },
};

const sameTime: Kind = {
  id: 'same-time',
  difficulty: 3,
  printed: [{ id: 'g8a08' }],
  write({ between, pick }) {
    const { title, place, slow, fast, least, most } = pick([
      {
        title: 'Bicycle and Motorcycle',
        place: 'On the road around Mayon',
        slow: 'bicycle',
        fast: 'motorcycle',
        least: 12,
        most: 24,
      },
      {
        title: 'Jeepney and Van',
        place: 'On the highway from Naga',
        slow: 'jeepney',
        fast: 'van',
        least: 27,
        most: 45,
      },
    ]);
    const speed = between(least, most);
    const faster = between(8, 30);
    const hours = pick([20, 30, 40, 45, 50, 90]) / 60;
    if (!isWhole(speed * hours, faster * hours) || speed === faster) return;
    const near = Math.round(speed * hours);
    const far = Math.round((speed + faster) * hours);
    if (far === speed) return;
    const equation = math`${near}/x = ${far}/(x + ${faster})`;

    return {
      title,
      text: math`${place}, a ${slow} travels ${near} km in the same time that a ${fast} travels ${far} km. The ${fast} is ${faster} km/h faster. What is the speed of the ${slow}?`,
      answer: math`${speed} km/h`,
      mistakes: [
        {
          answer: math`${speed + faster} km/h`,
          why: `This is the speed of the ${fast}, not the ${slow}.`,
        },
        isWhole((10 * faster * far) / near) && {
          answer: math`${(faster * far) / near} km/h`,
          why: math`You used ${faster} km/h as a vehicle's speed in a proportion, but it is the difference in speeds.`,
        },
        isWhole(10 / hours) && {
          answer: math`${faster / (far - near)} km/h`,
          why: math`You wrote ${near}(x + ${faster}) as ${near}x + ${faster}, but ${near} multiplies both terms.`,
        },
        isWhole((10 * faster * near) / (far + near)) && {
          answer: math`${(faster * near) / (far + near)} km/h`,
          why: math`You added ${near}x to ${far}x, but moving it to the other side means subtracting it.`,
        },
        speed > faster && {
          answer: math`${speed - faster} km/h`,
          why: math`You subtracted ${faster} at the end, but x is already the speed of the ${slow}.`,
        },
      ],
      hints: [
        `Call the ${slow}'s speed x. Time is distance divided by speed.`,
        `The two times are equal, so ${equation}. Cross multiply.`,
      ],
      steps: [
        `Call the ${slow}'s speed x. The times are equal, so ${equation}.`,
        `Cross multiply: ${polynomial(near, near * faster)} = ${monomial(far)}.`,
        math`Then ${monomial(far - near)} = ${near * faster}, so the ${slow}'s speed is ${speed} km/h.`,
      ],
    };
  },
};

const roundTrip: Kind = {
  id: 'round-trip',
  difficulty: 5,
  printed: [{ id: 'g8d02' }],
  write({ between, pick }) {
    const { title, boat, river } = pick(RIVERS);
    const km = between(4, 25);
    const current = between(2, 5);
    if (km === current) return;
    const squares = polynomial(1, 0, -(current ** 2));
    const denominator = polynomial(1, 0, -(current ** 2), 0);
    const upAndDown = math`${km}/(x − ${current}) + ${km}/(x + ${current})`;
    const onRiver = over(monomial(2 * km), squares);
    const numerator = 2 * km * current ** 2;

    return {
      title,
      text: math`${boat} moves at x km/h in still water. It goes ${km} km up ${river} and then back, while the current flows at ${current} km/h. How many more hours does this take than the same round trip in still water?`,
      answer: over(numerator, denominator),
      mistakes: [
        {
          answer: '0',
          why: "You let the current's help cancel its delay, but the boat spends more time going the slow way.",
        },
        {
          answer: onRiver,
          why: 'This is the whole trip on the river, so subtract the time in still water.',
        },
        {
          answer: over(2 * km * current, squares),
          why: 'This compares going up with going down, not the river with still water.',
        },
        {
          answer: over(polynomial(km, 0, km * current ** 2), denominator),
          why: math`You subtracted ${km}/x, but the round trip in still water is ${2 * km} km long.`,
        },
      ],
      hints: [
        math`Time is distance divided by speed. The speed is x − ${current} going up and x + ${current} coming back.`,
        math`Add ${upAndDown}. Then subtract the time for ${2 * km} km in still water.`,
      ],
      steps: [
        `On the river, the trip takes ${upAndDown} = ${onRiver} hours.`,
        math`In still water, it takes ${2 * km}/x hours.`,
        math`Subtract, using the common denominator x(${squares}). The numerator is ${2 * km}x² − ${2 * km}(${squares}) = ${numerator}.`,
        `The trip takes ${over(numerator, denominator)} more hours.`,
      ],
    };
  },
};

export const speedProblems: Skill = {
  id: 'speed-problems',
  name: 'Speed, distance and time',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [travelTime, sameTime, roundTrip],
};
