import { expect } from 'vitest';
import { keyOf, type BundledCard } from './cards.ts';
import { trigValuesIn } from './checks.ts';
import { findMath, isClose, isNumber, readFormula, readNumber, unitOf } from './notation.ts';
import { range, SAMPLES } from './solving.ts';

/** The same for two answers that are equal as numbers or as algebra. */
function meaningOf(answer: string): string {
  if (isNumber(answer)) return readNumber(answer).toFixed(6);
  if (findMath(answer)[0] !== answer) return answer.toLowerCase();
  return SAMPLES.map((x) => readFormula(answer)(x, 1).toFixed(6)).join();
}

/** Chains such as "12 ÷ 4 = 3" that are all arithmetic, split into their sides. */
function arithmeticIn(solution: string): string[][] {
  const withoutTrig = solution.replace(/(?:sin|cos|tan) \S+/g, 'x');
  return findMath(withoutTrig)
    .map((chain) => chain.split(' = ').filter((side) => !/[a-z]|^[+−×÷] |[+−×÷=]$/.test(side)))
    .filter((sides) => sides.length > 1);
}

function allText(card: BundledCard): string {
  const answers = card.answers.flatMap(({ text, mistake }) => [text, mistake ?? '']);
  return [card.title, card.problemText, ...answers, ...(card.hints ?? []), card.solution].join(
    '\n',
  );
}

/** What holds for a printed card and for a fresh problem alike. */
export const WRITING_RULES: Record<string, (card: BundledCard) => void> = {
  'has four different answers in one unit': (card) => {
    const answers = card.answers.map((answer) => answer.text);
    expect(answers).toHaveLength(4);
    expect(new Set(answers.map(meaningOf)).size).toBe(4);
    expect(new Set(answers.filter(isNumber).map(unitOf)).size).toBeLessThanOrEqual(1);
  },

  'has one key, and a sentence on the mistake behind each other answer': (card) => {
    const wrong = card.answers.filter((answer) => !answer.isCorrect);
    expect(wrong).toHaveLength(3);
    expect(card.answers).toContainEqual({ text: keyOf(card), isCorrect: true });
    expect(new Set(wrong.map((answer) => answer.mistake)).size).toBe(3);
    for (const { mistake } of wrong) {
      expect(mistake).toMatch(/^[A-Z].{15,120}\.$/);
      expect(mistake).not.toMatch(/[.?!] /);
    }
  },

  'has two to five unnumbered steps that end on the key': (card) => {
    const steps = card.solution.split('\n');
    expect(steps.length).toBeGreaterThanOrEqual(card.difficulty === 5 ? 3 : 2);
    expect(steps.length).toBeLessThanOrEqual(5);
    expect(card.solution).not.toMatch(/^(?:Step|\d+[.)] )/m);
    expect(steps.at(-1)?.toLowerCase()).toContain(keyOf(card).toLowerCase());
  },

  'has no square factor left under a root in its answers': (card) => {
    const answers = card.answers.map((answer) => answer.text);
    for (const [root, digits] of answers.join(' ').matchAll(/√(\d+)/g)) {
      const radicand = Number(digits);
      const squareFactors = range(2, radicand).filter((factor) => radicand % factor ** 2 === 0);
      expect(squareFactors, root).toEqual([]);
    }
  },

  'has true arithmetic in its solution': (card) => {
    for (const [first = '', ...others] of arithmeticIn(card.solution)) {
      for (const side of others) {
        expect(isClose(readNumber(side), readNumber(first)), `${first} = ${side}`).toBe(true);
      }
    }
  },

  'gives true trig values, exact or to two places': (card) => {
    for (const { name, isExact, value } of trigValuesIn(card.problemText)) {
      expect(value, name).toBeCloseTo(readNumber(name), isExact ? 9 : 2);
    }
  },

  'is plain Unicode that needs no picture and no answer order': (card) => {
    const text = allText(card);
    expect(text, 'markup').not.toMatch(/[\\^*_$<>{}]/);
    expect(text, 'hyphen for minus').not.toMatch(/(?<!\p{L})-/u);
    expect(text, 'unspaced operator').not.toMatch(/\S[+×÷=≈≠]|[+×÷=≈≠]\S|[^\s(]−/);
    expect(text, 'fraction of unclear extent').not.toMatch(/\/\d+[a-z(√]/);
    expect(text).not.toMatch(/of the above|figure|diagram|shown below/i);
  },
};

export function expectWellWritten(card: BundledCard): void {
  expect(card.title).toMatch(/^.{5,32}$/);
  for (const rule of Object.values(WRITING_RULES)) rule(card);
}
