import { hasKey, type Card } from '@/domain/cards/card';
import { columnLetter } from '@/domain/decks/spreadsheet';
import { groupBy } from '@/domain/groupBy';
import type { Question } from '../types';
import { withRightChoice, type Mends } from './mends';

/** A question with choices that the file gave no key. */
interface OpenQuestion {
  id: string;
  number: number;
  card: Card;
}

export type TypedKeyFault =
  | { code: 'empty' }
  | { code: 'unreadable'; text: string }
  | { code: 'wrongCount'; typed: number; wanted: number }
  | { code: 'noSuchQuestion'; number: number }
  | { code: 'repeatedNumber'; number: number; typed: number; wanted: number }
  | { code: 'noSuchChoice'; number: number; letter: string; last: string };

type Paired = [question: OpenQuestion, letter: string][] | TypedKeyFault;

const NUMBERED_LETTER = /(?<!\d)(\d{1,6})[\s.):=–-]*([A-Z])(?!\p{L})/gu;
const WORD = /[\p{L}\p{N}?_]+/u;
const LONGEST_QUOTE = 20;

/** Those that a typed key is for, each as it stands now. */
export function openQuestionsAmong(questions: readonly Question[], mends: Mends): OpenQuestion[] {
  return questions.flatMap(({ id, number, card: asRead }) => {
    if (!asRead || hasKey(asRead) || number === undefined || mends[id]?.isDropped) return [];
    const card = mends[id]?.card ?? asRead;
    return card.answers.length > 0 ? { id, number, card } : [];
  });
}

/** Reads a key such as `BACD` or `1.B 2.A`. It is taken whole or not at all. */
export function readTypedKey(
  typed: string,
  questions: readonly OpenQuestion[],
): { mends: Mends } | { fault: TypedKeyFault } {
  const text = typed.normalize('NFKC').toUpperCase();
  if (!WORD.test(text)) return { fault: { code: 'empty' } };
  const pairs = /\d/.test(text) ? pairByNumber(text, questions) : pairInOrder(text, questions);
  if ('code' in pairs) return { fault: pairs };

  const mends: Record<string, { card: Card }> = {};
  for (const [{ id, number, card }, letter] of pairs) {
    const index = choiceNamed(letter, card);
    const last = columnLetter(card.answers.length - 1);
    if (index < 0) return { fault: { code: 'noSuchChoice', number, letter, last } };
    mends[id] = { card: withRightChoice(card, index) };
  }
  return { mends };
}

/** The choices then have to be shuffled in play. A key that the teacher has given stays. */
export function firstChoicesAsKey(questions: readonly OpenQuestion[]): Mends {
  return Object.fromEntries(
    questions
      .filter(({ card }) => !hasKey(card))
      .map(({ id, card }) => [id, { card: withRightChoice({ ...card, keepOrder: undefined }, 0) }]),
  );
}

function strayWordIn(rest: string): TypedKeyFault | undefined {
  const word = WORD.exec(rest)?.[0];
  return word ? { code: 'unreadable', text: word.slice(0, LONGEST_QUOTE) } : undefined;
}

function pairInOrder(text: string, questions: readonly OpenQuestion[]): Paired {
  const letters = text.match(/[A-Z]/g) ?? [];
  const stray = strayWordIn(text.replace(/[A-Z]/g, ' '));
  if (stray) return stray;
  if (letters.length !== questions.length)
    return { code: 'wrongCount', typed: letters.length, wanted: questions.length };
  return questions.map((question, index) => [question, letters[index] ?? '']);
}

/** Where each part of a test has a question 1, the key names them all, in the same order. */
function pairByNumber(text: string, questions: readonly OpenQuestion[]): Paired {
  const stray = strayWordIn(text.replace(NUMBERED_LETTER, ' '));
  if (stray) return stray;

  const byNumber = groupBy(questions, ({ number }) => number);
  const pairs: Paired = [];
  for (const [number, items] of groupBy([...text.matchAll(NUMBERED_LETTER)], (it) =>
    Number(it[1]),
  )) {
    const named = byNumber.get(number);
    if (!named) return { code: 'noSuchQuestion', number };
    if (named.length !== items.length)
      return { code: 'repeatedNumber', number, typed: items.length, wanted: named.length };
    named.forEach((question, index) => pairs.push([question, items[index]?.[2] ?? '']));
  }
  return pairs;
}

/** T and F name True and False. */
function choiceNamed(letter: string, { answers }: Card): number {
  const byLetter = answers.findIndex((_, index) => columnLetter(index) === letter);
  if (byLetter >= 0) return byLetter;
  return answers.findIndex(
    ({ text }) => /^(?:true|false)$/i.test(text) && text.toUpperCase().startsWith(letter),
  );
}
