// A fresh problem's ID is `<skill>.<kind>~<seed>`. Knowing that much loads no skill.

/** Stands for a deck, in the record of an answer to a fresh problem. */
export const FRESH_DECK_ID = 'fresh';

const FRESH_ID = /^([a-z\d-]+\.[a-z\d-]+)~[\w-]+$/;

/** `kind` is a card's `skill`, such as `triangle-angles.third-angle`. */
export function freshId(kind: string, seed: string): string {
  return `${kind}~${seed}`;
}

/** Gives nothing for the ID of an ordinary card. */
export function kindOfFreshId(id: string): string | undefined {
  return FRESH_ID.exec(id)?.[1];
}
