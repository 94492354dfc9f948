import type { Kind, Skill } from '../skill';
import { factorPair, over, polynomial } from '../writing/algebra';
import { isWhole, math, pesos } from '../writing/notation';

const partDone: Kind = {
  id: 'part-done',
  difficulty: 1,
  write({ between, pick, signed }) {
    const { title, worker, job, thing } = pick([
      { title: 'Plowing with a Carabao', worker: 'A farmer in Libon', job: 'plow', thing: 'field' },
      { title: 'Weaving a Banig', worker: 'A weaver in Bacacay', job: 'weave', thing: 'mat' },
    ]);
    const p = signed(9, 2);
    const hours = between(2, 8);
    const whole = polynomial(1, p);

    return {
      title,
      text: math`${worker} needs ${whole} hours to ${job} a whole ${thing}. What fraction of the ${thing} is done after ${hours} hours?`,
      answer: over(hours, whole),
      mistakes: [
        {
          answer: over(whole, hours),
          why: 'You divided the whole time by the time worked, so the fraction is upside down.',
        },
        {
          answer: over(1, whole),
          why: math`This is the part done in one hour, so multiply it by ${hours}.`,
        },
        {
          answer: over(1, polynomial(hours, hours * p)),
          why: math`You multiplied the denominator by ${hours}, but more hours get more done, not less.`,
        },
        {
          answer: over(polynomial(1, p - hours), whole),
          why: 'This is the part that is left, not the part that is done.',
        },
      ],
      hints: [
        'First find the part of the job that is done in one hour.',
        math`One hour does 1 of ${whole} equal parts. How many of those parts do ${hours} hours do?`,
      ],
      steps: [
        `In one hour, ${over(1, whole)} of the ${thing} is done.`,
        math`In ${hours} hours, ${hours} times as much is done, which is ${over(hours, whole)}.`,
      ],
    };
  },
};

const together: Kind = {
  id: 'together',
  difficulty: 5,
  printed: [{ id: 'g8d06' }],
  write({ between, pick }) {
    const { title, job, quick, slow } = pick([
      {
        title: 'Filling the Fishpond',
        job: 'Two pipes together can fill a fishpond in Canaman',
        quick: 'wide pipe',
        slow: 'narrow pipe',
      },
      {
        title: 'Milling the Harvest',
        job: 'Two machines together can mill a rice harvest in Polangui',
        quick: 'new machine',
        slow: 'old machine',
      },
    ]);
    const both = between(2, 24);
    const quickHours = between(both + 1, 2 * both - 1);
    const slowHours = (both * quickHours) / (quickHours - both);
    const more = slowHours - quickHours;
    // So few numbers work out that the printed card's would often come again.
    const isPrinted = both === 4 && more === 6;
    if (!isWhole(slowHours) || slowHours > 72 || both * more > 480 || isPrinted) return;
    const otherRoot = 2 * both - slowHours;
    const equation = math`1/x + 1/(x + ${more}) = 1/${both}`;

    return {
      title,
      text: math`${job} in ${both} hours. Working alone, the ${slow} needs ${more} hours more than the ${quick}. How long does the ${slow} need alone?`,
      answer: math`${slowHours} hours`,
      mistakes: [
        {
          answer: math`${quickHours} hours`,
          why: `This is the time of the ${quick}, not the ${slow}.`,
        },
        {
          answer: math`${both + more} hours`,
          why: math`You added ${more} to the time for both, but it is ${more} more than the ${quick}'s time alone.`,
        },
        more < 2 * both && {
          answer: math`${both + more / 2} hours`,
          why: math`You made ${both} the average of the two times, but you need to add the two rates.`,
        },
        {
          answer: math`${2 * both + more} hours`,
          why: math`You doubled ${both} for the ${quick}'s time, but that works only if the two are equally fast.`,
        },
        {
          answer: math`${slowHours + more} hours`,
          why: math`You added the ${more} hours twice, but it is only ${more} more than the ${quick}'s time.`,
        },
      ],
      hints: [
        `Call the ${quick}'s time x. In one hour, it does 1/x of the job.`,
        `The two parts add up to what both do in one hour: ${equation}.`,
        'Clear the fractions, make one side 0, and factor.',
      ],
      steps: [
        `Call the ${quick}'s time x. In one hour, ${equation}.`,
        math`Multiply by ${both}x(x + ${more}): ${polynomial(2 * both, both * more)} = ${polynomial(1, more, 0)}.`,
        math`So ${polynomial(1, more - 2 * both, -both * more)} = 0, or ${factorPair(-quickHours, -otherRoot)} = 0. Time is positive, so x = ${quickHours}.`,
        math`The ${slow} needs ${quickHours} + ${more} = ${slowHours} hours.`,
      ],
    };
  },
};

const sharedCost: Kind = {
  id: 'shared-cost',
  difficulty: 5,
  printed: [{ id: 'g8d12' }],
  write({ between, pick }) {
    const { title, thing } = pick([
      { title: 'More Friends in the Boat', thing: 'A boat to Calaguas' },
      { title: 'A Jeepney for the Day', thing: 'A jeepney tour of Albay' },
      { title: 'The Beach Cottage', thing: 'A night in a cottage at Bagasbas Beach' },
    ]);
    const first = between(4, 12);
    const joined = between(2, 5);
    const all = first + joined;
    const now = first * between(10, 100, 5);
    const cost = all * now;
    const before = cost / first;
    const less = before - now;
    if (first === joined || cost < 1200 || cost > 6000 || cost % 50 !== 0) return;
    const equation = math`${cost}/x − ${cost}/(x + ${joined}) = ${less}`;

    return {
      title,
      text: math`${thing} costs ${pesos(cost)}. Some friends will share the cost equally. Then ${joined} more friends join, and each person pays ${pesos(less)} less. How much does each person pay now?`,
      answer: pesos(now),
      mistakes: [
        {
          answer: pesos(before),
          why: 'This is what each person would have paid before the others joined.',
        },
        isWhole(cost / (all + joined)) && {
          answer: pesos(cost / (all + joined)),
          why: math`You took ${all} as the size of the first group, but the factor x + ${all} gives ${-all}, not ${all}.`,
        },
        isWhole(cost / joined) && {
          answer: pesos(cost / joined),
          why: math`You shared the cost among only the ${joined} new friends.`,
        },
        {
          answer: pesos(less),
          why: 'This is what each person saves, not what each person pays.',
        },
        now > less && {
          answer: pesos(now - less),
          why: `You shared the cost among everyone, and then took off the ${pesos(less)} a second time.`,
        },
      ],
      hints: [
        math`Call the size of the first group x. Each would have paid ${cost}/x pesos.`,
        `The old share minus the new share is the saving: ${equation}.`,
        'Clear the fractions and factor. Then share the cost among the whole group.',
      ],
      steps: [
        `Call the size of the first group x. Then ${equation}.`,
        math`Multiply by x(x + ${joined}) and divide by ${less}: ${first * all} = ${polynomial(1, joined, 0)}.`,
        math`So ${factorPair(all, -first)} = 0. The size is positive, so x = ${first}.`,
        math`Now ${all} people share the cost, and each pays ${pesos(cost)} ÷ ${all} = ${pesos(now)}.`,
      ],
    };
  },
};

export const workAndSharing: Skill = {
  id: 'work-and-sharing',
  name: 'Shared work and shared costs',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [partDone, together, sharedCost],
};
