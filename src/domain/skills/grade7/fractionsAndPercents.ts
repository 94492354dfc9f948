import type { Kind, Skill } from '../skill';
import { fraction, math } from '../writing/notation';
import { drawFraction } from './fractions';

const toPercent: Kind = {
  id: 'to-percent',
  difficulty: 1,
  printed: [{ id: 'g7e04' }],
  write(dice) {
    const { title, who, work, thing } = dice.pick([
      {
        title: 'The Fiesta Arch',
        who: 'A team',
        work: 'a bamboo arch for a fiesta in Oas',
        thing: 'arch',
      },
      { title: 'The New Sea Wall', who: 'A crew', work: 'a sea wall in Legazpi', thing: 'wall' },
      {
        title: 'A Net for Sinarapan',
        who: 'A fisher',
        work: 'a new net at Lake Buhi',
        thing: 'net',
      },
    ]);
    const { top, bottom, value } = drawFraction(dice, [4, 5, 8, 10, 20, 20, 25, 25, 50]);
    const decimal = top / bottom;
    const percent = 100 * decimal;

    return {
      title,
      text: math`${who} has finished ${value} of ${work}. What percent of the ${thing} is finished?`,
      answer: math`${percent}%`,
      mistakes: [
        {
          answer: math`${decimal}%`,
          why: 'You found the decimal but did not multiply it by 100 to get a percent.',
        },
        bottom < 10 && {
          answer: math`${top}.${bottom}%`,
          why: 'You read the fraction bar as a decimal point, but it means divide.',
        },
        { answer: math`${100 - percent}%`, why: 'This is the part that is not finished yet.' },
        {
          answer: math`${top}%`,
          why: 'You used the numerator as the percent, which works only when the denominator is 100.',
        },
        {
          answer: math`${top + 100 - bottom}%`,
          why: math`You added ${100 - bottom} to the top and the bottom, but equal fractions come from multiplying.`,
        },
        { answer: math`${bottom}%`, why: 'This is the denominator, not the parts out of 100.' },
      ],
      hints: [
        'Percent means “out of 100”, and a fraction bar means divide.',
        math`Divide ${top} by ${bottom} to get a decimal. Then multiply by 100.`,
      ],
      steps: [
        math`Divide the numerator by the denominator: ${top} ÷ ${bottom} = ${decimal}.`,
        math`Multiply by 100 to get a percent: ${decimal} × 100 = ${percent}.`,
        math`The ${thing} is ${percent}% finished.`,
      ],
    };
  },
};

const toFraction: Kind = {
  id: 'to-fraction',
  difficulty: 1,
  write({ between, pick }) {
    const { title, things, state } = pick([
      { title: 'Ripe Pineapples', things: 'pineapples on a farm in Basud', state: 'ripe' },
      { title: 'Seats on the Ferry', things: 'seats on a ferry from Matnog', state: 'taken' },
      { title: 'Young Mangroves', things: 'mangroves on a shore in Prieto Diaz', state: 'young' },
    ]);
    const percent = between(4, 96);
    const value = fraction(percent, 100);
    const factor = 100 / Number(value.d);
    if (factor === 1) return;

    return {
      title,
      text: math`Of all the ${things}, ${percent}% are ${state}. Write this percent as a fraction in lowest terms.`,
      answer: math`${value}`,
      mistakes: [
        {
          answer: math`1/${percent}`,
          why: math`You made ${percent} the denominator, but ${percent}% means ${percent} out of 100.`,
        },
        { answer: math`${fraction(1).sub(value)}`, why: `This is the part that is not ${state}.` },
        {
          answer: math`${value.div(factor)}`,
          why: math`You divided only the numerator by ${factor}, but the denominator must be divided too.`,
        },
        percent < 10 && {
          answer: math`${fraction(percent, 10)}`,
          why: math`You wrote ${percent} over 10, but percent means out of 100.`,
        },
        percent < 50 && {
          answer: math`${fraction(percent, 100 - percent)}`,
          why: math`You compared ${percent} with the other ${100 - percent}, but a percent compares it with all 100.`,
        },
      ],
      hints: [
        math`Percent means “out of 100”, so write ${percent} over 100.`,
        math`Find the greatest number that divides both ${percent} and 100. Divide both by it.`,
      ],
      steps: [
        math`Percent means “out of 100”, so ${percent}% = ${percent}/100.`,
        math`The greatest common factor of ${percent} and 100 is ${factor}.`,
        math`Divide both by ${factor}: ${percent}/100 = ${value}.`,
      ],
    };
  },
};

const comparing: Kind = {
  id: 'comparing',
  difficulty: 1,
  printed: [{ id: 'g7e06' }],
  write(dice) {
    const { title, race } = dice.pick([
      {
        title: 'Kayaks on Bulusan Lake',
        race: 'Four friends paddle the same course on Bulusan Lake',
      },
      { title: 'The Fun Run', race: 'Four friends run the same route in Legazpi' },
    ]);
    const { top, bottom, value } = drawFraction(dice, [4, 5, 10, 20]);
    const near = Math.round((100 * top) / bottom);
    const tenths = 10 * (Math.round(near / 10) + dice.between(-1, 1));
    const [hundredths, percent] = [near + dice.signed(12), near + dice.signed(12)];
    const parts = dice.shuffle([
      {
        size: near,
        text: math`${value}`,
        slip: 'You cannot tell the size of a fraction from its digits alone',
      },
      {
        size: tenths,
        text: math`${tenths / 100}`,
        slip: 'Fewer digits do not make a decimal greater',
      },
      {
        size: hundredths,
        text: math`${hundredths / 100}`,
        slip: 'More digits do not make a decimal greater',
      },
      { size: percent, text: math`${percent}%`, slip: 'The number in a percent only looks large' },
    ]);
    const sizes = parts.map(({ size }) => size);
    const most = Math.max(...sizes);
    const greatest = parts.find(({ size }) => size === most);
    if (!greatest || new Set(sizes).size < 4 || hundredths % 10 === 0) return;
    if (most > 99 || Math.min(...sizes) < 10) return;

    const list = new Intl.ListFormat('en-GB');
    const others = parts.filter((part) => part !== greatest);
    return {
      title,
      text: `${race}. The parts of it they have finished are ${list.format(parts.map(({ text }) => text))}. Which part is the greatest?`,
      answer: greatest.text,
      mistakes: others.map(({ size, text, slip }) => ({
        answer: text,
        why: math`${slip}, and ${text} is just ${size} hundredths.`,
      })),
      hints: [
        'Numbers are easier to compare when they are all written in the same way.',
        'Write each part as a decimal with two places. Then compare the hundredths.',
      ],
      steps: [
        `Write each part with two decimal places: ${list.format(sizes.map((size) => `0.${size}`))}.`,
        `Compare the hundredths: ${most} is more than ${list.format(others.map(({ size }) => `${size}`))}.`,
        `The greatest part is ${greatest.text}.`,
      ],
    };
  },
};

export const fractionsAndPercents: Skill = {
  id: 'fractions-percents',
  name: 'Fractions, decimals and percents',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [toPercent, toFraction, comparing],
};
