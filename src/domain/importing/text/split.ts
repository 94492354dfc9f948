import { addWithinLimit, MOST_COLUMNS } from '../limits';
import type { SourceRow } from '../sheets/columns';

/**
 * Splits delimited text into its rows that are not blank. A quote counts as CSV's only where it
 * wraps a whole cell. Papa Parse would instead lose the rows after `"Hello" in Spanish`, which
 * Quizlet and people write unescaped.
 */
export function splitRows(text: string, delimiter: string, mostRows = Infinity): SourceRow[] {
  const rows: SourceRow[] = [];
  let cells: string[] = [];
  let number = 1;

  for (let start = 0; start <= text.length && rows.length < mostRows;) {
    const { value, end } = quotedCell(text, start, delimiter) ?? bareCell(text, start, delimiter);
    if (cells.length < MOST_COLUMNS) cells.push(value);
    const goesOn = text.startsWith(delimiter, end);
    start = end + (goesOn ? delimiter.length : 1);
    if (goesOn) continue;

    while (cells.at(-1)?.trim() === '') cells.pop();
    if (cells.length > 0) {
      addWithinLimit(rows, { number, cells });
      cells = [];
    }
    number++;
  }
  return rows;
}

interface Cell {
  value: string;
  /** The index of the delimiter or line break after it. */
  end: number;
}

function bareCell(text: string, start: number, delimiter: string): Cell {
  let end = start;
  while (!endsCell(text, end, delimiter)) end++;
  return { value: text.slice(start, end), end };
}

function quotedCell(text: string, start: number, delimiter: string): Cell | undefined {
  const open = afterSpaces(text, start, delimiter);
  if (text[open] !== '"') return undefined;

  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;

  const end = afterSpaces(text, close + 1, delimiter);
  if (!endsCell(text, end, delimiter)) return undefined;
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

function afterSpaces(text: string, start: number, delimiter: string): number {
  let index = start;
  while (text[index] === ' ' && delimiter !== ' ') index++;
  return index;
}

function endsCell(text: string, at: number, delimiter: string): boolean {
  return at >= text.length || text[at] === '\n' || text.startsWith(delimiter, at);
}

export interface Line {
  number: number;
  /** Trimmed, and never empty. */
  text: string;
  followsBlank: boolean;
}

/** One at a time, so that a reader can give up on a huge file early. */
export function* linesOf(text: string): Generator<Line> {
  let followsBlank = true;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).trim();
    if (line) yield { number, text: line, followsBlank };
    followsBlank = line === '';
    start = end + 1;
  }
}
