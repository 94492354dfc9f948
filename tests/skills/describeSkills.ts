import { canJudge, checkAnswer } from '@/domain/answers';
import type { Card } from '@/domain/cards/card';
import { speak } from '@/domain/math';
import type { Skill } from '@/domain/skills/skill';
import { kindId, writeCard } from '@/domain/skills/writeCard';
import { describe, expect, it } from 'vitest';
import { cards as printedCards } from '../bundled-deck/cards.ts';
import type { Check } from '../bundled-deck/checks.ts';
import { isNumber, readNumber } from '../bundled-deck/notation.ts';
import { range } from '../bundled-deck/solving.ts';
import { expectWellWritten } from '../bundled-deck/wellWritten.ts';

/** `npm run test:skills` sets 1,000. The seeds of a skill go to its kinds in turn. */
const SEEDS = Number(process.env.SEEDS ?? 30);
const SEEDS_FOR_VARIETY = 1000;

const DEGENERATE = {
  'a coefficient of 1 or 0': /(?<![\d./,])[01][a-z](?![a-z])|(?<![\d./,√])1[√(]/,
  'two signs in a row': /[+−×÷] [+−]|−−/,
  'a term of zero': /[a-z²³] [+−] 0(?![\d.])/,
  'a power of 1 or 0': /[a-z)][¹⁰](?![⁰¹²³⁴⁵⁶⁷⁸⁹])/,
  'a denominator of 1 or 0': /\/[01](?![\d.,])/,
  'one of a plural': /(?<![\d./,−])1 (?:hours|minutes|seconds|liters|meters|cups|feet|times)\b/,
  'the wrong article': /\ba (?:8|1[18]\b)|\ban (?!8|1[18]\b)\d/i,
  'a negative price or length': /₱−|−\S+ (?:[ck]?m[²³]|cm|km\/h|kg|hours|liters)/,
  'a missing value': /undefined\b(?<!is undefined)|NaN|\[object| {2}| [,.]/,
};

function textsOf({ problemText, answers, hints = [], solution }: Card): string[] {
  const choices = answers.flatMap(({ text, mistake }) => (mistake ? [text, mistake] : [text]));
  return [problemText, ...choices, ...hints, ...solution.split('\n')];
}

/** What is left of a problem without its story. */
function mathOf({ skill, problemText, key }: Card): string {
  return `${skill} ${problemText.match(/[\d+−²³⁴-⁹]+/g)} ${key}`;
}

function cardsOf(skill: Skill, count: number): Card[] {
  const { kinds } = skill;
  return range(1, count).map((seed) => writeCard(skill, kinds[seed % kinds.length], `${seed}`));
}

function expectTyped(card: Card) {
  for (const choice of card.answers) {
    const expected = choice.isCorrect ? { verdict: 'correct' } : { verdict: 'incorrect', choice };
    expect(checkAnswer(card, choice.text), `typing ${choice.text}`).toEqual(expected);
  }
}

function expectHelpfulHints({ hints = [], key }: Card) {
  expect([2, 3]).toContain(hints.length);
  const tokens = (text: string) => ` ${text.toLowerCase().replace(/[.,?]( |$)/g, ' ')} `;
  for (const hint of hints) expect(tokens(hint)).not.toContain(` ${tokens(key).trim()} `);
}

/** Runs the check on every card, and names the problem that fails it. */
function forEach(cards: Card[], check: (card: Card) => void) {
  for (const card of cards) {
    try {
      check(card);
    } catch (error) {
      error.message += `\n\n${card.qrId}\n${textsOf(card).join('\n')}`;
      throw error;
    }
  }
}

interface Exceptions {
  /** Kinds whose question cannot be answered without seeing the choices. */
  needChoices?: string[];
  /** Kinds that ask for a fact in words, and so have few different problems. */
  facts?: string[];
}

/** `checks` solves each kind's problems from their text alone, sharing no code with the skill. */
export function describeSkills(
  grade: number,
  skills: Skill[],
  checks: Record<string, Check>,
  { needChoices = [], facts = [] }: Exceptions = {},
): void {
  it(`grade ${grade} has a check for every kind, and one kind for every printed card`, () => {
    const ids = skills.flatMap((skill) => skill.kinds.map((kind) => kindId(skill, kind)));
    expect(Object.keys(checks).sort()).toEqual(ids.sort());

    const claimed = skills.flatMap(({ kinds, topic, grade }) =>
      kinds.flatMap(({ printed = [], difficulty }) =>
        printed.map(({ id }) => `${id} ${grade} ${topic} ${difficulty}`),
      ),
    );
    const printed = printedCards
      .filter((card) => card.grade === grade)
      .map((card) => `${card.qrId} ${card.grade} ${card.category} ${card.difficulty}`);
    expect(claimed.sort()).toEqual(printed.sort());
  });

  describe.each(skills)('$id', (skill) => {
    const cards = cardsOf(skill, SEEDS);

    it('starts easy, and gets harder', () => {
      const levels = skill.kinds.map(({ difficulty }) => difficulty);
      expect(levels[0]).toBe(1);
      expect(levels).toEqual(levels.toSorted());
    });

    it('has the key, and no other choice, that is worked out from the text', () => {
      forEach(cards, ({ skill: kind, problemText, answers, key }) => {
        const choices = answers.map(({ text }) => text);
        expect(choices.filter(checks[kind](problemText))).toEqual([key]);
      });
    });

    it('is written as the deck is, with hints that keep the answer back', () => {
      forEach(cards, (card) => {
        expectWellWritten(card);
        expectHelpfulHints(card);
        for (const [fault, pattern] of Object.entries(DEGENERATE)) {
          expect(textsOf(card).join('\n').match(pattern)?.[0], fault).toBeUndefined();
        }
      });
    });

    it('takes its key when it is typed, and no wrong choice', () => {
      forEach(cards, (card) => {
        expect(canJudge(card), 'can be typed').toBe(!needChoices.includes(card.skill));
        if (canJudge(card)) expectTyped(card);
      });
    });

    it('is spoken with no raw symbol, and no two choices sound alike', () => {
      forEach(cards, (card) => {
        for (const text of textsOf(card)) {
          expect(speak(text)).toMatch(/^[\p{Script=Latin}\d\s.,;:?!'’"“”()-]*$/u);
        }
        const sounds = card.answers.map(({ text }) => speak(text).replace(/[,()]/g, ''));
        expect(new Set(sounds).size).toBe(4);
      });
    });

    it('does not run out, or let the key be guessed from its size', () => {
      const many = cardsOf(skill, SEEDS_FOR_VARIETY);
      const ids = skill.kinds.map((kind) => kindId(skill, kind));
      for (const id of ids) {
        const ofKind = many.filter((card) => card.skill === id);
        const stories = new Set(ofKind.map(({ title }) => title));
        expect(stories.size, `stories of ${id}`).toBeGreaterThanOrEqual(2);
        if (facts.includes(id)) continue;
        expect(new Set(ofKind.map(mathOf)).size, `numbers of ${id}`).toBeGreaterThanOrEqual(8);
      }
      if (ids.every((id) => facts.includes(id))) return;
      expect(new Set(many.map(mathOf)).size).toBeGreaterThanOrEqual(100);

      const ranks = many
        .slice(0, 120)
        .filter(({ answers }) => answers.every(({ text }) => isNumber(text)))
        .map(({ answers, key }) => answers.filter(({ text }) => readNumber(text) < readNumber(key)))
        .map((smaller) => smaller.length);
      for (const rank of [0, 1, 2, 3]) {
        const share = ranks.filter((each) => each === rank).length / 120;
        expect(share, `keys with ${rank} smaller choices`).toBeLessThan(0.6);
      }
    });
  });
}
