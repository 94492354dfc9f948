import type { Kind, Skill } from '../skill';
import { counted, fraction, isWhole, math, mixed, pesos } from '../writing/notation';
import { drawFraction } from './fractions';

const unitPrice: Kind = {
  id: 'unit-price',
  difficulty: 1,
  write({ between, pick }) {
    const { title, place, thing, cheapest, dearest } = pick([
      { title: 'Pili Tarts', place: 'Daraga', thing: 'pili tart', cheapest: 8, dearest: 20 },
      { title: 'Toasted Siopao', place: 'Naga', thing: 'siopao bun', cheapest: 12, dearest: 25 },
      { title: 'Queen Pineapples', place: 'Daet', thing: 'pineapple', cheapest: 20, dearest: 40 },
    ]);
    const each = between(cheapest, dearest);
    const [count, wanted] = [between(2, 8), between(2, 9)];
    const price = count * each;
    if (wanted % count === 0) return;

    return {
      title,
      text: math`At a stall in ${place}, ${count} ${thing}s cost ${pesos(price)}. At this rate, how much do ${wanted} ${thing}s cost?`,
      answer: pesos(wanted * each),
      mistakes: [
        { answer: pesos(each), why: math`This is the price of one ${thing}, not of ${wanted}.` },
        {
          answer: pesos(wanted * price),
          why: math`You multiplied ${pesos(price)} by ${wanted}, but that is the price of ${count} ${thing}s, not of one.`,
        },
        {
          answer: pesos(price + wanted - count),
          why: `You changed the price by ₱1 for each ${thing}, but one costs ${pesos(each)}.`,
        },
        isWhole((price * count) / wanted) && {
          answer: pesos((price * count) / wanted),
          why: math`You divided by ${wanted} and multiplied by ${count}, but it is the other way around.`,
        },
        {
          answer: pesos(each + wanted),
          why: math`You added ${wanted} to the price of one, but you need to multiply by ${wanted}.`,
        },
      ],
      hints: [
        `First find the price of one ${thing}.`,
        math`Divide ${pesos(price)} by ${count}. Then multiply by ${wanted}.`,
      ],
      steps: [
        math`One ${thing} costs ${pesos(price)} ÷ ${count} = ${pesos(each)}.`,
        math`So ${wanted} ${thing}s cost ${wanted} × ${pesos(each)} = ${pesos(wanted * each)}.`,
      ],
    };
  },
};

const perHour: Kind = {
  id: 'per-hour',
  difficulty: 3,
  printed: [{ id: 'g7a03' }],
  write(dice) {
    const { title, worker, verb, goods, unit } = dice.pick([
      {
        title: 'Cracking Pili',
        worker: 'A worker in Sorsogon',
        verb: 'shell',
        goods: 'pili nuts',
        unit: 'kg',
      },
      {
        title: 'Mending the Net',
        worker: 'A fisher in Mercedes',
        verb: 'mend',
        goods: 'net',
        unit: 'm',
      },
    ]);
    const time = drawFraction(dice, [2, 3, 4]).value.add(dice.between(1, 3));
    const rate = drawFraction(dice, [2, 3, 4, 5]).value.add(dice.between(1, 4));
    const amount = rate.mul(time);
    if (amount.divisible(1) || Number(amount.d) > 8 || rate.equals(time)) return;

    const partByPart = amount
      .floor()
      .div(time.floor())
      .add(amount.mod(1).div(time.mod(1)));
    return {
      title,
      text: `${worker} ${verb}s ${mixed(amount)} ${unit} of ${goods} in ${mixed(time)} hours. At this rate, how much does she ${verb} in one hour?`,
      answer: `${mixed(rate)} ${unit}`,
      acceptableAnswers: [`${mixed(rate)} ${unit} per hour`],
      mistakes: [
        {
          answer: `${mixed(amount.mul(time))} ${unit}`,
          why: 'You multiplied by the time, but a rate per hour needs division.',
        },
        {
          answer: `${mixed(rate.inverse())} ${unit}`,
          why: 'You divided the hours by the amount, but you need to divide the amount by the hours.',
        },
        {
          answer: `${mixed(partByPart)} ${unit}`,
          why: 'You divided the whole numbers and the fractions separately, but you need improper fractions first.',
        },
        {
          answer: `${mixed(amount.sub(time))} ${unit}`,
          why: 'You subtracted the time from the amount, but a rate per hour needs division.',
        },
      ],
      hints: [
        'To find the amount for one hour, divide the amount by the number of hours.',
        math`Write improper fractions, and find ${amount} ÷ ${time}.`,
        'To divide by a fraction, turn it upside down and multiply.',
      ],
      steps: [
        math`Write improper fractions: ${mixed(amount)} = ${amount} and ${mixed(time)} = ${time}.`,
        math`Divide the amount by the time: ${amount} ÷ ${time} = ${amount} × ${time.inverse()} = ${rate}.`,
        `She ${verb}s ${mixed(rate)} ${unit} in one hour.`,
      ],
    };
  },
};

const betterBuy: Kind = {
  id: 'better-buy',
  difficulty: 3,
  printed: [{ id: 'g7a09' }],
  write({ between, pick }) {
    const { title, stall } = pick([
      { title: 'Two Packs of Dried Fish', stall: 'A stall in Masbate sells dried fish' },
      { title: 'Two Packs of Tablea', stall: 'A shop in Albay sells tablea (cacao tablets)' },
    ]);
    const [small, large] = [pick([100, 200, 250]), pick([400, 500, 750])];
    const [smallRate, largeRate] = [between(400, 800, 20), between(400, 800, 20)];
    const [smallPrice, largePrice] = [(smallRate * small) / 1000, (largeRate * large) / 1000];
    const [lower, higher] = [Math.min(smallRate, largeRate), Math.max(smallRate, largeRate)];
    const saving = higher - lower;
    if (saving === 0 || saving > 160 || [small, smallPrice].includes(saving)) return;

    return {
      title,
      text: math`${stall} in two packs: ${small} g for ${pesos(smallPrice)}, and ${large} g for ${pesos(largePrice)}. How much do you save on each kilogram if you buy the pack that costs less per kilogram?`,
      answer: pesos(saving),
      mistakes: [
        {
          answer: pesos(largePrice - smallPrice),
          why: 'You subtracted the pack prices, but the packs hold different amounts.',
        },
        {
          answer: pesos(lower),
          why: 'This is the lower price per kilogram, not the amount you save.',
        },
        {
          answer: pesos(saving / 10),
          why: 'This is what you save on 100 g, but a kilogram is 1,000 g.',
        },
        {
          answer: pesos((saving * large) / 1000),
          why: math`This is what you save on ${large} g, not on a whole kilogram.`,
        },
      ],
      hints: [
        'The packs are different sizes, so find what a kilogram (1,000 g) costs in each.',
        math`The small pack is ${small / 1000} kg. Divide its price by that, and do the same for the large pack.`,
      ],
      steps: [
        math`The small pack costs ${pesos(smallPrice)} ÷ ${small / 1000} = ${pesos(smallRate)} per kilogram.`,
        math`The large pack costs ${pesos(largePrice)} ÷ ${large / 1000} = ${pesos(largeRate)} per kilogram.`,
        `You save ${pesos(higher)} − ${pesos(lower)} = ${pesos(saving)} on each kilogram.`,
      ],
    };
  },
};

const workingTogether: Kind = {
  id: 'working-together',
  difficulty: 5,
  printed: [{ id: 'g7d05' }],
  write({ between, pick }) {
    const { title, first, second, task } = pick([
      { title: 'Two Painters', first: 'Jun', second: 'Noel', task: 'paint a jeepney in Legazpi' },
      {
        title: 'Weeding the Gabi',
        first: 'Lita',
        second: 'Rosa',
        task: 'weed a gabi field in Camalig',
      },
    ]);
    const [firstHours, secondHours] = [between(4, 20), between(3, 20)];
    const alone = between(1, 5);
    const left = fraction(firstHours - alone, firstHours);
    const pace = fraction(1, firstHours).add(fraction(1, secondHours));
    const together = left.div(pace);
    const total = together.add(alone);
    if (firstHours === secondHours || together.lt(2) || !together.divisible(0.5)) return;
    if (total.equals(secondHours) || Number(pace.d) > 40 || Number(pace.n) > 9) return;

    return {
      title,
      text: math`${first} can ${task} in ${firstHours} hours. ${second} can do it in ${secondHours} hours. ${first} works alone for ${counted(alone, 'hour')}. Then ${second} joins in until the job is done. How long does the job take from start to finish?`,
      answer: `${mixed(total)} hours`,
      mistakes: [
        {
          answer: `${mixed(together)} hours`,
          why: `This is only the time they work together, so add the time that ${first} works alone.`,
        },
        {
          answer: `${mixed(pace.inverse().add(alone))} hours`,
          why: `You had them do a whole job together, but ${first} had already done part of it.`,
        },
        {
          answer: `${mixed(fraction(firstHours + secondHours, 2))} hours`,
          why: 'You averaged their times, but you need to add the parts they do each hour.',
        },
        {
          answer: `${mixed(pace.inverse())} hours`,
          why: `This is the time if both work from the start, but ${second} joins later.`,
        },
      ],
      hints: [
        'Think about what part of the job each of them does in one hour.',
        math`${first} does 1/${firstHours} of the job each hour. What part is left when ${second} joins?`,
        'Divide the part that is left by the part they do together each hour. Then add the time alone.',
      ],
      steps: [
        math`Alone, ${first} does ${fraction(alone, firstHours)} of the job, so ${left} is left.`,
        math`Together they do 1/${firstHours} + 1/${secondHours} = ${pace} of the job each hour.`,
        math`The rest takes ${left} ÷ ${pace} = ${mixed(together)} hours.`,
        math`The job takes ${alone} + ${mixed(together)} = ${mixed(total)} hours.`,
      ],
    };
  },
};

export const rates: Skill = {
  id: 'rates',
  name: 'Rates and unit prices',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [unitPrice, perHour, betterBuy, workingTogether],
};
