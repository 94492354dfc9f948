import type { Kind, Skill } from '../skill';
import { math, mixed } from '../writing/notation';
import { drawFraction } from './fractions';

const goingUp: Kind = {
  id: 'going-up',
  difficulty: 1,
  write({ between, pick }) {
    const { title, cold } = pick([
      { title: 'The Fish Freezer', cold: 'a fish freezer in Mercedes' },
      { title: 'Sili Ice Cream', cold: 'a freezer of sili ice cream in Legazpi' },
    ]);
    const below = between(3, 20);
    const rise = between(2, 25);
    const now = rise - below;
    if (now === 0 || now > 12) return;

    return {
      title,
      text: math`The temperature in ${cold} is ${-below}°C. During a brownout, it rises by ${rise}°C. What is the new temperature in degrees Celsius?`,
      answer: math`${now}`,
      mistakes: [
        {
          answer: math`${-below - rise}`,
          why: math`You subtracted ${rise}, but a rise means that you add.`,
        },
        {
          answer: math`${below + rise}`,
          why: math`You started from ${below}, but the temperature was below zero.`,
        },
        {
          answer: math`${-now}`,
          why: `You have the right size but the wrong sign, because it ends ${now < 0 ? 'below' : 'above'} zero.`,
        },
        {
          answer: math`${now - 1}`,
          why: math`You counted ${-below} itself as the first step up, but the first step is to ${1 - below}.`,
        },
      ],
      hints: [
        'Think of a number line that stands upright. A rise moves you up it.',
        math`From ${-below}, it takes a rise of ${below} to reach zero. Is ${rise} more or less than that?`,
      ],
      steps: [
        math`Rising means adding: ${-below} + ${rise}.`,
        math`Start ${below} below zero and go up ${rise}, which ends ${Math.abs(now)} ${now < 0 ? 'below' : 'above'} zero.`,
        math`The new temperature is ${now}°C.`,
      ],
    };
  },
};

const goingDown: Kind = {
  id: 'going-down',
  difficulty: 1,
  printed: [{ id: 'g7e10' }],
  write({ between, pick }) {
    const { title, marker } = pick([
      { title: 'The Tide at Pilar', marker: 'A marker at the port of Pilar' },
      { title: 'The River in Summer', marker: 'A marker on a bridge over the Bicol River' },
    ]);
    const below = between(1, 15) / 10;
    const fall = between(2, 12) / 10;
    const now = -below - fall;
    if (below === fall || Number.isInteger(below) || Number.isInteger(fall)) return;

    return {
      title,
      text: math`${marker} shows the water level as ${-below} m. Then the water falls by ${fall} m. What is the new level?`,
      answer: math`${now} m`,
      mistakes: [
        {
          answer: math`${fall - below} m`,
          why: math`You added ${fall}, but falling water means you subtract.`,
        },
        {
          answer: math`${below - fall} m`,
          why: math`You started from ${below}, but the water was already below zero.`,
        },
        {
          answer: math`${-now} m`,
          why: 'Two negatives make a positive when you multiply, but not when you add.',
        },
        {
          answer: math`${10 * now} m`,
          why: 'You lost the decimal point, so you counted tenths of a meter as whole meters.',
        },
      ],
      hints: [
        'The water is already below zero, and it goes further down.',
        math`Add ${below} and ${fall} to find how far below zero it ends. Then choose the sign.`,
      ],
      steps: [
        math`Falling means subtracting: ${-below} − ${fall}.`,
        math`Start ${below} below zero and go down ${fall} more.`,
        math`The new level is ${now} m.`,
      ],
    };
  },
};

const downAndUp: Kind = {
  id: 'down-and-up',
  difficulty: 5,
  printed: [{ id: 'g7d15' }],
  write(dice) {
    const { title, swimmer } = dice.pick([
      { title: 'The Butanding Dives', swimmer: 'A butanding (whale shark) near Donsol' },
      { title: 'A Turtle at Caramoan', swimmer: 'A sea turtle near Caramoan' },
    ]);
    const start = drawFraction(dice, [2, 4]).value.add(dice.between(1, 5));
    const speed = drawFraction(dice, [2, 4]).value;
    const seconds = dice.between(5, 15);
    const share = drawFraction(dice, [3, 4, 5]).value;
    const down = speed.mul(seconds);
    const depth = start.add(down);
    const up = depth.mul(share);
    const now = up.sub(depth);
    if (!depth.divisible(1) || now.neg().equals(start) || share.equals(speed)) return;

    return {
      title,
      text: math`${swimmer} is at a level of ${mixed(start.neg())} m. The surface of the sea is level zero. It goes down ${speed} m each second for ${seconds} seconds. Then it swims up ${share} of the way to the surface. At what level is it now?`,
      answer: `${mixed(now)} m`,
      mistakes: [
        {
          answer: `${mixed(up.neg())} m`,
          why: 'You found how far it swims up, not the level where it stops.',
        },
        {
          answer: `${mixed(share.sub(depth))} m`,
          why: math`You moved it up ${share} of a meter, but it swims ${share} of the whole way.`,
        },
        {
          answer: `${mixed(down.mul(share).sub(down))} m`,
          why: `You started at the surface, but it started ${mixed(start)} m below the surface.`,
        },
        { answer: `${mixed(depth.neg())} m`, why: 'This is its lowest level, before it swims up.' },
        {
          answer: `${mixed(now.neg())} m`,
          why: 'It is still under water, so its level is negative.',
        },
      ],
      hints: [
        'First find how far it goes down, and from that its lowest level.',
        math`It goes down ${seconds} × ${speed} m from ${mixed(start.neg())} m.`,
        math`It swims up ${share} of the distance from its lowest level to zero. Add that to the lowest level.`,
      ],
      steps: [
        math`It goes down ${seconds} × ${speed} = ${mixed(down)} m.`,
        math`Its lowest level is ${mixed(start.neg())} − ${mixed(down)} = ${depth.neg()} m.`,
        math`It swims up ${share} × ${depth} = ${mixed(up)} m.`,
        math`It is now at ${depth.neg()} + ${mixed(up)} = ${mixed(now)} m.`,
      ],
    };
  },
};

export const signedNumbers: Skill = {
  id: 'signed-numbers',
  name: 'Numbers below zero',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [goingUp, goingDown, downAndUp],
};
