import type { Kind, Skill } from '../skill';
import { fraction, math, mixed } from '../writing/notation';
import { drawFraction, overCommon, simplified } from './fractions';

const DENOMINATORS = [2, 3, 4, 5, 6, 8, 10];

const sameDenominator: Kind = {
  id: 'same-denominator',
  difficulty: 1,
  write(dice) {
    const { title, holder, loses, full } = dice.pick([
      {
        title: 'The Rain Barrel',
        holder: 'A rain barrel in Virac',
        loses: 'Lola uses',
        full: 'a barrel',
      },
      {
        title: 'The Jeepney’s Tank',
        holder: 'The tank of a jeepney in Naga',
        loses: 'A long trip uses',
        full: 'a tank',
      },
      {
        title: 'The Sack of Rice',
        holder: 'A sack of rice in Pili',
        loses: 'A canteen uses',
        full: 'a sack',
      },
    ]);
    const had = drawFraction(dice, [5, 7, 8, 9, 10, 11, 12, 13, 15, 16]);
    const { bottom } = had;
    const used = drawFraction(dice, [bottom]);
    const top = had.top - used.top;
    if (top <= 0 || top === used.top || had.top + used.top === bottom) return;

    return {
      title,
      text: math`${holder} is ${had.value} full. ${loses} ${used.value} of ${full}. What fraction of ${full} is left?`,
      answer: math`${fraction(top, bottom)}`,
      mistakes: [
        {
          answer: mixed(had.value.add(used.value)),
          why: 'You added, but using some means that you subtract.',
        },
        {
          answer: math`${fraction(top, 2 * bottom)}`,
          why: math`You added the denominators, but the parts stay the same size, so keep the ${bottom}.`,
        },
        {
          answer: math`${fraction(bottom - used.top, bottom)}`,
          why: math`You subtracted from one whole, but it was only ${had.value} full at the start.`,
        },
        {
          answer: math`${fraction(bottom - top, bottom)}`,
          why: 'This is the part that is empty now, not what is left.',
        },
        { answer: math`${used.value}`, why: 'This is the part that was used, not what is left.' },
      ],
      hints: [
        'The denominators are the same, so the parts are the same size.',
        math`Take ${used.top} from ${had.top} in the numerator, and keep the denominator. Simplify if you can.`,
      ],
      steps: [
        math`The denominators are the same, so keep the ${bottom} and subtract the numerators.`,
        math`What is left is ${had.value} − ${used.value} = ${simplified(top, bottom)}.`,
      ],
    };
  },
};

const differentDenominators: Kind = {
  id: 'different-denominators',
  difficulty: 1,
  write(dice) {
    const { title, owner, goods, unit, use } = dice.pick([
      {
        title: 'Sugar for Pili Tarts',
        owner: 'A baker in Albay',
        goods: 'sugar',
        unit: 'kg',
        use: 'pili tarts',
      },
      {
        title: 'Sinamay for a Hat',
        owner: 'A hat maker in Daraga',
        goods: 'sinamay cloth',
        unit: 'm',
        use: 'a hat',
      },
      {
        title: 'Shrimp for Laing',
        owner: 'A cook in Iriga',
        goods: 'shrimp',
        unit: 'kg',
        use: 'laing',
      },
    ]);
    const had = drawFraction(dice, DENOMINATORS);
    const used = drawFraction(dice, DENOMINATORS);
    const { common, tops, working } = overCommon(had, used);
    const left = had.value.sub(used.value);
    if (had.bottom === used.bottom || common > 30 || left.lte(0) || left.equals(used.value)) return;

    const [topsApart, bottomsApart] = [
      Math.abs(had.top - used.top),
      Math.abs(had.bottom - used.bottom),
    ];
    return {
      title,
      text: math`${owner} has ${had.value} ${unit} of ${goods}. She uses ${used.value} ${unit} for ${use}. How much is left?`,
      answer: math`${left} ${unit}`,
      mistakes: [
        topsApart > 0 && {
          answer: `${mixed(fraction(topsApart, bottomsApart))} ${unit}`,
          why: 'You subtracted the numerators and the denominators, but you need a common denominator first.',
        },
        topsApart > 0 && {
          answer: math`${fraction(topsApart, common)} ${unit}`,
          why: math`You used the denominator ${common} but did not change the numerators to match.`,
        },
        {
          answer: `${mixed(had.value.add(used.value))} ${unit}`,
          why: 'You added the two amounts, but finding what is left means that you subtract.',
        },
        {
          answer: math`${had.value.mul(used.value)} ${unit}`,
          why: 'You multiplied the two amounts, but finding what is left means that you subtract.',
        },
        {
          answer: math`${left.div(2)} ${unit}`,
          why: math`You added the denominators ${common} and ${common}, but the common denominator stays the same.`,
        },
      ],
      hints: [
        math`The parts are different sizes. Find a number that both ${had.bottom} and ${used.bottom} divide into.`,
        math`Write both fractions with the denominator ${common}. Then subtract the numerators.`,
      ],
      steps: [
        math`Use the common denominator ${common}: ${working}.`,
        math`Subtract the numerators: ${tops[0]}/${common} − ${tops[1]}/${common} = ${simplified(tops[0] - tops[1], common)}.`,
        math`She has ${left} ${unit} left.`,
      ],
    };
  },
};

const regrouping: Kind = {
  id: 'regrouping',
  difficulty: 3,
  printed: [{ id: 'g7a07' }],
  write(dice) {
    const { title, owner, goods, unit, use } = dice.pick([
      {
        title: 'Rice for the Fiesta',
        owner: 'A cook in Nabua',
        goods: 'sticky rice',
        unit: 'kg',
        use: 'suman',
      },
      {
        title: 'A Coil of Abaca Rope',
        owner: 'A fisher in Tabaco',
        goods: 'abaca rope',
        unit: 'm',
        use: 'his boat',
      },
    ]);
    const hadWhole = dice.between(4, 9);
    const usedWhole = dice.between(1, hadWhole - 2);
    const had = drawFraction(dice, DENOMINATORS);
    const used = drawFraction(dice, DENOMINATORS);
    const { common, tops, working } = overCommon(had, used);
    const [hadTop, usedTop] = tops;
    if (had.bottom === used.bottom || common > 24 || hadTop >= usedTop) return;

    const wholes = hadWhole - usedWhole;
    const left = had.value.sub(used.value).add(wholes);
    if (left.equals(used.value.add(usedWhole))) return;

    const regrouped = math`${hadWhole - 1} ${hadTop + common}/${common}`;
    return {
      title,
      text: math`${owner} has ${hadWhole} ${had.value} ${unit} of ${goods} and uses ${usedWhole} ${used.value} ${unit} for ${use}. How much is left?`,
      answer: `${mixed(left)} ${unit}`,
      mistakes: [
        {
          answer: `${mixed(used.value.sub(had.value).add(wholes))} ${unit}`,
          why: 'You took the smaller fraction from the larger one, but you need to regroup one whole.',
        },
        {
          answer: `${mixed(left.add(1))} ${unit}`,
          why: math`You regrouped one whole but did not change the ${hadWhole} to ${hadWhole - 1}.`,
        },
        common !== 10 &&
          hadTop + 10 > usedTop && {
            answer: `${mixed(fraction(hadTop + 10 - usedTop, common).add(wholes - 1))} ${unit}`,
            why: math`You regrouped one whole as 10/${common}, but one whole is ${common}/${common}.`,
          },
        {
          answer: `${mixed(fraction(wholes).sub(used.value))} ${unit}`,
          why: math`You regrouped one whole but left out the ${had.value} that was already there.`,
        },
      ],
      hints: [
        math`Write both fractions with the denominator ${common}. Is the first one large enough to subtract from?`,
        math`Take one whole from the ${hadWhole}, and add it to the first fraction as ${common}/${common}.`,
      ],
      steps: [
        math`Use the common denominator ${common}: ${working}.`,
        math`${hadTop}/${common} is less than ${usedTop}/${common}, so regroup: ${hadWhole} ${hadTop}/${common} = ${regrouped}.`,
        math`What is left is ${regrouped} − ${usedWhole} ${usedTop}/${common} = ${mixed(left)} ${unit}.`,
      ],
    };
  },
};

export const subtractingFractions: Skill = {
  id: 'subtracting-fractions',
  name: 'Subtracting fractions',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [sameDenominator, differentDenominators, regrouping],
};
