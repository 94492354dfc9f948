import type { AnswerForm } from '@/domain/cards/answerForm';
import type { Answer, Card } from '@/domain/cards/card';

export type Question = Pick<
  Card,
  'problemText' | 'key' | 'answers' | 'acceptableAnswers' | 'answerForm' | 'allowTypos'
>;

export type WantedForm = Exclude<AnswerForm, 'any'>;

export type RetryReason =
  | { code: 'empty' }
  | { code: 'tooLong'; limit: number }
  | { code: 'unreadable' }
  | { code: 'severalGuesses' }
  | { code: 'ambiguous' }
  | { code: 'needsBrackets' }
  | { code: 'wrongUnit' }
  | { code: 'repeatsQuestion' }
  | { code: 'otherWords' }
  | { code: 'otherLetters' }
  | { code: 'stepsDisagree' }
  | { code: 'unfinished' }
  | { code: 'partMissing' }
  | { code: 'wrongForm'; form: WantedForm };

export type Judgement =
  | { verdict: 'correct' }
  | { verdict: 'incorrect'; /** The wrong choice that the answer equals. */ choice?: Answer }
  | { verdict: 'retry'; reason: RetryReason };

/** How a typed answer compares with one of the card's answers. */
export type Match = 'same' | 'different' | RetryReason;
