import type { Warning } from '../types';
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

export function warnOfMisreadings(questions: Question[]): void {
  const numbers = new Set(questions.map(({ number }) => number));
  const held = questions.map(({ rows }) => numbersInside(rows));
  const usual = usualChoiceCount(questions);

  questions.forEach((question, at) => {
    const { number = at + 1, choices, warnings } = question;
    // Its neighbour holds the next number along, as in a page of two columns.
    const besideIt = held[at]?.find(
      (it) =>
        !numbers.has(it) && (held[at + 1]?.includes(it + 1) || held[at - 1]?.includes(it - 1)),
    );
    const isFollowed = !!question.number && questions[at + 1]?.number === number + 1;
    const isLost = questions[at + 1]?.number === number + 2;
    const holdsNext =
      (isLost && question.solution.some(({ label }) => isFirstChoice(label))) ||
      (!!question.number && held[at]?.includes(number + 1)) ||
      asksAmongChoices(question, usual);

    if (!isFollowed && holdsNext) warnings.push(holds(number + 1));
    else if (besideIt) warnings.push(holds(besideIt));
    if (choices.length < usual && holdsUncutChoice(question))
      warnings.push({ code: 'choicesOutOfOrder' });
    if (choices.length === 0 && hasPartOfAnswer(question)) warnings.push({ code: 'keyGuessed' });
  });
}

function holds(number: number): Warning {
  return { code: 'holdsNextQuestion', number };
}

function numbersInside(rows: Row[]): number[] {
  return rows.flatMap(({ text, isCode }) =>
    isCode ? [] : (withoutMath(text).match(INNER_NUMBER) ?? []).map(Number),
  );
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
  if (choices.length === 0) return INNER_LETTERS.test(withoutMath(textOf(stem)));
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
