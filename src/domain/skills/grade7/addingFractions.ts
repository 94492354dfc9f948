import type { Kind, Skill } from '../skill';
import { fraction, math, mixed } from '../writing/notation';
import { drawFraction, overCommon, simplified } from './fractions';

const DENOMINATORS = [2, 3, 4, 5, 6, 8, 10];

const sameDenominator: Kind = {
  id: 'same-denominator',
  difficulty: 1,
  write(dice) {
    const { title, does, whole, question } = dice.pick([
      {
        title: 'Weaving a Banig',
        does: 'Nena weaves',
        whole: 'a banig (mat)',
        question: 'she weave',
      },
      {
        title: 'Planting Rice',
        does: 'Mang Ben plants',
        whole: 'his field in Libmanan',
        question: 'he plant',
      },
      {
        title: 'Painting the Boat',
        does: 'Jun paints',
        whole: 'his boat in Donsol',
        question: 'he paint',
      },
    ]);
    const first = drawFraction(dice, [5, 7, 8, 9, 10, 11, 12, 13, 15, 16]);
    const { bottom } = first;
    const second = drawFraction(dice, [bottom]);
    const top = first.top + second.top;
    if (top >= bottom) return;

    return {
      title,
      text: math`${does} ${first.value} of ${whole} on Monday and ${second.value} of it on Tuesday. What fraction of it does ${question} in all?`,
      answer: math`${fraction(top, bottom)}`,
      mistakes: [
        {
          answer: math`${fraction(top, 2 * bottom)}`,
          why: math`You added the denominators too, but the parts stay the same size, so keep the ${bottom}.`,
        },
        first.top !== second.top && {
          answer: math`${first.value.sub(second.value).abs()}`,
          why: 'You subtracted, but “in all” asks you to add.',
        },
        first.top * second.top !== bottom && {
          answer: mixed(fraction(first.top * second.top, bottom)),
          why: 'You multiplied the numerators, but “in all” asks you to add them.',
        },
        {
          answer: math`${fraction(bottom - top, bottom)}`,
          why: 'This is the part that is not done yet.',
        },
      ],
      hints: [
        'The denominators are the same, so the parts are the same size.',
        math`Add the numerators ${first.top} and ${second.top}, and keep the denominator. Simplify if you can.`,
      ],
      steps: [
        math`The denominators are the same, so keep the ${bottom} and add the numerators.`,
        math`In all, that is ${first.value} + ${second.value} = ${simplified(top, bottom)}.`,
      ],
    };
  },
};

const differentDenominators: Kind = {
  id: 'different-denominators',
  difficulty: 1,
  printed: [{ id: 'g7e02' }],
  write(dice) {
    const first = drawFraction(dice, DENOMINATORS);
    const second = drawFraction(dice, DENOMINATORS);
    const { common, tops, working } = overCommon(first, second);
    if (first.bottom === second.bottom || common > 24) return;

    const { title, text, unit } = dice.pick([
      {
        title: 'Pinangat for Lunch',
        text: math`A cook in Camalig uses ${first.value} kg of gabi leaves for pinangat. Later she uses ${second.value} kg more. How much does she use in all?`,
        unit: 'kg',
      },
      {
        title: 'The Walk to Cagsawa',
        text: math`Rico walks ${first.value} km to his cousin’s house. Then he walks ${second.value} km to the Cagsawa Ruins. How far does he walk in all?`,
        unit: 'km',
      },
      {
        title: 'Ribbon for a Costume',
        text: math`Mila sews ${first.value} m of red ribbon and ${second.value} m of gold ribbon on her Magayon Festival costume. How much ribbon does she use in all?`,
        unit: 'm',
      },
    ]);
    const sum = first.value.add(second.value);
    const addedTops = first.top + second.top;
    const crossed = first.top * second.bottom + second.top * first.bottom;
    return {
      title,
      text,
      answer: `${mixed(sum)} ${unit}`,
      mistakes: [
        {
          answer: `${mixed(fraction(addedTops, first.bottom + second.bottom))} ${unit}`,
          why: 'You added the numerators and the denominators, but fractions need a common denominator first.',
        },
        {
          answer: `${mixed(fraction(addedTops, common))} ${unit}`,
          why: math`You used the denominator ${common} but did not change the numerators to match.`,
        },
        {
          answer: `${mixed(first.value.mul(second.value))} ${unit}`,
          why: 'You multiplied the two amounts, but “in all” asks you to add them.',
        },
        {
          answer: `${mixed(fraction(crossed, first.bottom + second.bottom))} ${unit}`,
          why: 'You cross-multiplied for the numerator, but then added the denominators instead of multiplying them.',
        },
        {
          answer: `${mixed(fraction(addedTops, Math.min(first.bottom, second.bottom)))} ${unit}`,
          why: 'You added the numerators and kept the smaller denominator, but the parts are different sizes.',
        },
      ],
      hints: [
        math`The parts are different sizes. Find a number that both ${first.bottom} and ${second.bottom} divide into.`,
        math`Write both fractions with the denominator ${common}. Then add the numerators.`,
      ],
      steps: [
        math`Use the common denominator ${common}: ${working}.`,
        math`Add the numerators: ${tops[0]}/${common} + ${tops[1]}/${common} = ${simplified(tops[0] + tops[1], common)}.`,
        `That is ${mixed(sum)} ${unit} in all.`,
      ],
    };
  },
};

const mixedNumbers: Kind = {
  id: 'mixed-numbers',
  difficulty: 3,
  write(dice) {
    const { title, gets, goods } = dice.pick([
      { title: 'The Day’s Catch', gets: 'A fisher in Bulan catches', goods: 'fish' },
      { title: 'Shelling Pili', gets: 'A family in Gubat shells', goods: 'pili nuts' },
    ]);
    const [firstWhole, secondWhole] = [dice.between(1, 6), dice.between(1, 5)];
    const first = drawFraction(dice, DENOMINATORS);
    const second = drawFraction(dice, DENOMINATORS);
    const { common, tops, working } = overCommon(first, second);
    const wholes = firstWhole + secondWhole;
    const parts = first.value.add(second.value);
    const sum = parts.add(wholes);
    if (first.bottom === second.bottom || common > 24 || parts.lte(1)) return;

    const addedTops = first.top + second.top;
    return {
      title,
      text: math`${gets} ${firstWhole} ${first.value} kg of ${goods} in the morning and ${secondWhole} ${second.value} kg in the afternoon. How much is that in all?`,
      answer: `${mixed(sum)} kg`,
      mistakes: [
        {
          answer: `${mixed(fraction(addedTops, first.bottom + second.bottom).add(wholes))} kg`,
          why: 'You added the numerators and the denominators, but fractions need a common denominator first.',
        },
        {
          answer: `${mixed(sum.sub(1))} kg`,
          why: 'The two fractions make more than one whole, and you did not carry that whole.',
        },
        {
          answer: `${mixed(sum.add(1))} kg`,
          why: 'You carried one whole but did not take it out of the fraction, so you counted it twice.',
        },
        {
          answer: `${mixed(fraction(addedTops, Math.min(first.bottom, second.bottom)).add(wholes))} kg`,
          why: 'You added the numerators and kept the smaller denominator, but the parts are different sizes.',
        },
      ],
      hints: [
        'Add the whole numbers and the fractions separately.',
        math`Write both fractions with the denominator ${common}. Their sum is more than one whole, so carry it.`,
      ],
      steps: [
        math`Use the common denominator ${common}: ${working}.`,
        math`The fractions make ${tops[0]}/${common} + ${tops[1]}/${common} = ${simplified(tops[0] + tops[1], common)}.`,
        math`The whole numbers make ${firstWhole} + ${secondWhole} = ${wholes}.`,
        math`In all, that is ${wholes} + ${mixed(parts)} = ${mixed(sum)} kg.`,
      ],
    };
  },
};

export const addingFractions: Skill = {
  id: 'adding-fractions',
  name: 'Adding fractions',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [sameDenominator, differentDenominators, mixedNumbers],
};
