import type { Kind, Skill } from '../skill';
import { isWhole, math, pesos } from '../writing/notation';

const sumAndDifference: Kind = {
  id: 'sum-and-difference',
  difficulty: 1,
  write({ between, pick }) {
    const { title, first, second, verb, things } = pick([
      {
        title: 'Selling Pili Tarts',
        first: 'Ana',
        second: 'Jose',
        verb: 'sell',
        things: 'pili tarts',
      },
      {
        title: 'Planting Mangroves',
        first: 'Rico',
        second: 'Mae',
        verb: 'plant',
        things: 'mangroves',
      },
      {
        title: 'Weaving Abaca Fans',
        first: 'Lorna',
        second: 'Tina',
        verb: 'weave',
        things: 'abaca fans',
      },
    ]);
    const smaller = between(8, 45);
    const gap = between(4, 24, 2);
    const larger = smaller + gap;
    const total = smaller + larger;

    return {
      title,
      text: `${first} and ${second} ${verb} ${total} ${things} in all. ${first} ${verb}s ${gap} more than ${second}. How many ${things} does ${first} ${verb}?`,
      answer: math`${larger}`,
      mistakes: [
        {
          answer: math`${smaller}`,
          why: `This is ${second}'s number, and ${first} has ${gap} more.`,
        },
        {
          answer: math`${total / 2}`,
          why: `You shared the ${things} equally, but ${first} has more than ${second}.`,
        },
        {
          answer: math`${total / 2 + gap}`,
          why: `You added ${gap} to half of the total, which puts ${first} ahead by ${2 * gap}.`,
        },
        {
          answer: math`${total - gap}`,
          why: `You subtracted ${gap} from the total and stopped, which gives twice ${second}'s number.`,
        },
      ],
      hints: [
        `Call ${second}'s number x. Then ${first}'s number is x + ${gap}.`,
        `Solve x + (x + ${gap}) = ${total}. Then check whose number the question asks for.`,
      ],
      steps: [
        `Call ${second}'s number x. Then x + (x + ${gap}) = ${total}.`,
        `So 2x = ${total - gap}, and x = ${smaller}.`,
        `${first} ${verb}s ${smaller} + ${gap} = ${larger} ${things}.`,
      ],
    };
  },
};

const twoPrices: Kind = {
  id: 'two-prices',
  difficulty: 3,
  printed: [{ id: 'g9a03' }],
  write({ between, pick }) {
    const { title, seller, item, dear, cheap } = pick([
      {
        title: 'Jars of Pili Candy',
        seller: 'A stall in Legazpi',
        item: 'jar',
        dear: 'large',
        cheap: 'small',
      },
      {
        title: 'Tickets to the Rodeo',
        seller: 'A rodeo booth in Masbate',
        item: 'ticket',
        dear: 'front-row',
        cheap: 'regular',
      },
      {
        title: 'Bowls of Kinalas',
        seller: 'A noodle shop in Naga',
        item: 'bowl',
        dear: 'special',
        cheap: 'regular',
      },
    ]);
    const count = between(20, 60, 2);
    const dearCount = between(5, count - 5);
    const cheapPrice = between(30, 60, 10);
    const gap = between(20, 60, 10);
    const dearPrice = cheapPrice + gap;
    const total = dearPrice * dearCount + cheapPrice * (count - dearCount);
    if (dearCount === cheapPrice || dearCount === dearPrice) return;

    const ifOnePrice = total / dearPrice;
    const ifPricesAdded = total / (dearPrice + cheapPrice);
    const ifWholePrice = (gap * dearCount) / dearPrice;
    const equation = math`${dearPrice}x + ${cheapPrice}(${count} − x) = ${total}`;
    return {
      title,
      text: `${seller} sells ${count} ${item}s. A ${dear} ${item} costs ${pesos(dearPrice)} and a ${cheap} ${item} costs ${pesos(cheapPrice)}. The sales come to ${pesos(total)}. How many ${dear} ${item}s are sold?`,
      answer: math`${dearCount}`,
      mistakes: [
        { answer: math`${count - dearCount}`, why: `This is the number of ${cheap} ${item}s.` },
        isWhole(ifOnePrice) && {
          answer: math`${ifOnePrice}`,
          why: `You divided all the money by ${pesos(dearPrice)}, but some of it came from ${cheap} ${item}s.`,
        },
        {
          answer: math`${count / 2}`,
          why: `You split the ${item}s equally, but then the sales would be ${pesos((count / 2) * (dearPrice + cheapPrice))}.`,
        },
        isWhole(ifPricesAdded) && {
          answer: math`${ifPricesAdded}`,
          why: `You divided by both prices together, as if the ${item}s were sold in pairs.`,
        },
        isWhole(ifWholePrice) && {
          answer: math`${ifWholePrice}`,
          why: `You left out the −${cheapPrice}x when you multiplied out ${cheapPrice}(${count} − x).`,
        },
      ],
      hints: [
        `Call the number of ${dear} ${item}s x. Then there are ${count} − x ${cheap} ${item}s.`,
        `Multiply each number by its price, and add: ${equation}.`,
      ],
      steps: [
        `Call the number of ${dear} ${item}s x, so there are ${count} − x ${cheap} ${item}s.`,
        `Then ${equation}.`,
        math`So ${gap}x + ${cheapPrice * count} = ${total}, and ${gap}x = ${gap * dearCount}.`,
        `Divide by ${gap}: x = ${dearCount}, so ${dearCount} ${dear} ${item}s are sold.`,
      ],
    };
  },
};

const salePrices: Kind = {
  id: 'sale-prices',
  difficulty: 5,
  printed: [{ id: 'g9d05' }],
  write({ between, pick }) {
    const { title, shop, dear, cheap } = pick([
      { title: 'Pots and Mugs', shop: 'a pottery in Tiwi', dear: 'pot', cheap: 'mug' },
      { title: 'Shirts and Caps', shop: 'a gift shop near Cagsawa', dear: 'shirt', cheap: 'cap' },
      { title: 'Baskets and Fans', shop: 'a craft stall in Bulusan', dear: 'basket', cheap: 'fan' },
    ]);
    const [dearPrice, cheapPrice] = [between(200, 400, 20), between(60, 160, 10)];
    const percent = pick([20, 25, 40, 50]);
    const share = 1 - percent / 100;
    const [dears, cheaps] = [between(2, 5), between(2, 4)];
    const [saleDears, saleCheaps] = [between(4, 6), between(2, 5)];
    const asFullPrice = (saleDears * (100 - percent)) / 100;
    const total = dears * dearPrice + cheaps * cheapPrice;
    const saleTotal = asFullPrice * dearPrice + saleCheaps * cheapPrice;
    const remaining = Math.abs(dears * saleCheaps - asFullPrice * cheaps);
    if (!isWhole(asFullPrice) || remaining < 2) return;
    // These would allow a shorter way than the one that is shown.
    if (dears === cheaps || saleCheaps % cheaps === 0 || cheaps % saleCheaps === 0) return;

    const together = dearPrice + cheapPrice;
    const ifShared = (2 * total) / (dears + cheaps);
    return {
      title,
      text: `At ${shop}, ${dears} ${dear}s and ${cheaps} ${cheap}s cost ${pesos(total)}. During a sale, ${dear}s are ${percent}% off but ${cheap}s stay the same. Then ${saleDears} ${dear}s and ${saleCheaps} ${cheap}s cost ${pesos(saleTotal)}. What is the regular price of one ${dear} and one ${cheap} together?`,
      answer: pesos(together),
      mistakes: [
        {
          answer: pesos(share * dearPrice + cheapPrice),
          why: `You used the sale price of the ${dear}, but the question asks for the regular price.`,
        },
        {
          answer: pesos(dearPrice),
          why: `This is the ${dear} alone, so add the price of the ${cheap}.`,
        },
        {
          answer: pesos(cheapPrice),
          why: `This is the ${cheap} alone, so add the price of the ${dear}.`,
        },
        isWhole(ifShared) && {
          answer: pesos(ifShared),
          why: `You shared ${pesos(total)} equally among ${dears + cheaps} items, but ${dear}s and ${cheap}s have different prices.`,
        },
        {
          answer: pesos(together + (dearPrice * percent) / 100),
          why: `You added ${percent}% to the price of the ${dear}, but the price you found was already the regular one.`,
        },
      ],
      hints: [
        `Call the regular prices x for a ${dear} and y for a ${cheap}. Write one equation for each purchase.`,
        math`On sale, a ${dear} costs ${share}x, so ${saleDears} of them cost ${asFullPrice}x.`,
        'Multiply the equations so that their y-terms match, then subtract one from the other.',
      ],
      steps: [
        math`Call the regular prices x for a ${dear} and y for a ${cheap}. Then ${dears}x + ${cheaps}y = ${total}.`,
        math`On sale, ${saleDears} ${dear}s cost ${saleDears} × ${share}x = ${asFullPrice}x, so ${asFullPrice}x + ${saleCheaps}y = ${saleTotal}.`,
        math`Multiply the first equation by ${saleCheaps} and the second by ${cheaps}, then subtract: ${remaining}x = ${remaining * dearPrice}, so x = ${dearPrice}.`,
        math`Then ${cheaps}y = ${total} − ${dears * dearPrice}, so y = ${cheapPrice}.`,
        `Together they cost ${pesos(dearPrice)} + ${pesos(cheapPrice)} = ${pesos(together)}.`,
      ],
    };
  },
};

export const twoUnknowns: Skill = {
  id: 'two-unknowns',
  name: 'Problems with two unknowns',
  grade: 9,
  topic: 'linear-equations',
  kinds: [sumAndDifference, twoPrices, salePrices],
};
