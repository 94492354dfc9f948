import type { Item } from '@/domain/classes/lesson';

/** How many pupils gave each mark: a letter, or `MARKS.right` or `MARKS.wrong`. */
export type Spread = Record<string, number>;

export interface Standing {
  name: string;
  /** As it is to be read, such as "72%". */
  score: string;
  /** From 1. Teams that tie share one. */
  rank: number;
}

/** All that the class may see. It holds no pupil's answer, so it is safe to send to the projector. */
export interface StageView {
  /** `spread` is closed with the key held back, for a question that will be asked again. */
  phase: 'ready' | 'open' | 'spread' | 'closed' | 'ended';
  /** The lesson's name, shown before the first question and after the last. */
  title: string;
  /** A line under the title. */
  note?: string;
  item?: Item;
  /** How many questions the lesson has. */
  total: number;
  /** The deck's pictures. */
  pictures?: Record<string, Uint8Array>;
  answered?: number;
  /** The names of those who are present and have not answered. */
  missing?: string[];
  spread?: Spread;
  /** That of the round before, where the question was asked again. */
  earlier?: Spread;
  /** Best first. */
  standings?: Standing[];
}

/** Counts one round's marks. */
export function spreadOf(marks: string): Spread {
  const spread: Spread = {};
  for (const mark of marks) spread[mark] = (spread[mark] ?? 0) + 1;
  return spread;
}
