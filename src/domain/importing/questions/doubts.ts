import type { Question } from './context';
import { isLettered, keysOf } from './items';
import { isFirstChoice, labelOf } from './labels';
import { textOf, withoutMath, type Row } from './rows';
import { share } from './share';
import { ENDS_ASKING } from './words';

// Whatever its layout, a misread question has part of another in it, or is unlike the rest.

/** A number with a stop and words after it, or with a cell to itself. */
const INNER_NUMBER =
  /(?<=(?<![Oo]ption)\s\(?Q?)\d{1,3}(?=[.):]\s+\p{Lu})|(?<=\t)\d{1,3}(?=[.)]?\t)/gu;
const INNER_LETTERS = /(?:^|\s)\(?a[.)]\s?\S.{0,200}\s\(?b[.)]\s?\S.{0,200}\s\(?c[.)]/isu;
const INNER_LETTER = /(?<=\S[\s,;]{1,3}\(?)[a-eA-E](?=[.)])/g;
/** Enough of a stem to show its choices. */
const LONGEST_STEM = 1000;

export function warnOfMisreadings(questions: Question[]): void {
  const usual = usualChoiceCount(questions);
  const otherColumn = numbersOfOtherColumn(questions);

  questions.forEach((question, at) => {
    const { number = at + 1, choices, warnings } = question;
    const held = holdsNext(question, questions[at + 1], usual) ? number + 1 : otherColumn[at];
    if (held) warnings.push({ code: 'holdsNextQuestion', number: held });
    if (choices.length < usual && holdsUncutChoice(question))
      warnings.push({ code: 'choicesOutOfOrder' });
    if (choices.length === 0 && hasPartOfAnswer(question)) warnings.push({ code: 'keyGuessed' });
  });
}

/** No question has the next number, and this one has that number, its question or its choices. */
function holdsNext(question: Question, next: Question | undefined, usual: number): boolean {
  const { number, solution } = question;
  if (!number) return asksAmongChoices(question, usual);
  if (next?.number === number + 1) return false;
  const hasLostChoices =
    next?.number === number + 2 && solution.some(({ label }) => isFirstChoice(label));
  return (
    hasLostChoices || numbersInside(question).has(number + 1) || asksAmongChoices(question, usual)
  );
}

/** Numbers that no question has, and that count up from the inside of one to that of the next. */
function numbersOfOtherColumn(questions: Question[]): (number | undefined)[] {
  const taken = new Set(questions.map(({ number }) => number));
  const inside = questions.map(numbersInside);
  return inside.map((numbers, at) => {
    const countsUp = (it: number): boolean =>
      !!(inside[at - 1]?.has(it - 1) || inside[at + 1]?.has(it + 1));
    return [...numbers].find((it) => !taken.has(it) && countsUp(it));
  });
}

function numbersInside({ rows }: Question): Set<number> {
  const lines = rows.filter(({ isCode }) => !isCode).map(({ text }) => withoutMath(text));
  return new Set(lines.flatMap((line) => line.match(INNER_NUMBER) ?? []).map(Number));
}

/** The count that half of the questions or more have, or else 0. */
function usualChoiceCount(questions: Question[]): number {
  const counts = questions.map(({ choices }) => choices.length).sort((a, b) => b - a);
  const middle = counts[Math.floor((counts.length - 1) / 2)] ?? 0;
  return share(counts, (count) => count === middle) >= 0.5 ? middle : 0;
}

/** It has more choices than the rest, and one of them is a question. */
function asksAmongChoices({ choices }: Question, usual: number): boolean {
  const asks = ({ text, isCode }: Row): boolean =>
    !isCode && text.includes(' ') && ENDS_ASKING.test(text);
  const asking = share(choices, ({ body }) => body.some(asks));
  return choices.length > Math.max(usual, 4) && asking > 0 && asking < 0.5;
}

/** It has fewer choices than the rest, and the missing letters are inside its text. */
function holdsUncutChoice(question: Question): boolean {
  const { choices, stem } = question;
  if (choices.length === 0)
    return INNER_LETTERS.test(withoutMath(textOf(stem).slice(0, LONGEST_STEM)));
  if (!isLettered(question)) return false;
  const next = (choices.at(-1)?.label?.value ?? 0) + 1;
  const letters = withoutMath(textOf(choices.at(-1)?.body ?? [])).match(INNER_LETTER) ?? [];
  return letters.some((letter) => labelOf(`${letter})`)?.value === next);
}

/** Its key only leads in to the answer, or is the first line of a list. */
function hasPartOfAnswer(question: Question): boolean {
  const [key = ''] = keysOf(question);
  const goesOn = question.solution[0]?.label?.value === 2;
  return /\p{L}[:：]$/u.test(key) || (goesOn && labelOf(key)?.value === 1);
}
