import type { Kind, Skill } from '../skill';
import { fraction, isWhole, math } from '../writing/notation';
import { drawFraction } from './fractions';

const fromAPart: Kind = {
  id: 'from-a-part',
  difficulty: 1,
  write(dice) {
    const { title, traveler, trip } = dice.pick([
      { title: 'On the Way to Donsol', traveler: 'A van', trip: 'to Donsol' },
      { title: 'Pilgrims to Naga', traveler: 'A bus of pilgrims', trip: 'to Naga' },
      { title: 'The Ride to Matnog', traveler: 'A truck', trip: 'to the port of Matnog' },
    ]);
    const { top, bottom, value } = drawFraction(dice, [3, 4, 5, 6, 8, 10]);
    const onePart = dice.between(3, 15);
    const [done, whole] = [top * onePart, bottom * onePart];
    if (top === 1) return;

    return {
      title,
      text: math`${traveler} has gone ${done} km. That is ${value} of its trip ${trip}. How long is the whole trip?`,
      answer: math`${whole} km`,
      mistakes: [
        {
          answer: math`${onePart} km`,
          why: math`This is only 1/${bottom} of the trip, so you still need to multiply by ${bottom}.`,
        },
        {
          answer: math`${whole - done} km`,
          why: 'This is the part of the trip that is still ahead.',
        },
        isWhole(done / bottom) && {
          answer: math`${(done / bottom) * top} km`,
          why: math`You found ${value} of ${done} km, but ${done} km is the part, not the whole.`,
        },
        {
          answer: math`${done * bottom} km`,
          why: math`You multiplied by ${bottom}, but ${done} km is ${top} of the ${bottom} parts, not just one.`,
        },
        {
          answer: math`${done * top} km`,
          why: math`You multiplied by ${top}, but you need to divide by ${top} and then multiply by ${bottom}.`,
        },
      ],
      hints: [
        math`Think of the trip as ${bottom} equal parts. So far, ${top} of them are done.`,
        math`Divide ${done} by ${top} to find one part. The whole trip is ${bottom} of those parts.`,
      ],
      steps: [
        math`${top} equal parts make ${done} km, so one part is ${done} ÷ ${top} = ${onePart} km.`,
        math`The whole trip is ${bottom} parts, which is ${bottom} × ${onePart} = ${whole} km.`,
      ],
    };
  },
};

const REPEATING = [
  { decimal: '0.333…', value: fraction(1, 3) },
  { decimal: '0.444…', value: fraction(4, 9) },
  { decimal: '0.555…', value: fraction(5, 9) },
  { decimal: '0.666…', value: fraction(2, 3) },
  { decimal: '0.777…', value: fraction(7, 9) },
  { decimal: '0.888…', value: fraction(8, 9) },
];

const fromAChange: Kind = {
  id: 'from-a-change',
  difficulty: 5,
  printed: [{ id: 'g7d09' }],
  write({ between, pick }) {
    const { title, place, user } = pick([
      {
        title: 'The School’s Water Tank',
        place: 'At a school on Burias Island',
        user: 'the canteen',
      },
      { title: 'Water on Calaguas', place: 'At a camp on the Calaguas Islands', user: 'the cook' },
    ]);
    const { decimal, value: before } = pick(REPEATING);
    const percent = pick([10, 20, 25, 30, 40, 60, 75]);
    const after = fraction(percent, 100);
    const [usedShare, emptyShare] = [before.sub(after), fraction(1).sub(after)];
    const tank = between(120, 900, 30);
    const [used, empty] = [Number(usedShare.mul(tank)), Number(emptyShare.mul(tank))];
    if (used < 20 || !isWhole(used, empty)) return;

    return {
      title,
      text: math`${place}, rain fills ${decimal} of an empty tank. After ${user} uses ${used} liters, the tank is ${percent}% full. How many liters are now needed to fill the tank?`,
      answer: math`${empty} liters`,
      mistakes: [
        {
          answer: math`${tank} liters`,
          why: 'This is what the whole tank holds, but some water is still in it.',
        },
        {
          answer: math`${tank - empty} liters`,
          why: 'This is the water still in the tank, not the empty part.',
        },
        {
          answer: math`${used * Number(emptyShare)} liters`,
          why: math`You took ${100 - percent}% of the water used, but you need ${100 - percent}% of the whole tank.`,
        },
        {
          answer: math`${used} liters`,
          why: 'This only puts back the water that was used, but the tank was not full before.',
        },
      ],
      hints: [
        math`Write ${decimal} and ${percent}% as fractions. What fraction of the tank was used?`,
        math`${before} − ${after} of the tank is ${used} liters. Use that to find what the whole tank holds.`,
        'Then find the part of the tank that is empty now.',
      ],
      steps: [
        math`Write fractions: ${decimal} = ${before} and ${percent}% = ${after}.`,
        math`The water used is ${before} − ${after} = ${usedShare} of the tank.`,
        math`The tank holds ${used} ÷ ${usedShare} = ${tank} liters, and ${emptyShare} of it is now empty.`,
        math`Filling it takes ${emptyShare} × ${tank} = ${empty} liters.`,
      ],
    };
  },
};

const drying: Kind = {
  id: 'drying',
  difficulty: 5,
  printed: [{ id: 'g7d13' }],
  write({ between, pick }) {
    const { title, load, solid } = pick([
      { title: 'Drying Copra', load: 'A load of coconut meat in Ragay', solid: 'coconut' },
      { title: 'Drying Cacao', load: 'A load of wet cacao beans in Albay', solid: 'cacao' },
    ]);
    const weight = between(40, 400, 10);
    const wet = between(40, 60, 5);
    const dry = pick([10, 15, 20, 25]);
    const solidWeight = (weight * (100 - wet)) / 100;
    const dried = (100 * solidWeight) / (100 - dry);
    if (!isWhole(solidWeight, dried) || dried === wet) return;

    return {
      title,
      text: math`${load} weighs ${weight} kg, and ${wet}% of that weight is water. It dries in the sun until only ${dry}% of its new weight is water. What is its new weight?`,
      answer: math`${dried} kg`,
      mistakes: [
        {
          answer: math`${(weight * (100 - wet + dry)) / 100} kg`,
          why: math`You took ${wet - dry}% off the old weight, but the ${dry}% is a part of the new weight.`,
        },
        {
          answer: math`${solidWeight} kg`,
          why: `This is the ${solid} with no water at all, but some water is still in it.`,
        },
        {
          answer: math`${(solidWeight * (100 + dry)) / 100} kg`,
          why: math`You added ${dry}% of the dry ${solid}’s weight, but the water is ${dry}% of the whole new weight.`,
        },
        {
          answer: math`${(weight * (100 - dry)) / 100} kg`,
          why: math`You took ${dry}% off the old weight, but ${dry}% is the water that stays, not the water that is lost.`,
        },
        {
          answer: math`${weight - dried} kg`,
          why: 'This is the water that is lost, not the new weight.',
        },
      ],
      hints: [
        `Drying removes only water, so the weight of the dry ${solid} does not change.`,
        math`Find ${100 - wet}% of ${weight} kg. After drying, that same amount is ${100 - dry}% of the new weight.`,
      ],
      steps: [
        math`The dry ${solid} alone is ${100 - wet}% of ${weight} kg, which is ${solidWeight} kg.`,
        math`Drying removes only water, so the dry ${solid} still weighs ${solidWeight} kg.`,
        math`That is now ${100 - dry}% of the new weight.`,
        math`The new weight is ${solidWeight} ÷ ${1 - dry / 100} = ${dried} kg.`,
      ],
    };
  },
};

export const findingTheWhole: Skill = {
  id: 'finding-the-whole',
  name: 'Finding the whole',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [fromAPart, fromAChange, drying],
};
