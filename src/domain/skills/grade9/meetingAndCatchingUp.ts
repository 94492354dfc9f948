import type { Kind, Skill } from '../skill';
import { counted, isWhole, math } from '../writing/notation';

const meeting: Kind = {
  id: 'meeting',
  difficulty: 1,
  write({ between, pick }) {
    const { title, mover, place } = pick([
      { title: 'Two Boats Meet', mover: 'boat', place: 'off the coast of Masbate' },
      { title: 'Two Cyclists Meet', mover: 'cyclist', place: 'on the highway through Bicol' },
    ]);
    const [speed, otherSpeed] = [between(10, 24), between(10, 24)];
    const hours = between(2, 4);
    const closing = speed + otherSpeed;
    const distance = closing * hours;
    const answer = speed * hours;
    if (Math.abs(speed - otherSpeed) < 2 || distance > 140 || answer === otherSpeed) return;

    return {
      title,
      text: `Two ${mover}s ${place} are ${distance} km apart. They start toward each other at the same time. The first goes at ${speed} km/h and the second at ${otherSpeed} km/h. How far does the first ${mover} go before they meet?`,
      answer: math`${answer} km`,
      mistakes: [
        {
          answer: math`${otherSpeed * hours} km`,
          why: `This is how far the second ${mover} goes.`,
        },
        {
          answer: math`${distance / 2} km`,
          why: 'You made them meet halfway, but the faster one covers more of the distance.',
        },
        {
          answer: math`${closing} km`,
          why: 'This is how much closer they get in one hour, so use it to find the time first.',
        },
        {
          answer: math`${hours} km`,
          why: 'This is the time in hours, which you still need to multiply by the speed.',
        },
      ],
      hints: [
        'Distance is speed times time. When they meet, their two distances add up to the whole gap.',
        `Call the time t hours, and solve ${speed}t + ${otherSpeed}t = ${distance}. Then find the first distance.`,
      ],
      steps: [
        `Call the time t hours. Their distances add up to the gap, so ${speed}t + ${otherSpeed}t = ${distance}.`,
        `Then ${closing}t = ${distance}, so t = ${hours}.`,
        `The first ${mover} goes ${speed} × ${hours} = ${answer} km.`,
      ],
    };
  },
};

const catchingUp: Kind = {
  id: 'catching-up',
  difficulty: 5,
  printed: [{ id: 'g9d01' }],
  write({ between, pick }) {
    const { title, leader, chaser, route, slow, farthest } = pick([
      {
        title: 'Catching the Truck',
        leader: 'truck',
        chaser: 'car',
        route: 'Daet for Matnog',
        slow: between(30, 50, 5),
        farthest: 240,
      },
      {
        title: 'Catching the Jeepney',
        leader: 'jeepney',
        chaser: 'van',
        route: 'Legazpi for Naga',
        slow: between(24, 40, 2),
        farthest: 90,
      },
      {
        title: 'Catching the Cyclist',
        leader: 'cyclist',
        chaser: 'tricycle',
        route: 'Sorsogon City for Matnog',
        slow: between(12, 20),
        farthest: 60,
      },
    ]);
    const fast = between(slow + 5, Math.min(2 * slow, 80));
    const gain = fast - slow;
    const lead = pick([30, 60, 90]);
    const stop = between(5, 30, 5);
    const delay = lead - stop;
    const leadHours = lead / 60;
    const headStart = slow * leadHours;
    const hours = headStart / gain;
    const distance = fast * hours;
    if (!isWhole(2 * hours, headStart, distance) || hours <= 1) return;
    if (delay <= stop || distance > farthest || distance === delay || distance === stop) return;

    const ifNoStop = (distance * delay) / lead;
    const ifStopSubtracted = (distance * (delay - stop)) / lead;
    const ifDrivingInStop = distance + (fast * stop) / 60;
    return {
      title,
      text: `A ${leader} leaves ${route} at a steady ${slow} km/h. A ${chaser} leaves the same place ${delay} minutes later and follows at ${fast} km/h. Soon after leaving, the ${chaser} stops for ${stop} minutes. How far from the start does the ${chaser} catch the ${leader}?`,
      answer: math`${distance} km`,
      mistakes: [
        isWhole(ifNoStop) && {
          answer: math`${ifNoStop} km`,
          why: `You left out the ${chaser}'s stop, but the ${leader} keeps moving during that time.`,
        },
        {
          answer: math`${slow * hours} km`,
          why: `You multiplied the ${leader}'s speed by the ${chaser}'s driving time.`,
        },
        isWhole(ifStopSubtracted) && {
          answer: math`${ifStopSubtracted} km`,
          why: 'You subtracted the stop from the head start, but the stop makes the head start longer.',
        },
        {
          answer: math`${fast * (hours + leadHours)} km`,
          why: `You multiplied the ${chaser}'s speed by the ${leader}'s time, which is longer.`,
        },
        isWhole(ifDrivingInStop) && {
          answer: math`${ifDrivingInStop} km`,
          why: `You counted the stop as driving time, but the ${chaser} goes nowhere during it.`,
        },
      ],
      hints: [
        `When the ${chaser} catches the ${leader}, both have gone the same distance.`,
        `The ${leader} is moving for ${delay} + ${stop} minutes longer. Change that to hours.`,
        math`Call the ${chaser}'s driving time t hours, and solve ${fast}t = ${slow}(t + ${leadHours}).`,
      ],
      steps: [
        `The ${leader} is moving for ${delay} + ${stop} = ${lead} minutes, or ${counted(leadHours, 'hour')}, longer than the ${chaser}.`,
        math`Call the ${chaser}'s driving time t hours. The distances are equal, so ${fast}t = ${slow}(t + ${leadHours}).`,
        math`Then ${gain}t = ${headStart}, so t = ${hours}.`,
        math`The ${chaser} catches the ${leader} at ${fast} × ${hours} = ${distance} km.`,
      ],
    };
  },
};

export const meetingAndCatchingUp: Skill = {
  id: 'meeting-catching-up',
  name: 'Meeting and catching up',
  grade: 9,
  topic: 'linear-equations',
  kinds: [meeting, catchingUp],
};
