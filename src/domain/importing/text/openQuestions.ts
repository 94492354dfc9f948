import { addWithinLimit } from '../limits';
import type { Entry, Reading } from '../types';
import { linesOf } from './split';

const ASKS = /[?？؟](?![\p{L}\d])|_{3}/u;
/** Questions that take turns with their answers make only half of the lines. */
const LEAST_SHARE = 0.6;
const FEWEST_LINES = 5;

/** A question to each line, with no numbers, choices or answers. Each card waits for its key. */
export function readOpenQuestions(text: string): Reading | undefined {
  const entries: Entry[] = [];
  for (const line of linesOf(text)) {
    addWithinLimit(entries, {
      place: { unit: 'line', number: line.number },
      source: line.text,
      draft: { problemText: line.text },
      needsKey: true,
    });
  }
  const asking = entries.filter(({ source }) => ASKS.test(source) && /\p{L} /u.test(source));
  const isList = entries.length >= FEWEST_LINES && asking.length > LEAST_SHARE * entries.length;
  return isList ? { format: 'test', entries } : undefined;
}
