import type { Match } from '../types';

/** Matches two lists item for item. The result is that of the worst pair. */
export function pairUp<Item>(
  typed: readonly Item[],
  expected: readonly Item[],
  isOrdered: boolean,
  match: (typed: Item, expected: Item) => Match,
): Match {
  if (typed.length !== expected.length) return 'different';

  const unpaired = [...typed];
  let worst: Match = 'same';
  for (const wanted of expected) {
    const candidates = isOrdered ? unpaired.slice(0, 1) : unpaired;
    const matches = candidates.map((item) => match(item, wanted));
    const best = matches.includes('same') ? 'same' : matches.find((each) => each !== 'different');
    if (!best) return 'different';
    if (best !== 'same') worst = best;
    unpaired.splice(matches.indexOf(best), 1);
  }
  return worst;
}
