import type { Kind, Skill } from '../skill';
import { fraction, math } from '../writing/notation';
import { drawFraction } from './fractions';

const samePart: Kind = {
  id: 'same-part',
  difficulty: 1,
  write(dice) {
    const { title, tray, verb } = dice.pick([
      { title: 'A Tray of Biko', tray: 'A tray of biko (rice cake) in Polangui', verb: 'sold' },
      { title: 'Cassava Cake', tray: 'A cassava cake for a fiesta in Bato', verb: 'eaten' },
      { title: 'A Slab of Pili Candy', tray: 'A slab of pili candy in Sorsogon', verb: 'wrapped' },
    ]);
    const { top, bottom, value } = drawFraction(dice, [3, 4, 5, 6, 7, 8, 9, 10]);
    const times = dice.between(2, 8);
    const [part, pieces] = [top * times, bottom * times];
    if (top === 1 || pieces > 60 || part === bottom) return;

    return {
      title,
      text: math`${tray} is cut into ${pieces} equal pieces. By noon, ${value} of it is ${verb}. How many pieces is that?`,
      answer: math`${part}`,
      mistakes: [
        {
          answer: math`${top + pieces - bottom}`,
          why: math`You added ${pieces - bottom} to the top and the bottom, but equal fractions come from multiplying.`,
        },
        {
          answer: math`${top}`,
          why: math`You changed the denominator to ${pieces} but did not change the numerator to match.`,
        },
        {
          answer: math`${times}`,
          why: math`This is only 1/${bottom} of the pieces, so you still need to multiply by ${top}.`,
        },
        { answer: math`${pieces - part}`, why: `This is the number that are not ${verb} yet.` },
        {
          answer: math`${top * pieces}`,
          why: math`You multiplied ${top} by ${pieces}, but the denominator was multiplied by only ${times}.`,
        },
        {
          answer: math`${pieces - top}`,
          why: math`You subtracted ${top} from ${pieces}, but ${value} means ${top} out of every ${bottom} pieces.`,
        },
      ],
      hints: [
        math`Write ${value} as an equal fraction with the denominator ${pieces}.`,
        math`What do you multiply ${bottom} by to get ${pieces}? Multiply the numerator by the same number.`,
      ],
      steps: [
        math`The denominator must be ${pieces}, and ${bottom} × ${times} = ${pieces}.`,
        math`Multiply the numerator by ${times} too: ${value} = ${part}/${pieces}.`,
        math`That is ${part} of the ${pieces} pieces.`,
      ],
    };
  },
};

const lowestTerms: Kind = {
  id: 'lowest-terms',
  difficulty: 1,
  write(dice) {
    const { title, group, some } = dice.pick([
      { title: 'Walking to School', group: 'pupils in a class in Buhi', some: 'walk to school' },
      { title: 'Red Chilies', group: 'chilies on a plant in Camalig', some: 'are red' },
      { title: 'Boats Out at Sea', group: 'boats of a village in Mercedes', some: 'are at sea' },
    ]);
    const { top, bottom, value } = drawFraction(dice, [3, 4, 5, 6, 7, 8, 9, 10]);
    const factor = dice.between(2, 8);
    const [part, whole] = [top * factor, bottom * factor];
    if (whole < 12 || whole > 56) return;

    return {
      title,
      text: math`Of the ${whole} ${group}, ${part} ${some}. Write this part as a fraction in lowest terms.`,
      answer: math`${value}`,
      mistakes: [
        {
          answer: math`${fraction(bottom - top, bottom)}`,
          why: math`This is the fraction for the other ${whole - part}.`,
        },
        {
          answer: math`${fraction(top, whole)}`,
          why: math`You divided only the numerator by ${factor}, but the denominator must be divided too.`,
        },
        bottom - top > 1 && {
          answer: math`${fraction(top, bottom - top)}`,
          why: math`You compared ${part} with the other ${whole - part}, but a fraction compares it with all ${whole}.`,
        },
        top > 1 && {
          answer: math`${bottom}/${top}`,
          why: 'You put the whole on top, but the part goes on top and the whole goes below.',
        },
        top > 1 && {
          answer: math`${fraction(part - factor, whole - factor)}`,
          why: math`You subtracted ${factor} from the top and the bottom, but you need to divide them by ${factor}.`,
        },
        {
          answer: math`1/${factor}`,
          why: math`You used the common factor ${factor} as the denominator, but it is the number to divide by.`,
        },
      ],
      hints: [
        math`Write the part over the whole: ${part}/${whole}.`,
        math`Find the greatest number that divides both ${part} and ${whole}. Divide both by it.`,
      ],
      steps: [
        math`The part over the whole is ${part}/${whole}.`,
        math`The greatest common factor of ${part} and ${whole} is ${factor}.`,
        math`Divide both by ${factor}: ${part}/${whole} = ${value}.`,
      ],
    };
  },
};

export const equivalentFractions: Skill = {
  id: 'equivalent-fractions',
  name: 'Equivalent fractions',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [samePart, lowestTerms],
};
