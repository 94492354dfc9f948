import { labelOf } from '@/domain/words/lists/labels';
import { looksPast } from '@/domain/words/lists/pastForms';
import type { Column } from '../layout/columns';
import { shareOf, spread } from '../numbers';
import type { PageReader } from './pageReader';
import { cleanReading } from './text';

/** A line of the title may stand above a column's header. */
const TOP_CELLS = 2;
const SAMPLE = 6;

/** Whether a column only adds to the words: by its header, or because it holds past forms. */
export function isExtra(reader: PageReader, column: Column): boolean {
  const topTexts = column
    .slice(0, TOP_CELLS)
    .flatMap((cell) => [reader.read(cell, 'english').text, reader.read(cell, 'korean').text]);
  const label = topTexts.map(labelOf).find(Boolean);
  if (label) return label === 'extra';

  const words = spread(column, SAMPLE).map(
    (cell) => cleanReading(reader.read(cell, 'english'), 'english').text,
  );
  return shareOf(words, looksPast) > 0.5;
}
