import type { Kind, Skill } from '../skill';
import { article, isWhole, math, pesos } from '../writing/notation';

const GOODS = [
  { title: 'The Abaca Lamp', item: 'an abaca lamp in Daraga' },
  { title: 'A Jar from Tiwi', item: 'a large clay jar in Tiwi' },
  { title: 'The Pili Gift Basket', item: 'a basket of pili sweets in Naga' },
];

const salePrice: Kind = {
  id: 'sale-price',
  difficulty: 1,
  write({ between, pick }) {
    const { title, item } = pick(GOODS);
    const price = between(200, 900, 20);
    const percent = pick([5, 10, 15, 20, 25, 30, 40]);
    const discount = (price * percent) / 100;

    return {
      title,
      text: math`The usual price of ${item} is ${pesos(price)}. Today it is ${percent}% off. What is the sale price?`,
      answer: pesos(price - discount),
      mistakes: [
        {
          answer: pesos(discount),
          why: 'This is the discount, which you still need to subtract from the usual price.',
        },
        {
          answer: pesos(price - percent),
          why: math`You subtracted ${pesos(percent)}, but the discount is ${percent} percent, not ${percent} pesos.`,
        },
        {
          answer: pesos(price + discount),
          why: 'You added the discount, but a discount makes the price lower.',
        },
        isWhole(price / percent) && {
          answer: pesos(price - price / percent),
          why: math`You divided by ${percent} to find the discount, but ${percent}% means ${percent} out of 100.`,
        },
      ],
      hints: [
        'First find the discount in pesos. Then take it off the usual price.',
        math`The discount is ${percent}% of ${pesos(price)}, which is ${percent / 100} × ${pesos(price)}.`,
      ],
      steps: [
        math`The discount is ${percent / 100} × ${pesos(price)} = ${pesos(discount)}.`,
        `The sale price is ${pesos(price)} − ${pesos(discount)} = ${pesos(price - discount)}.`,
      ],
    };
  },
};

const findPercent: Kind = {
  id: 'find-percent',
  difficulty: 3,
  printed: [{ id: 'g7a05' }],
  write({ between, pick }) {
    const { title, place, people } = pick([
      { title: 'Visitors to the Cave', place: 'Hoyop-Hoyopan Cave', people: 'visitors' },
      { title: 'Surfing Lessons', place: 'A surf school at Bagasbas', people: 'students' },
      { title: 'The Firefly Tour', place: 'A firefly tour in Donsol', people: 'guests' },
    ]);
    const before = between(20, 400, 10);
    const percent = pick([5, 10, 15, 20, 25, 30, 40, 50, 60, 75]);
    const { change, sign } = pick([
      { change: 'increase', sign: 1 },
      { change: 'decrease', sign: -1 },
    ]);
    const difference = (before * percent) / 100;
    const after = before + sign * difference;
    if (!isWhole(difference) || difference < 2 || [before, after].includes(percent)) return;

    return {
      title,
      text: math`${place} had ${before} ${people} in March and ${after} in April. What is the percent ${change}?`,
      answer: math`${percent}%`,
      mistakes: [
        {
          answer: math`${(100 * difference) / after}%`,
          why: `You divided the ${change} by the new number, but you need to divide by the starting number.`,
        },
        {
          answer: math`${difference}%`,
          why: `This is the change in the number of ${people}, not a percent of the starting number.`,
        },
        {
          answer: math`${100 + sign * percent}%`,
          why: `This is April as a percent of March, but the ${change} is how far that is from 100%.`,
        },
        {
          answer: math`${percent / 100}%`,
          why: 'You found the decimal but did not multiply it by 100 to get a percent.',
        },
      ],
      hints: [
        `First find the ${change} in the number of ${people}.`,
        math`Divide the ${change} by the starting number, ${before}. Then write that as a percent.`,
      ],
      steps: [
        math`The ${change} is ${Math.max(before, after)} − ${Math.min(before, after)} = ${difference} ${people}.`,
        math`Divide by the starting number: ${difference} ÷ ${before} = ${percent / 100}.`,
        math`The ${change} is ${percent}%.`,
      ],
    };
  },
};

const originalPrice: Kind = {
  id: 'original-price',
  difficulty: 3,
  printed: [{ id: 'g7a01' }],
  write({ between, pick }) {
    const { title, item } = pick(GOODS);
    const original = between(300, 1500, 50);
    const percent = pick([10, 15, 20, 25, 30, 40, 60]);
    const paid = 100 - percent;
    const sale = (original * paid) / 100;
    if (!isWhole(sale)) return;

    return {
      title,
      text: math`After ${article(percent)} ${percent}% discount, ${item} costs ${pesos(sale)}. What was its price before the discount?`,
      answer: pesos(original),
      mistakes: [
        {
          answer: pesos((sale * (100 + percent)) / 100),
          why: math`You added ${percent}% of the sale price, but the discount was ${percent}% of the original price.`,
        },
        {
          answer: pesos((sale * paid) / 100),
          why: math`You took ${percent}% off again, but ${pesos(sale)} is already the sale price.`,
        },
        {
          answer: pesos(sale + percent),
          why: math`You added ${pesos(percent)}, but the discount is ${percent} percent, not ${percent} pesos.`,
        },
        percent >= 25 &&
          isWhole((100 * sale) / percent) && {
            answer: pesos((100 * sale) / percent),
            why: math`You divided by ${percent / 100}, but the sale price is ${paid}% of the original price, not ${percent}%.`,
          },
      ],
      hints: [
        'The discount was taken from the original price. What percent of that price is left to pay?',
        math`${pesos(sale)} is ${paid}% of the original price. Divide to find 100%.`,
      ],
      steps: [
        math`The sale price is 100% − ${percent}% = ${paid}% of the original price.`,
        math`So ${paid / 100} times the original price is ${pesos(sale)}.`,
        math`The original price was ${pesos(sale)} ÷ ${paid / 100} = ${pesos(original)}.`,
      ],
    };
  },
};

const profit: Kind = {
  id: 'profit',
  difficulty: 5,
  printed: [{ id: 'g7d03' }],
  write({ between, pick }) {
    const { title, seller, item } = pick([
      { title: 'Profit on a Hammock', seller: 'A seller in Legazpi', item: 'an abaca hammock' },
      { title: 'Profit on Earrings', seller: 'A jeweler in Paracale', item: 'a pair of earrings' },
    ]);
    const cost = between(500, 2500, 100);
    const markup = pick([20, 25, 30, 40, 50, 60]);
    const discount = pick([5, 10, 15, 20, 25]);
    const marked = (cost * (100 + markup)) / 100;
    const price = (marked * (100 - discount)) / 100;
    const gain = price - cost;
    if (gain <= 0 || gain === markup || gain === discount || !isWhole(price / 10)) return;

    return {
      title,
      text: math`${seller} marks ${item} at ${markup}% above its cost. At the fiesta, she takes ${discount}% off the marked price and sells it for ${pesos(price)}. What is her profit?`,
      answer: pesos(gain),
      mistakes: [
        {
          answer: pesos(marked - cost),
          why: 'This is the markup before the discount, and the discount takes part of it away.',
        },
        {
          answer: pesos((price * (markup - discount)) / 100),
          why: math`You took ${markup}% − ${discount}% = ${markup - discount}% of the selling price, but the two percents are of different amounts.`,
        },
        { answer: pesos(marked - price), why: 'This is the discount she gives, not her profit.' },
        {
          answer: pesos(cost),
          why: 'This is the cost, which you still need to subtract from the selling price.',
        },
        {
          answer: pesos(markup - discount),
          why: 'You subtracted the two percents and wrote the result as pesos.',
        },
      ],
      hints: [
        'Work backward: from the selling price to the marked price, and then to the cost.',
        math`${pesos(price)} is ${100 - discount}% of the marked price, and the marked price is ${100 + markup}% of the cost.`,
        'The profit is the selling price minus the cost.',
      ],
      steps: [
        math`${pesos(price)} is ${100 - discount}% of the marked price, so the marked price is ${pesos(price)} ÷ ${1 - discount / 100} = ${pesos(marked)}.`,
        math`${pesos(marked)} is ${100 + markup}% of the cost, so the cost is ${pesos(marked)} ÷ ${1 + markup / 100} = ${pesos(cost)}.`,
        `Her profit is ${pesos(price)} − ${pesos(cost)} = ${pesos(gain)}.`,
      ],
    };
  },
};

export const percentChange: Skill = {
  id: 'percent-change',
  name: 'Discounts and percent change',
  grade: 7,
  topic: 'fractions-rational',
  kinds: [salePrice, findPercent, originalPrice, profit],
};
