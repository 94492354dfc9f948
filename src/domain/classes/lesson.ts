import { answerLabel, type Answer, type Card } from '@/domain/cards/card';
import type { Plan } from './plan';

/** The four turns of an answer card. */
export const CARD_LETTERS = ['A', 'B', 'C', 'D'] as const;
export type CardLetter = (typeof CARD_LETTERS)[number];

/** A paper test may have more choices than a card can show. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A pupil's mark for a question is a choice's letter, or one of these. */
export const MARKS = { right: '+', wrong: '-', blank: '.', absent: '_' } as const;

/** A question as it was asked. It is a copy, so its reports outlive any change to the deck. */
export interface Question {
  cardId: string;
  /** Its number on the screen or on the paper. */
  number: number;
  topic: string;
  problem: string;
  /** In the order shown, from A. Empty where there were none. */
  choices: string[];
  /** The letters that count as right. */
  key: string;
  /** A faulty question stays on record, and out of every score. */
  isLeftOut?: boolean;
  /** When it was last marked or asked again, if ever. Of two copies, a merge keeps the later. */
  changedAt?: number;
  /** The same for its key, and whether it is left out. */
  keyChangedAt?: number;
  /** For each time it was asked, one mark for each of the lesson's pupils. The last counts. */
  rounds: string[];
}

/** What a section answered in one sitting, with cards or on paper. */
export interface Lesson {
  id: string;
  sectionId: string;
  deckId: string;
  title: string;
  kind: 'cards' | 'paper';
  time: number;
  changedAt: number;
  /** The roll on that day. */
  pupilIds: string[];
  /** Where it was run for teams: each pupil's team, from 0. */
  teams?: number[];
  /** Each team held one card, and its answer is every member's. */
  hasTeamCards?: boolean;
  /** The printed test that it marks. */
  testId?: string;
  /** By pupil: letters typed from a paper that do not fit the test yet, and so do not count. */
  misfits?: Record<string, string>;
  /** Those that were closed. */
  questions: Question[];
  /** Until it is ended. */
  progress?: Progress;
}

/** What an unfinished lesson needs to go on. None of it counts in a report. */
export interface Progress {
  plan: Plan;
  /** The number of the question on show. */
  at: number;
  /** `spread` is closed, with the key held back. */
  phase: 'open' | 'spread' | 'closed';
  /** Questions that were shown, or asked again, and whose last round has not been recorded. */
  drafts: Question[];
  absentIds: string[];
  /** A laptop with no link to this device shows the questions. */
  hasLaptop?: boolean;
  /** By question and pupil: the letters that the teacher has overruled, and the camera may not give. */
  overruled: Record<string, Record<string, string>>;
}

/** A card with its choices in the order that the class sees. */
export interface Item {
  number: number;
  card: Card;
  choices: Answer[];
}

export function questionOf({ number, card, choices }: Item, rounds: string[]): Question {
  return {
    cardId: card.qrId,
    number,
    topic: card.category,
    problem: card.problemText,
    choices: choices.map(answerLabel),
    key: choices.map(({ isCorrect }, index) => (isCorrect ? LETTERS[index] : '')).join(''),
    rounds,
  };
}

export function marksOf({ rounds }: Question): string {
  return rounds.at(-1) ?? '';
}

export function isRight(mark: string, { key }: Pick<Question, 'key'>): boolean {
  return mark === MARKS.right || (mark !== '' && key.includes(mark));
}
