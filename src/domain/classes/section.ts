/** One printed set of answer cards serves every section. */
export const MOST_PUPILS = 60;

export interface Pupil {
  /** Stays the same through a new name, card or section. Lessons know a pupil by it. */
  id: string;
  name: string;
  /** The number on their answer card, from 1. */
  card: number;
  /** The heading that they stand under in the class list. */
  group?: 'male' | 'female';
  /** They stay in the list for the lessons that they took, and their card is free. */
  hasLeft?: boolean;
  /** Of two copies, a merge keeps the later. */
  changedAt?: number;
}

export interface Section {
  id: string;
  name: string;
  /** In the class list's order. */
  pupils: Pupil[];
  /** Cards that were changed for others, perhaps because they were lost. */
  formerCards?: number[];
  changedAt?: number;
}

export function rollOf({ pupils }: Section): Pupil[] {
  return pupils.filter(({ hasLeft }) => !hasLeft);
}
