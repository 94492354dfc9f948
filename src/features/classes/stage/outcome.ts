import type { Answer } from '@/domain/cards/card';
import { isAnswer } from '@/domain/classes/asking';
import { LETTERS, MARKS, type Item } from '@/domain/classes/lesson';
import type { Spread } from './view';

/** Whether the question was marked right or wrong by hand, with no letters to count. */
export function isByHand(spread: Spread = {}): boolean {
  return MARKS.right in spread || MARKS.wrong in spread;
}

/** How many gave an answer. */
export function takersOf(spread: Spread): number {
  return Object.entries(spread)
    .filter(([mark]) => isAnswer(mark))
    .reduce((sum, [, count]) => sum + count, 0);
}

/** The choices with their letters. A lone one is the key to a typed answer, and is not shown. */
export function choicesOf({ choices }: Item): (Answer & { letter: string })[] {
  const shown = choices.length > 1 ? choices : [];
  return shown.map((choice, index) => ({ ...choice, letter: LETTERS.charAt(index) }));
}

/** The mistake behind the commonest wrong answer. In a tie, the first that the deck explains. */
export function commonestMistake(
  item: Item,
  spread: Spread = {},
): { letter: string; text: string } | undefined {
  const wrong = choicesOf(item).filter(({ isCorrect }) => !isCorrect);
  const most = Math.max(1, ...wrong.map(({ letter }) => spread[letter] ?? 0));
  const found = wrong.find(({ letter, mistake }) => mistake && spread[letter] === most);
  return found?.mistake ? { letter: found.letter, text: found.mistake } : undefined;
}
