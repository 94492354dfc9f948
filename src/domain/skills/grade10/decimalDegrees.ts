import type { Kind, Skill } from '../skill';
import { math } from '../writing/notation';
import { rounded } from '../writing/trig';

const STORIES = [
  {
    title: 'Sighting Mount Isarog',
    reading: 'A surveyor looks up at the top of Mount Isarog. Her instrument shows an angle of',
    least: 5,
    most: 25,
  },
  {
    title: 'A Star over Lagonoy Gulf',
    reading: 'A sailor in Lagonoy Gulf looks up at a star. His instrument shows an angle of',
    least: 15,
    most: 75,
  },
  {
    title: 'The Land Title',
    reading: 'On the land title of a farm in Guinobatan, one corner has an angle of',
    least: 50,
    most: 99,
  },
];

const withMinutes: Kind = {
  id: 'minutes',
  difficulty: 1,
  write({ between, pick }) {
    const { title, reading, least, most } = pick(STORIES);
    const degrees = between(least, most);
    const minutes = between(12, 57, 3);
    const part = minutes / 60;

    return {
      title,
      text: math`${reading} ${degrees}° ${minutes}'. What is this angle in decimal degrees?`,
      answer: math`${degrees + part}°`,
      mistakes: [
        {
          answer: math`${degrees + minutes / 100}°`,
          why: 'You wrote the minutes as decimal digits, but they count in 60s, not 100s.',
        },
        {
          answer: math`${degrees + 60 / minutes}°`,
          why: 'You divided 60 by the minutes, but you need to divide the minutes by 60.',
        },
        {
          answer: math`${degrees + minutes}°`,
          why: 'You added the minutes as if they were whole degrees.',
        },
        {
          answer: math`${degrees + minutes / 10}°`,
          why: 'You divided the minutes by 10, but a degree has 60 minutes.',
        },
        {
          answer: math`${rounded(degrees + minutes / 360, 2)}°`,
          why: 'You divided the minutes by 360, but a degree has 60 minutes.',
        },
        {
          answer: math`${degrees + part / 10}°`,
          why: 'You divided the minutes by 60, but put the decimal point in the wrong place.',
        },
      ],
      hints: [
        'The small mark after the second number means minutes. A degree has 60 minutes.',
        math`Divide ${minutes} by 60, and add the result to the whole degrees.`,
      ],
      steps: [
        math`A degree has 60 minutes, so ${minutes} minutes is ${minutes} ÷ 60 = ${part}°.`,
        math`The angle is ${degrees}° + ${part}° = ${degrees + part}°.`,
      ],
    };
  },
};

const withSeconds: Kind = {
  id: 'seconds',
  difficulty: 1,
  printed: [{ id: 'g10e04' }],
  write({ between, pick }) {
    const { title, reading, least, most } = pick(STORIES);
    const degrees = between(least, most);
    const minutes = between(6, 57, 3);
    const seconds = pick([18, 36, 54]);
    const fromMinutes = minutes / 60;
    const fromSeconds = seconds / 3600;
    const angle = degrees + fromMinutes + fromSeconds;

    return {
      title,
      text: math`${reading} ${degrees}° ${minutes}' ${seconds}''. What is this angle in decimal degrees?`,
      answer: math`${angle}°`,
      mistakes: [
        {
          answer: math`${degrees + minutes / 100 + fromSeconds}°`,
          why: 'You wrote the minutes as decimal digits, but they count in 60s, not 100s.',
        },
        {
          answer: math`${degrees + fromMinutes + seconds / 60}°`,
          why: 'You divided the seconds by 60, but a degree has 3,600 seconds.',
        },
        {
          answer: math`${degrees + fromMinutes + seconds / 360}°`,
          why: 'You divided the seconds by 360, but a degree has 3,600 seconds.',
        },
        {
          answer: math`${degrees + fromMinutes}°`,
          why: 'You changed the minutes but left out the seconds.',
        },
        {
          answer: math`${degrees + fromSeconds}°`,
          why: 'You changed the seconds but left out the minutes.',
        },
        {
          answer: math`${degrees + fromMinutes + seconds / 100}°`,
          why: 'You counted the seconds as hundredths, but a degree has 3,600 seconds.',
        },
      ],
      hints: [
        'A degree has 60 minutes, and a minute has 60 seconds.',
        math`Divide ${minutes} by 60 and ${seconds} by 3,600. Add both results to the whole degrees.`,
      ],
      steps: [
        math`A degree has 60 minutes, so ${minutes} minutes is ${minutes} ÷ 60 = ${fromMinutes}°.`,
        math`A degree has 3,600 seconds, so ${seconds} seconds is ${seconds} ÷ 3,600 = ${fromSeconds}°.`,
        math`The angle is ${degrees}° + ${fromMinutes}° + ${fromSeconds}° = ${angle}°.`,
      ],
    };
  },
};

export const decimalDegrees: Skill = {
  id: 'decimal-degrees',
  name: 'Degrees, minutes and seconds',
  grade: 10,
  topic: 'trigonometry',
  kinds: [withMinutes, withSeconds],
};
