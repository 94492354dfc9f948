import type { Verdict } from '@/domain/cards/attempt';
import { answerLabel, type Card } from '@/domain/cards/card';
import { checkAnswer } from './checkAnswer';

/** What an answer on record would get from the card as it is today. Undefined if that is unclear. */
export function markToday(card: Card, picked: string): Verdict | undefined {
  const choice = card.answers.find((each) => answerLabel(each) === picked);
  if (choice) return choice.isCorrect ? 'correct' : 'incorrect';
  const { verdict } = checkAnswer(card, picked);
  return verdict === 'retry' ? undefined : verdict;
}
