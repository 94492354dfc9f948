import type { AnswerForm } from '@/domain/cards/answerForm';
import type { Difficulty } from '@/domain/cards/card';
import type { Figure } from '@/domain/figures/figure';
import type { Dice } from './writing/dice';

/** A wrong answer, and the one kind sentence that names the slip which leads to it. */
export interface Mistake {
  answer: string;
  why: string;
}

export interface Problem {
  title: string;
  text: string;
  figure?: Figure;
  answer: string;
  /** Other wordings of the answer that count when typed. */
  acceptableAnswers?: string[];
  /** Only where the text does not make it plain to the checker. */
  answerForm?: AnswerForm;
  /** Three are drawn from these. `false` stands for one that these numbers do not allow. */
  mistakes: (Mistake | false)[];
  hints: string[];
  /** The worked solution. Its last step states the answer. */
  steps: string[];
}

/** One way of asking about a skill, at one level. */
export interface Kind {
  /** Kept in players' records and in links, so it never changes. */
  id: string;
  difficulty: Difficulty;
  /** The bundled cards that are of this kind. `npm run link-cards` writes this into the deck. */
  printed?: { id: string; figure?: Figure }[];
  /** Gives nothing if the numbers drawn do not make a good problem, and is then called again. */
  write: (dice: Dice) => Problem | undefined;
}

export interface Skill {
  /** Kept in players' records and in links, so it never changes. */
  id: string;
  name: string;
  grade: number;
  topic: string;
  /** From the easiest up. */
  kinds: Kind[];
}
