import { seededRandom, shuffle } from '@/domain/random';
import { answerLabel, type Answer, type Card } from './card';

export type Verdict = 'correct' | 'incorrect';

/** What a player had before the answer that counts. Only practice gives any. */
export interface Help {
  /** How many were shown. */
  hints?: number;
  /** A wrong answer, after which there was a second try. */
  firstTry?: string;
}

export interface Outcome extends Help {
  /** The answer that was chosen or typed; null when the table marked the card, or time ran out. */
  picked: string | null;
  verdict: Verdict;
  timedOut?: true;
}

export type Result = 'atOnce' | 'withHelp' | 'missed';

export function resultOf({ verdict, hints, firstTry }: Outcome): Result {
  if (verdict === 'incorrect') return 'missed';
  return hints || firstTry !== undefined ? 'withHelp' : 'atOnce';
}

export function countResults(outcomes: readonly Outcome[]): Record<Result, number> {
  const counts = { atOnce: 0, withHelp: 0, missed: 0 };
  for (const outcome of outcomes) counts[resultOf(outcome)] += 1;
  return counts;
}

/** One showing of a card. It is answered, and counted, at most once. */
export interface Attempt {
  id: string;
  card: Card;
  /** The card's answers in the order shown. */
  choices: Answer[];
  outcome?: Outcome;
}

export type AnsweredAttempt = Required<Attempt>;

const NAMES_LETTERS = /^(?:[Bb]oth |[Nn]?[Ee]ither |[Oo]nly )?[A-E](?:,| and| n?or| &) [A-E]\b/;
const NAMES_THOSE_ABOVE = /^(?:all|none|both) of (?:the above|these)/i;

/** Shuffles, unless the card forbids it or a choice such as "Both A and B" would change meaning. */
function arrange({ answers, keepOrder }: Card, seed: string): Answer[] {
  if (keepOrder || answers.some(({ text }) => NAMES_LETTERS.test(text))) return answers;
  const last = answers.filter(({ text }) => NAMES_THOSE_ABOVE.test(text));
  const others = answers.filter((answer) => !last.includes(answer));
  return [...shuffle(others, seededRandom(seed)), ...last];
}

/** The ID seeds the shuffle, so a reload shows the choices in the same order. */
export function createAttempt(id: string, card: Card, outcome?: Outcome): Attempt {
  return { id, card, choices: arrange(card, id), outcome };
}

export function outcomeOf(choice: Answer): Outcome {
  return { picked: answerLabel(choice), verdict: choice.isCorrect ? 'correct' : 'incorrect' };
}

/** One of the card's choices, or else what was typed. */
export function answerGiven({ choices }: Attempt, text: string, isCorrect: boolean): Answer {
  const choice = choices.find((each) => answerLabel(each) === text && each.isCorrect === isCorrect);
  return choice ?? { text, isCorrect };
}

export function pickedAnswer(attempt: AnsweredAttempt): Answer | undefined {
  const { picked, verdict } = attempt.outcome;
  return picked === null ? undefined : answerGiven(attempt, picked, verdict === 'correct');
}
