import type { Line } from '../documents/document';

// A worksheet may save paper with a table that has two or more numbered questions to a row.

type Cells = Line[][];

const FEWEST_ROWS = 3;
const MOST_ACROSS = 4;

/** The rows with one question to each, in the order of their numbers. */
export function withOneToARow(rows: Cells[], textIn: (cell: Line[]) => string): Cells[] {
  const numberOf = ([cell = []]: Cells): number => Number(/^(\d+)[.)]?$/.exec(textIn(cell))?.[1]);
  const [top = []] = rows;
  const header = numberOf(top) ? [] : [top];
  const body = rows.slice(header.length);
  if (body.length < FEWEST_ROWS) return rows;

  for (let across = 2; across <= MOST_ACROSS; across++) {
    const width = top.length / across;
    if (!Number.isInteger(width) || width < 2) continue;
    const partsOf = (cells: Cells): Cells[] =>
      Array.from({ length: across }, (_, at) => cells.slice(at * width, (at + 1) * width));
    const parts = body
      .flatMap(partsOf)
      .filter((cells) => cells.some(textIn))
      .sort((a, b) => numberOf(a) - numberOf(b));
    const first = numberOf(parts[0] ?? []);
    const countsOn = parts.every((cells, at) => numberOf(cells) === first + at);
    const names = header.flatMap(partsOf).map(([cell = []]) => textIn(cell));
    if (countsOn && parts.length > body.length && new Set(names).size <= 1)
      return [...header.map((cells) => cells.slice(0, width)), ...parts];
  }
  return rows;
}
