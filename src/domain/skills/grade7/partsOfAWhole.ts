import type Fraction from 'fraction.js';
import type { Kind, Skill } from '../skill';
import { fraction, isWhole, math, mixed } from '../writing/notation';
import { drawFraction, simplified } from './fractions';

const HARVESTS = [
  { title: 'The Copra Harvest', farmer: 'A farmer in Ragay', crop: 'copra' },
  { title: 'Sacks of Camote', farmer: 'A farmer in Tigaon', crop: 'camote' },
  { title: 'The Abaca Harvest', farmer: 'A farmer in Catanduanes', crop: 'abaca' },
];

const partOfAnAmount: Kind = {
  id: 'of-an-amount',
  difficulty: 1,
  write(dice) {
    const { title, farmer, crop } = dice.pick(HARVESTS);
    const { top, bottom, value } = drawFraction(dice, [3, 4, 5, 6, 8, 10]);
    const onePart = dice.between(3, 12);
    const [sold, whole] = [top * onePart, bottom * onePart];
    if (top === 1) return;

    return {
      title,
      text: math`${farmer} has ${whole} kg of ${crop}. She sells ${value} of it. How much does she sell?`,
      answer: math`${sold} kg`,
      mistakes: [
        {
          answer: math`${onePart} kg`,
          why: math`This is only 1/${bottom} of the ${crop}, so you still need to multiply by ${top}.`,
        },
        { answer: math`${whole - sold} kg`, why: 'This is what she keeps, not what she sells.' },
        {
          answer: math`${whole * top} kg`,
          why: math`You multiplied by ${top} but did not divide by ${bottom}.`,
        },
        isWhole(whole / top) && {
          answer: math`${(whole / top) * bottom} kg`,
          why: math`You divided by ${top} and multiplied by ${bottom}, but it is the other way around.`,
        },
        {
          answer: math`${whole - top} kg`,
          why: math`You subtracted ${top} kg, but ${value} means ${top} of ${bottom} equal parts.`,
        },
      ],
      hints: [
        math`${value} means ${top} out of ${bottom} equal parts.`,
        math`Divide ${whole} by ${bottom} to find one part. She sells ${top} of those parts.`,
      ],
      steps: [
        math`Split the ${crop} into ${bottom} equal parts: ${whole} ÷ ${bottom} = ${onePart} kg each.`,
        math`She sells ${top} parts, which is ${top} × ${onePart} = ${sold} kg.`,
      ],
    };
  },
};

const partOfAPart: Kind = {
  id: 'of-a-part',
  difficulty: 1,
  write(dice) {
    const { title, town, crop, sort } = dice.pick([
      { title: 'The Chili Farm', town: 'Camalig', crop: 'chili', sort: 'red chili' },
      { title: 'Rice by the River', town: 'Libmanan', crop: 'rice', sort: 'sticky rice' },
    ]);
    const planted = drawFraction(dice, [2, 3, 4, 5, 6, 8]);
    const part = drawFraction(dice, [2, 3, 4, 5]);
    const [top, bottom] = [part.top * planted.top, part.bottom * planted.bottom];
    const product = fraction(top, bottom);

    return {
      title,
      text: math`A farmer in ${town} plants ${crop} on ${planted.value} of her land. She uses ${part.value} of that part for ${sort}. What fraction of all her land has ${sort}?`,
      answer: math`${product}`,
      mistakes: [
        {
          answer: mixed(planted.value.add(part.value)),
          why: 'You added, but a fraction of a fraction means that you multiply.',
        },
        {
          answer: mixed(planted.value.div(part.value)),
          why: 'You turned one fraction upside down, but that is for dividing, not for multiplying.',
        },
        planted.value.gt(part.value) && {
          answer: math`${planted.value.sub(part.value)}`,
          why: 'You subtracted, but a fraction of a fraction means that you multiply.',
        },
        {
          answer: math`${planted.value.sub(product)}`,
          why: `This is the land with other kinds of ${crop}, not with ${sort}.`,
        },
        top > 1 && {
          answer: math`${fraction(1, bottom)}`,
          why: 'You multiplied the denominators but left out the numerators.',
        },
      ],
      hints: [
        math`You need ${part.value} of ${planted.value}, and “of” means multiply.`,
        'Multiply the numerators, then multiply the denominators. Simplify if you can.',
      ],
      steps: [
        math`A fraction of a fraction means multiplying, so find ${part.value} × ${planted.value}.`,
        math`Multiply the numerators to get ${top}, and the denominators to get ${bottom}.`,
        `The fraction of all her land is ${simplified(top, bottom)}.`,
      ],
    };
  },
};

const partOfTheRest: Kind = {
  id: 'of-the-rest',
  difficulty: 5,
  printed: [{ id: 'g7d01' }],
  write(dice) {
    const { title, farmer, crop } = dice.pick(HARVESTS);
    const monday = drawFraction(dice, [3, 4, 5, 8]).value;
    const tuesday = drawFraction(dice, [3, 4, 5]).value;
    const [keptMonday, keptTuesday] = [fraction(1).sub(monday), fraction(1).sub(tuesday)];
    const kept = keptMonday.mul(keptTuesday);
    const harvest = dice.between(40, 300, 10);
    const left = Number(kept.mul(harvest));
    if (!isWhole(left) || left < 10) return;

    const keptIfBothOfWhole = keptMonday.sub(tuesday);
    const harvestFrom = (share: Fraction): number => left / Number(share);
    const slips = [
      {
        kg: harvestFrom(keptIfBothOfWhole),
        why: math`You took ${tuesday} of the whole harvest, but she sold ${tuesday} of what was left.`,
      },
      {
        kg: harvestFrom(keptMonday.mul(tuesday)),
        why: math`You treated ${left} kg as the ${tuesday} sold on Tuesday, but it is the ${keptTuesday} she kept.`,
      },
      {
        kg: harvestFrom(monday.mul(tuesday)),
        why: math`You multiplied the fractions she sold, but ${left} kg comes from the fractions she kept.`,
      },
      { kg: harvestFrom(keptTuesday), why: 'This is what she had after Monday, not at the start.' },
      { kg: harvest - left, why: 'This is what she sold, but the harvest includes what she kept.' },
    ];
    return {
      title,
      text: math`${farmer} sells ${monday} of her ${crop} harvest on Monday. On Tuesday she sells ${tuesday} of what is left. She still has ${left} kg. How big was the harvest?`,
      answer: math`${harvest} kg`,
      mistakes: slips.map(
        ({ kg, why }) => kg > 0 && isWhole(kg) && { answer: math`${kg} kg`, why },
      ),
      hints: [
        'Follow the part that she keeps each day, not the part that she sells.',
        math`She keeps ${keptMonday} on Monday, and ${keptTuesday} of that on Tuesday. What fraction of the harvest is that?`,
        math`That fraction of the harvest is ${left} kg. Divide to find the whole.`,
      ],
      steps: [
        math`After Monday, 1 − ${monday} = ${keptMonday} of the harvest is left.`,
        math`On Tuesday she keeps ${keptTuesday} of that: ${keptTuesday} × ${keptMonday} = ${kept} of the harvest.`,
        math`So ${kept} of the harvest is ${left} kg.`,
        math`The harvest was ${left} ÷ ${kept} = ${harvest} kg.`,
      ],
    };
  },
};

const partsOfTwoGroups: Kind = {
  id: 'of-two-groups',
  difficulty: 5,
  printed: [{ id: 'g7d11' }],
  write(dice) {
    const { title, town, event, verb } = dice.pick([
      { title: 'The Peñafrancia Parade', town: 'Naga', event: 'Peñafrancia parade', verb: 'march' },
      {
        title: 'Singers for Kasanggayahan',
        town: 'Sorsogon',
        event: 'Kasanggayahan Festival',
        verb: 'sing',
      },
    ]);
    const girls = dice.pick([30, 40, 45, 55, 60, 70]);
    const ofGirls = drawFraction(dice, [2, 3, 4, 5]).value;
    const ofBoys = drawFraction(dice, [2, 3, 4, 5]).value;
    const [girlsShare, boysShare] = [Number(ofGirls.mul(girls)), Number(ofBoys.mul(100 - girls))];
    const share = girlsShare + boysShare;
    const school = dice.between(120, 600, 20);
    const joining = (school * share) / 100;
    const watching = school - joining;
    if (ofGirls.equals(ofBoys) || share === 50) return;
    if (!isWhole(girlsShare, boysShare, (school * girlsShare) / 100, joining)) return;

    const added = Number(ofGirls.add(ofBoys));
    return {
      title,
      text: math`In a ${town} school, ${girls}% of the students are girls and the rest are boys. For the ${event}, ${ofGirls} of the girls and ${ofBoys} of the boys ${verb}. The other ${watching} students watch. How many students ${verb}?`,
      answer: math`${joining}`,
      mistakes: [
        {
          answer: math`${school}`,
          why: `This is the number of all the students, not only those who ${verb}.`,
        },
        isWhole((watching * share) / 100) && {
          answer: math`${(watching * share) / 100}`,
          why: math`You took ${share}% of those who watch, but you need ${share}% of all the students.`,
        },
        added < 1 &&
          isWhole((watching * added) / (1 - added)) && {
            answer: math`${(watching * added) / (1 - added)}`,
            why: math`You added ${ofGirls} and ${ofBoys} as parts of the whole school, but they are parts of different groups.`,
          },
        {
          answer: math`${(school * girlsShare) / 100}`,
          why: `You counted only the girls who ${verb} and left out the boys.`,
        },
        {
          answer: math`${watching}`,
          why: `This is the number who watch, not the number who ${verb}.`,
        },
      ],
      hints: [
        `Find what percent of the whole school are girls who ${verb}, and what percent are boys who ${verb}.`,
        math`Add ${ofGirls} of ${girls}% and ${ofBoys} of ${100 - girls}%. Everyone else watches.`,
        math`Use the ${watching} who watch to find the size of the school.`,
      ],
      steps: [
        math`The girls who ${verb} are ${ofGirls} of ${girls}%, which is ${girlsShare}% of the school.`,
        math`The boys who ${verb} are ${ofBoys} of ${100 - girls}%, which is ${boysShare}% of the school.`,
        math`So ${share}% ${verb} and ${100 - share}% watch, and the school has ${watching} ÷ ${1 - share / 100} = ${school} students.`,
        math`The number who ${verb} is ${school} − ${watching} = ${joining}.`,
      ],
    };
  },
};

export const partsOfAWhole: Skill = {
  id: 'parts-of-a-whole',
  name: 'Parts of a whole',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [partOfAnAmount, partOfAPart, partOfTheRest, partsOfTwoGroups],
};
