import { distance } from 'fastest-levenshtein';
import type { Card } from './card';
import { extractId, looseId } from './codes';

const MOST_SUGGESTIONS = 3;
/** Two edits cover a swapped pair of characters. */
const MOST_EDITS = 2;
const LONGEST_PLAUSIBLE_ID = 64;

/** The IDs that the text was most likely meant to be, the likeliest first. */
export function nearIds(cards: readonly Card[], text: string): string[] {
  const id = extractId(text).toLowerCase();
  if (id.length > LONGEST_PLAUSIBLE_ID) return [];

  const loose = looseId(id);
  // In a very short text, two edits reach IDs that have nothing in common with it.
  const allowedEdits = Math.min(MOST_EDITS, Math.floor(loose.length / 2));
  return cards
    .map(({ qrId }) => ({
      qrId,
      looseEdits: distance(loose, looseId(qrId)),
      exactEdits: distance(id, qrId.toLowerCase()),
    }))
    .filter(({ looseEdits }) => looseEdits <= allowedEdits)
    .sort((a, b) => a.looseEdits - b.looseEdits || a.exactEdits - b.exactEdits)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ qrId }) => qrId);
}
