import type { Kind, Skill } from '../skill';
import { factor, factorPair, over, polynomial } from '../writing/algebra';
import { isWhole, math, plus } from '../writing/notation';

const oneFraction: Kind = {
  id: 'one-fraction',
  difficulty: 1,
  write({ between, pick, signed }) {
    const { title, giver, things, takers } = pick([
      { title: "Lola's Pili Tarts", giver: 'Lola', things: 'pili tarts', takers: 'children' },
      { title: 'The Morning Catch', giver: 'A fisher in Pasacao', things: 'fish', takers: 'homes' },
    ]);
    const shares = between(4, 12);
    const each = between(2, 9);
    const p = signed(6);
    const total = shares * each;
    const x = shares - p;
    if (x < 2 || shares + p < 1 || x === each || x === p || x === total) return;
    const denominator = polynomial(1, p);

    return {
      title,
      text: math`${giver} shares ${total} ${things} equally among ${denominator} ${takers}. Each gets ${each}, so ${over(total, denominator)} = ${each}. What is x?`,
      answer: math`${x}`,
      mistakes: [
        {
          answer: math`${shares}`,
          why: `This is ${denominator}, the number of ${takers}, so there is one more step to x.`,
        },
        {
          answer: math`${shares + p}`,
          why: math`You moved ${Math.abs(p)} to the other side but did not change its sign.`,
        },
        isWhole(p / each) && {
          answer: math`${(total - p) / each}`,
          why: math`You wrote ${each}(${denominator}) as ${polynomial(each, p)}, but ${each} multiplies both terms.`,
        },
        total - each * p > 0 && {
          answer: math`${total - each * p}`,
          why: math`This is ${each}x, which you still need to divide by ${each}.`,
        },
      ],
      hints: [
        'Multiply both sides by the denominator, to clear the fraction.',
        math`That gives ${total} = ${each}(${denominator}). Now divide both sides by ${each}.`,
      ],
      steps: [
        math`Multiply both sides by ${denominator}: ${total} = ${each}(${denominator}).`,
        math`Divide both sides by ${each}: ${shares} = ${denominator}.`,
        math`So x = ${shares} ${plus(-p)} = ${x}.`,
      ],
    };
  },
};

const extraneous: Kind = {
  id: 'extraneous',
  difficulty: 5,
  printed: [{ id: 'g8d08' }],
  write({ between, pick, signed }) {
    const { title, setting } = pick([
      {
        title: 'The Gate at Cagsawa',
        setting: 'In a math race at Cagsawa, a team passes the last gate',
      },
      { title: 'The Scout Challenge', setting: 'At a scout camp on Mount Isarog, a patrol wins' },
    ]);
    // The equation is x/(x − extra) + a/(x + p) = c/((x − extra)(x + p)).
    const extra = signed(7);
    const p = signed(6);
    const a = between(2, 6);
    const c = extra * (extra + p);
    const solution = -p - a - extra;
    if (c <= 0 || [0, -p, extra, -extra].includes(solution)) return;
    const [first, second] = [factor(1, -extra), factor(1, p)];
    const denominator = polynomial(1, p - extra, -p * extra);

    return {
      title,
      text: math`${setting} only by listing every solution of x/${first} + ${a}/${second} = ${over(c, denominator)}. What is the correct list?`,
      answer: math`${solution} only`,
      mistakes: [
        {
          answer: math`${solution} and ${extra}`,
          why: math`You kept ${extra}, but it makes a denominator 0, so it is not a solution.`,
        },
        {
          answer: math`${extra} only`,
          why: 'You dropped the wrong value, because this is the one that makes a denominator 0.',
        },
        {
          answer: math`${-solution} and ${-extra}`,
          why: 'You copied the signs from the factors, but each factor must be set equal to 0.',
        },
        {
          answer: math`${-solution} only`,
          why: math`You were right to drop ${extra}, but you copied the sign from the factor ${polynomial(1, -solution)}.`,
        },
      ],
      hints: [
        `Multiply both sides by ${first}${second}, to clear the fractions.`,
        'Make one side 0, and factor.',
        'Check each value. One that makes a denominator 0 is not a solution.',
      ],
      steps: [
        math`Multiply both sides by ${first}${second}: x${second} + ${a}${first} = ${c}.`,
        `So ${polynomial(1, p + a, solution * extra)} = 0, or ${factorPair(-solution, -extra)} = 0.`,
        math`This gives x = ${solution} or x = ${extra}, but ${extra} makes a denominator 0.`,
        math`The solution is ${solution} only.`,
      ],
    };
  },
};

export const rationalEquations: Skill = {
  id: 'rational-equations',
  name: 'Rational equations',
  grade: 8,
  topic: 'rational-algebraic-expressions',
  kinds: [oneFraction, extraneous],
};
