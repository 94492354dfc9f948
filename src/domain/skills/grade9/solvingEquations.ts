import type { Kind, Skill } from '../skill';
import { polynomial, terms } from '../writing/algebra';
import { isWhole, math, pesos } from '../writing/notation';

const feeAndRate: Kind = {
  id: 'fee-and-rate',
  difficulty: 1,
  printed: [{ id: 'g9e03' }],
  write({ between, pick }) {
    const { title, seller, unit, buyer, question, rate } = pick([
      {
        title: 'The Tricycle Trip',
        seller: 'A tricycle driver in Daraga',
        unit: 'kilometer',
        buyer: 'Rosa',
        question: 'How many kilometers does she ride?',
        rate: between(6, 15),
      },
      {
        title: 'Sending Pili Nuts',
        seller: 'A parcel service in Sorsogon',
        unit: 'kilogram',
        buyer: 'Ben',
        question: 'How many kilograms does he send?',
        rate: between(15, 40, 5),
      },
    ]);
    const count = between(3, 14);
    const fee = rate * between(2, 5);
    const rest = rate * count;
    const total = fee + rest;
    const ifJoined = total / (fee + rate);
    const ifSwapped = (total - rate) / fee;
    if (count === rate || count === fee || !isWhole(2 * ifJoined)) return;

    return {
      title,
      text: `${seller} charges ${pesos(fee)} plus ${pesos(rate)} for each ${unit}. ${buyer} pays ${pesos(total)}. ${question}`,
      answer: math`${count}`,
      mistakes: [
        {
          answer: math`${(total + fee) / rate}`,
          why: math`You added ${fee} to ${total}, but you need to subtract it to undo the addition.`,
        },
        {
          answer: math`${rest}`,
          why: math`This is the cost of the ${unit}s in pesos, which you still need to divide by ${rate}.`,
        },
        {
          answer: math`${total / rate}`,
          why: math`You divided the whole amount by ${rate} without first taking away the ${pesos(fee)}.`,
        },
        {
          answer: math`${ifJoined}`,
          why: `You charged ${pesos(fee + rate)} for each ${unit}, but the ${pesos(fee)} is paid only once.`,
        },
        isWhole(2 * ifSwapped) && {
          answer: math`${ifSwapped}`,
          why: `You swapped the fixed fee and the price of each ${unit}.`,
        },
      ],
      hints: [
        `The ${pesos(fee)} is paid only once. The ${pesos(rate)} is paid for every ${unit}.`,
        math`Solve ${fee} + ${rate}x = ${total}. Start by subtracting ${fee} from both sides.`,
      ],
      steps: [
        math`Call the number of ${unit}s x. Then ${fee} + ${rate}x = ${total}.`,
        math`Subtract ${fee} from both sides: ${rate}x = ${rest}.`,
        math`Divide by ${rate}: ${buyer} pays for ${count} ${unit}s.`,
      ],
    };
  },
};

const sameTotal: Kind = {
  id: 'same-total',
  difficulty: 3,
  printed: [{ id: 'g9a07' }],
  write({ between, pick }) {
    const { title, need, seller, item } = pick([
      {
        title: 'Two Boat Owners',
        need: 'A club plans an island trip in Caramoan',
        seller: 'boat owner',
        item: 'passenger',
      },
      {
        title: 'Two Fiesta Cooks',
        need: 'A family in Naga needs a cook for a fiesta',
        seller: 'cook',
        item: 'guest',
      },
      {
        title: 'Two Costume Makers',
        need: 'A school in Iriga needs hats for a parade',
        seller: 'shop',
        item: 'hat',
      },
    ]);
    const count = between(6, 30);
    const lowRate = between(20, 80, 10);
    const rateGap = between(10, 50, 10);
    const highRate = lowRate + rateGap;
    const lowFee = between(100, 600, 50);
    const feeGap = rateGap * count;
    const highFee = lowFee + feeGap;
    const ifFeesAdded = (highFee + lowFee) / rateGap;
    const ifRatesAdded = feeGap / (lowRate + highRate);
    const ifBothAdded = (highFee + lowFee) / (lowRate + highRate);
    if (count === lowRate || count === highRate) return;
    if (!isWhole(ifRatesAdded) && !isWhole(ifBothAdded)) return;

    return {
      title,
      text: `${need}. One ${seller} charges ${pesos(highFee)} plus ${pesos(lowRate)} per ${item}. Another charges ${pesos(lowFee)} plus ${pesos(highRate)} per ${item}. For how many ${item}s do they charge the same total?`,
      answer: math`${count}`,
      mistakes: [
        isWhole(ifFeesAdded) && {
          answer: math`${ifFeesAdded}`,
          why: math`You added the fixed fees, but you need to subtract ${lowFee} from both sides.`,
        },
        isWhole(ifRatesAdded) && {
          answer: math`${ifRatesAdded}`,
          why: math`You added the prices per ${item}, but you need to subtract ${lowRate}x from both sides.`,
        },
        isWhole(ifBothAdded) && {
          answer: math`${ifBothAdded}`,
          why: 'You moved two terms across the equal sign without changing their signs.',
        },
        isWhole(highFee / rateGap) && {
          answer: math`${highFee / rateGap}`,
          why: `You left out the second ${seller}'s fixed fee.`,
        },
        isWhole(feeGap / highRate) && {
          answer: math`${feeGap / highRate}`,
          why: `You left out the first ${seller}'s price per ${item}.`,
        },
      ],
      hints: [
        `Call the number of ${item}s x. Write each total with x, and make the two equal.`,
        math`Solve ${highFee} + ${lowRate}x = ${lowFee} + ${highRate}x. Gather the x-terms on one side.`,
      ],
      steps: [
        math`Call the number of ${item}s x. Then ${highFee} + ${lowRate}x = ${lowFee} + ${highRate}x.`,
        math`Subtract ${lowFee} and ${lowRate}x from both sides: ${feeGap} = ${rateGap}x.`,
        math`Divide by ${rateGap}: the totals are the same for ${count} ${item}s.`,
      ],
    };
  },
};

const parentheses: Kind = {
  id: 'parentheses',
  difficulty: 3,
  printed: [{ id: 'g9a09' }],
  write({ between, pick }) {
    const { title, place, pupil } = pick([
      { title: "Bea's First Line", place: 'At a math contest in Legazpi', pupil: 'Bea' },
      { title: 'Carlo at the Board', place: 'In a classroom in Virac', pupil: 'Carlo' },
    ]);
    const x = between(2, 12);
    const start = between(3, 15);
    const factor = between(2, 5);
    const inside = between(2, 9);
    const right = between(2, 6);
    const product = factor * inside;
    const gathered = factor + right;
    const taken = gathered * x - start - product;
    const ifSignKept = (start - product + taken) / gathered;
    if (taken < 1 || taken > 40 || start - factor < 2 || !isWhole(ifSignKept)) return;
    if ([start, factor, inside, right, product, taken].includes(x)) return;

    const ifOnlyX = (start - inside + taken) / gathered;
    const ifSubtractedFirst = ((start - factor) * inside - taken) / (start - gathered);
    const ifConstantKept = (start + product - taken) / gathered;
    const ifTermKept = (gathered * x) / (right - factor);
    const rightSide = polynomial(right, -taken);
    return {
      title,
      text: math`${place}, ${pupil} solves ${start} − ${factor}(x − ${inside}) = ${rightSide}. ${pupil} starts by writing the left side as ${start} − ${factor}x − ${product}. Check this work. What is the correct value of x?`,
      answer: math`${x}`,
      mistakes: [
        {
          answer: math`${ifSignKept}`,
          why: math`Like ${pupil}, you used −${product}, but −${factor} × (−${inside}) is positive ${product}.`,
        },
        isWhole(ifOnlyX) && {
          answer: math`${ifOnlyX}`,
          why: math`You multiplied only x by −${factor}, but −${factor} multiplies both terms in the parentheses.`,
        },
        isWhole(ifSubtractedFirst) && {
          answer: math`${ifSubtractedFirst}`,
          why: math`You did ${start} − ${factor} first to get ${start - factor}(x − ${inside}), but multiplication comes before subtraction.`,
        },
        isWhole(ifConstantKept) && {
          answer: math`${ifConstantKept}`,
          why: math`You moved −${taken} to the left side without changing its sign.`,
        },
        isWhole(ifTermKept) && {
          answer: math`${ifTermKept}`,
          why: math`You moved −${factor}x to the right side without changing its sign.`,
        },
      ],
      hints: [
        'The number before the parentheses, with its sign, multiplies both terms inside.',
        math`What is −${factor} × (−${inside})? Write the left side again, then gather the x-terms on one side.`,
      ],
      steps: [
        math`${pupil} has a sign error, because −${factor}(x − ${inside}) = −${factor}x + ${product}.`,
        `The equation becomes ${terms([start + product], [-factor, 'x'])} = ${rightSide}.`,
        math`Add ${factor}x and ${taken} to both sides: ${gathered * x} = ${gathered}x.`,
        math`Divide by ${gathered} to get x = ${x}.`,
      ],
    };
  },
};

export const solvingEquations: Skill = {
  id: 'solving-equations',
  name: 'Solving equations',
  grade: 9,
  topic: 'linear-equations',
  kinds: [feeAndRate, sameTotal, parentheses],
};
