import { splitRows } from '@/domain/importing/text/split';
import { isHeader, isPairOfHeadings, isWordy, sexOf } from './words';

export interface Row {
  /** From 1, with blank rows counted. */
  number: number;
  cells: string[];
}

/** No class list is as long, with its titles and empty numbered rows. */
export const MOST_ROWS = 2000;

const SEX_AT_END = /([^,\s]) +(M|F|Male|Female) *$/gim;

const isNumber = (cell: string): boolean => /^\s*\d[\d\s./-]*$/.test(cell);

function hasColumns(row: Row): boolean {
  // "Name (Last, First, Middle)" is one column.
  const isCut = row.cells.some((cell) => cell.includes('(') && !cell.includes(')'));
  const hasTabs = row.cells.some((cell) => cell.includes('\t'));
  return !isCut && !hasTabs && row.cells.length > 1 && (isHeader(row) || isPairOfHeadings(row));
}

/** "CRUZ, Ana" is one name, so commas part columns only where something shows that they do. */
function commaRows(text: string): Row[] | undefined {
  const rows = splitRows(text, ',', MOST_ROWS + 1);
  const header = rows.find(hasColumns);
  const withData = rows.filter(
    ({ cells }) =>
      cells.some(isWordy) &&
      cells.length > 1 &&
      cells.some((cell) => !cell || isNumber(cell) || sexOf(cell.trim())),
  );
  const isPadded = (text.match(/,$/gm)?.length ?? 0) > rows.length / 2;
  const isTable = header || isPadded || /",|,"/.test(text) || withData.length > rows.length / 2;
  if (!isTable) return undefined;

  // In a table typed by hand, a name's own comma is the one with a space after it.
  if (!header || header.cells.slice(1).some((cell) => cell.startsWith(' '))) return rows;
  return rows.map(({ number, cells }) => ({
    number,
    cells:
      cells.length > header.cells.length
        ? cells.join('\t').replace('\t ', ', ').split('\t')
        : cells,
  }));
}

/** A whole class on one line. Up to three parts between commas may be one name. */
function namesInLine(line: string): string[] | undefined {
  const names = line.split(line.includes(';') ? ';' : ',').filter((name) => name.trim());
  const isName = (name: string): boolean => isWordy(name) && !/[\t"]/.test(name);
  return names.length > 3 && names.every(isName) ? names : undefined;
}

/** Parts pasted or typed text into rows of cells. It stops just after `MOST_ROWS`. */
export function splitList(typed: string): Row[] {
  const text = typed
    .replace(/\r\r?\n|[\r\u2028\v\f]/g, '\n')
    .replace(/^\uFEFF+|[^\P{Cc}\s]/gmu, '')
    .replace(/^"?sep=.*|^```.*/gim, '');
  const lines = text.split('\n').filter((line) => line.trim());
  const isCommon = (pattern: RegExp): boolean =>
    lines.filter((line) => line.match(pattern)).length > lines.length / 2;
  const splitAt = (delimiter: string, source = text): Row[] =>
    splitRows(source, delimiter, MOST_ROWS + 1);

  const headed = ['\t', ';', ','].find((delimiter) => splitAt(delimiter).some(hasColumns));
  if (headed) return (headed === ',' && commaRows(text)) || splitAt(headed);
  const inLine = lines.length === 1 && namesInLine(text);
  if (inLine) return splitAt('\t', inLine.join('\n'));
  if (isCommon(/\t/) || /\S\t+\S/.test(text)) return splitAt('\t');
  if (isCommon(/;/)) return splitAt(';');
  if (isCommon(/\|/)) return splitAt('|');
  // Columns that were lined up with spaces, or lost their tabs on the way from a PDF.
  if (isCommon(/\S {3,}\S/)) return splitAt('\t', text.replace(/ {3,}/g, '\t'));
  if (/ F(?:emale)? *$/im.test(text) && lines.length > 2 && isCommon(SEX_AT_END))
    return splitAt('\t', text.replace(SEX_AT_END, '$1\t$2'));
  return commaRows(text) ?? splitAt('\t');
}
