const SEED_BITS = 10;

/** Small enough to go in a lesson's code. */
export function createSeed(): string {
  return String(Math.floor(Math.random() * 2 ** SEED_BITS));
}
