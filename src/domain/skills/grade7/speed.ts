import type { Kind, Skill } from '../skill';
import { counted, fraction, isWhole, math } from '../writing/notation';

const perHour: Kind = {
  id: 'per-hour',
  difficulty: 1,
  printed: [{ id: 'g7e08' }],
  write({ between, pick }) {
    const { title, mover, slowest, fastest } = pick([
      {
        title: 'Jeepney to Tabaco',
        mover: 'A jeepney on the road to Tabaco',
        slowest: 20,
        fastest: 50,
      },
      { title: 'The Bus to Naga', mover: 'A bus on the highway to Naga', slowest: 45, fastest: 80 },
      { title: 'Cycling Around Mayon', mover: 'A cyclist near Mayon', slowest: 12, fastest: 30 },
    ]);
    const minutes = pick([5, 6, 10, 12, 15, 20, 30]);
    const times = 60 / minutes;
    const speed = between(slowest, fastest);
    const km = speed / times;
    if (!isWhole(2 * km) || km < 2 || km === minutes || speed === minutes) return;

    return {
      title,
      text: math`${mover} travels ${km} km in ${minutes} minutes. What is the average speed in kilometers per hour?`,
      answer: math`${speed} km/h`,
      mistakes: [
        {
          answer: math`${km / minutes} km/h`,
          why: 'You found the kilometers per minute, not per hour.',
        },
        {
          answer: math`${km / times} km/h`,
          why: math`You multiplied the distance by 1/${times} hour, but speed is distance divided by time.`,
        },
        {
          answer: math`${(100 * km) / minutes} km/h`,
          why: math`You wrote ${minutes} minutes as ${minutes / 100} hour, but an hour has 60 minutes, not 100.`,
        },
        km * minutes < 150 && {
          answer: math`${km * minutes} km/h`,
          why: 'You multiplied the distance by the minutes, but speed is distance divided by time.',
        },
        {
          answer: math`${km} km/h`,
          why: math`This is the distance in ${minutes} minutes, not in a whole hour.`,
        },
      ],
      hints: [
        'Speed in kilometers per hour is the distance covered in one whole hour.',
        math`How many times do ${minutes} minutes fit into an hour? Multiply ${km} km by that number.`,
      ],
      steps: [
        math`${minutes} minutes is ${minutes}/60 = ${fraction(minutes, 60)} of an hour.`,
        math`In a whole hour, the distance is ${times} times as long.`,
        math`The speed is ${km} × ${times} = ${speed} km/h.`,
      ],
    };
  },
};

const distance: Kind = {
  id: 'distance',
  difficulty: 3,
  write({ between, pick }) {
    const { title, mover, slowest, fastest } = pick([
      { title: 'The Ferry to Masbate', mover: 'A ferry to Masbate', slowest: 16, fastest: 32 },
      {
        title: 'A Truck of Copra',
        mover: 'A truck of copra from Sorsogon',
        slowest: 32,
        fastest: 60,
      },
    ]);
    const speed = between(slowest, fastest);
    const hours = between(1, 3);
    const minutes = pick([10, 15, 20, 30, 40, 45]);
    const [inHours, inMinutes] = [speed * hours, (speed * minutes) / 60];
    const km = inHours + inMinutes;
    if (!isWhole(inMinutes)) return;

    return {
      title,
      text: math`${mover} travels at ${speed} km/h for ${counted(hours, 'hour')} and ${minutes} minutes. How far does it go?`,
      answer: math`${km} km`,
      mistakes: [
        {
          answer: math`${speed * (hours + minutes / 100)} km`,
          why: math`You wrote the time as ${hours + minutes / 100} hours, but an hour has 60 minutes, not 100.`,
        },
        { answer: math`${inHours} km`, why: math`You left out the last ${minutes} minutes.` },
        {
          answer: math`${inHours + minutes} km`,
          why: math`You added ${minutes} km for the ${minutes} minutes, but it does not go one kilometer a minute.`,
        },
        {
          answer: math`${inHours + speed} km`,
          why: math`You counted the ${minutes} minutes as one more whole hour.`,
        },
      ],
      hints: [
        'Distance is speed multiplied by time, and the time must be in hours.',
        math`${minutes} minutes is ${fraction(minutes, 60)} of an hour. Find the distance for that part on its own.`,
      ],
      steps: [
        math`In ${counted(hours, 'hour')}, it goes ${inHours} km.`,
        math`${minutes} minutes is ${fraction(minutes, 60)} of an hour, in which it goes ${fraction(minutes, 60)} × ${speed} = ${inMinutes} km.`,
        math`In all, it goes ${inHours} + ${inMinutes} = ${km} km.`,
      ],
    };
  },
};

const roundTrip: Kind = {
  id: 'round-trip',
  difficulty: 5,
  printed: [{ id: 'g7d07' }],
  write({ between, pick }) {
    const { title, name, goes, way } = pick([
      {
        title: 'A Ride Toward Isarog',
        name: 'Dante',
        goes: 'bikes',
        way: 'a road toward Mount Isarog',
      },
      {
        title: 'Up the Bicol River',
        name: 'Mang Tonio',
        goes: 'takes his boat',
        way: 'the Bicol River',
      },
    ]);
    const up = between(0.75, 3, 0.25);
    const down = between(0.25, up - 0.25, 0.25);
    const upSpeed = between(5, 16);
    const km = upSpeed * up;
    const downSpeed = km / down;
    if (!isWhole(km, downSpeed) || downSpeed > Math.min(3 * upSpeed, 30)) return;

    const restMinutes = pick([15, 30, 45, 60]);
    const rest = restMinutes / 60;
    const hours = up + rest + down;
    const average = (2 * km) / hours;
    if (!isWhole(10 * average) || [km, upSpeed, restMinutes].includes(average)) return;

    const inHours = (time: number): string => math`${time} ${time > 1 ? 'hours' : 'hour'}`;
    return {
      title,
      text: math`${name} ${goes} ${km} km up ${way} at ${upSpeed} km/h. He rests for ${restMinutes} minutes. Then he comes back down the same way at ${downSpeed} km/h. What is his average speed for the whole trip, including the rest?`,
      answer: math`${average} km/h`,
      mistakes: [
        {
          answer: math`${(upSpeed + downSpeed) / 2} km/h`,
          why: 'You averaged the two speeds, but average speed is total distance divided by total time.',
        },
        {
          answer: math`${(2 * km) / (up + down)} km/h`,
          why: 'You left the rest out of the total time.',
        },
        {
          answer: math`${average / 2} km/h`,
          why: 'You counted the distance only one way, but he goes up and back.',
        },
        {
          answer: math`${(2 * km) / (2 * up + rest)} km/h`,
          why: 'You used the time going up for both ways, but he comes down faster.',
        },
        {
          answer: math`${upSpeed} km/h`,
          why: 'This is his speed on the way up, not for the whole trip.',
        },
      ],
      hints: [
        'Average speed is the total distance divided by the total time.',
        math`Divide ${km} km by each speed to find the two times. Add the rest too, in hours.`,
      ],
      steps: [
        math`Going up takes ${km} ÷ ${upSpeed} = ${inHours(up)}. Going down takes ${km} ÷ ${downSpeed} = ${inHours(down)}.`,
        math`With the rest, the total time is ${up} + ${rest} + ${down} = ${hours} hours.`,
        math`The total distance is 2 × ${km} = ${2 * km} km.`,
        math`His average speed is ${2 * km} ÷ ${hours} = ${average} km/h.`,
      ],
    };
  },
};

export const speed: Skill = {
  id: 'speed',
  name: 'Speed, distance and time',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [perHour, distance, roundTrip],
};
