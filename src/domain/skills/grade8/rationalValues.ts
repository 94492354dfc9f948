import type { Kind, Skill } from '../skill';
import { over, polynomial } from '../writing/algebra';
import { isWhole, math, pesos } from '../writing/notation';

const evaluate: Kind = {
  id: 'evaluate',
  difficulty: 1,
  printed: [{ id: 'g8e11' }],
  write({ between, pick }) {
    const { title, shared, most } = pick([
      { title: 'A Boat in Matnog', shared: 'a boat to Subic Beach in Matnog', most: 8 },
      { title: 'The Firefly Tour', shared: 'a boat to see the fireflies of Donsol', most: 5 },
      { title: 'A Hut by the Falls', shared: 'a picnic hut at Busay Falls', most: 6 },
    ]);
    const n = between(3, most);
    const rent = n * between(100, 250, 10);
    const fee = between(20, 80, 10);
    const total = rent + fee * n;
    if (rent % 50 !== 0) return;

    return {
      title,
      text: math`When n friends share ${shared}, each one pays (${rent} + ${fee}n)/n pesos. How much does each one pay when n = ${n}?`,
      answer: pesos(total / n),
      mistakes: [
        {
          answer: pesos(rent + fee),
          why: 'You canceled n, but n is not a factor of the whole numerator.',
        },
        {
          answer: pesos(rent / n + fee * n),
          why: math`You divided only ${rent} by ${n}, but the whole numerator must be divided.`,
        },
        {
          answer: pesos(total),
          why: math`This is the cost for the whole group, which you still need to divide by ${n}.`,
        },
        {
          answer: pesos(rent / n),
          why: math`You left out the ${fee}n in the numerator.`,
        },
        isWhole(fee / n) && {
          answer: pesos((rent + fee) / n),
          why: math`You added only ${fee}, but ${fee}n means ${fee} × ${n}.`,
        },
      ],
      hints: [
        math`Put ${n} in place of every n.`,
        math`Work out the whole numerator, ${rent} + ${fee} × ${n}, before you divide.`,
      ],
      steps: [
        math`Put ${n} in place of n: (${rent} + ${fee} × ${n})/${n}.`,
        math`The numerator is ${rent} + ${fee * n} = ${total}.`,
        math`Each one pays ${total} ÷ ${n} = ${pesos(total / n)}.`,
      ],
    };
  },
};

const excluded: Kind = {
  id: 'excluded',
  difficulty: 1,
  printed: [{ id: 'g8e08' }],
  write({ pick, signed }) {
    const { title, machine } = pick([
      { title: 'The Error Message', machine: 'An app made by students in Naga' },
      { title: 'The Computer Club', machine: 'A program at a computer club in Sorsogon' },
    ]);
    const [top, bottom] = [signed(9), signed(12)];
    if (Math.abs(top) === Math.abs(bottom)) return;
    const [numerator, denominator] = [polynomial(1, top), polynomial(1, bottom)];

    return {
      title,
      text: `${machine} computes ${over(numerator, denominator)}. It shows an error when the expression is undefined. Which value of x gives an error?`,
      answer: math`${-bottom}`,
      mistakes: [
        {
          answer: math`${bottom}`,
          why: math`You copied the sign in ${denominator}, but this value makes the denominator ${2 * bottom}, not 0.`,
        },
        {
          answer: math`${-top}`,
          why: 'This makes the numerator 0, and a numerator of 0 is allowed.',
        },
        {
          answer: '0',
          why: math`It is the whole denominator that must not be 0, and here x = 0 makes it ${bottom}.`,
        },
        {
          answer: math`${top}`,
          why: 'You took the number from the numerator, but only the denominator matters here.',
        },
      ],
      hints: [
        'A fraction is undefined when its denominator is 0.',
        `The numerator, ${numerator}, may have any value. Set the denominator equal to 0, and solve.`,
      ],
      steps: [
        'A fraction is undefined when its denominator is 0.',
        `Solve ${denominator} = 0.`,
        math`There is an error when x = ${-bottom}.`,
      ],
    };
  },
};

export const rationalValues: Skill = {
  id: 'rational-values',
  name: 'Values of rational expressions',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [evaluate, excluded],
};
