import { columnLetter } from '@/domain/decks/spreadsheet';
import { LONGEST_CARD } from '../limits';

// How people list several choices in one cell.

type Splitter = (cell: string) => string[];

export interface List {
  items: string[];
  /** It was cut at commas, which a choice may hold too. */
  isLoose: boolean;
}

const QUOTED_LIST = /^\[\s*["'].*["']\s*\]$/s;
const LETTERED_OBJECT = /^\{\s*["']a["']\s*:.*\}$/is;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/gs;
const LABEL = /(?<=^|[\s,;|])\(?([a-z])(?:[.)]|->)\s*/gi;
/** In `1,000,2,000`, a comma before a group that starts with 0 is inside a number. */
const BARE_COMMA = /(?<!\d),|,(?!0\d\d(?!\d))/g;

/** `["x", "y"]`, as JSON or Python writes it, or `[1, 2]`. */
function bracketed(cell: string): string[] {
  if (/^\[[-\d.,\s]+\]$/.test(cell)) return cell.slice(1, -1).split(',');
  return QUOTED_LIST.test(cell) ? quotedIn(cell) : [cell];
}

/** `{"A": "x", "B": "y"}`, with its letters in order. */
function byLetter(cell: string): string[] {
  const texts = LETTERED_OBJECT.test(cell) ? quotedIn(cell) : [];
  const isInOrder = texts.every(
    (text, at) => at % 2 || text.toUpperCase() === columnLetter(at / 2),
  );
  return isInOrder ? texts.filter((_, at) => at % 2) : [cell];
}

function quotedIn(cell: string): string[] {
  return [...cell.matchAll(QUOTED)].map(([, double, single = '']) =>
    (double ?? single).replace(/\\(["'\\])/g, '$1'),
  );
}

/** Cuts `Why? A) x B) y` into what comes before the letters, and what follows each. */
export function cutAtLetters(text: string): { before: string; items: string[] } {
  const labels: RegExpExecArray[] = [];
  for (const label of text.slice(0, LONGEST_CARD).matchAll(LABEL)) {
    const letter = label[1]?.toUpperCase();
    if (letter === 'A' && labels.length === 1) labels.pop();
    if (letter === columnLetter(labels.length)) labels.push(label);
  }
  const items = labels.map((label, at) =>
    text
      .slice(label.index + label[0].length, labels[at + 1]?.index)
      .trim()
      .replace(/(?<=.)(?:[,;]|\|\|?)$/s, '')
      .trim(),
  );
  return { before: text.slice(0, labels[0]?.index).trim(), items };
}

/** Cuts `Why?#1) x#2) y` or `Why? (1) x (2) y` likewise, where one sign stands before every number. */
export function cutAtNumbers(text: string): { before: string; items: string[] } {
  const [before = '', ...rest] = text.slice(0, LONGEST_CARD).split(/(?:[#;|\n] ?|[(（])(\d)[)）]/);
  const isInOrder = rest.every((piece, at) => at % 2 || Number(piece) === at / 2 + 1);
  const items = isInOrder ? rest.filter((_, at) => at % 2).map((item) => item.trim()) : [];
  return { before: before.trim(), items };
}

function lettered(cell: string): string[] {
  const { before, items } = cutAtLetters(cell);
  return before ? [cell] : items;
}

/** A separator inside brackets, as in `(1, 2), (3, 4)`, does not count. */
function outsideBrackets(separator: RegExp): Splitter {
  return (cell) => {
    const items: string[] = [];
    let [start, scanned, depth] = [0, 0, 0];
    for (const { index, 0: found } of cell.matchAll(separator)) {
      for (; scanned < index; scanned++) {
        if ('([{'.includes(cell.charAt(scanned))) depth++;
        if (')]}'.includes(cell.charAt(scanned))) depth = Math.max(0, depth - 1);
      }
      if (depth > 0) continue;
      items.push(cell.slice(start, index));
      start = index + found.length;
    }
    return [...items, cell.slice(start)];
  };
}

/** The bars of `|x|; |y|` are signs. */
const atBars: Splitter = (cell) =>
  /^\|.*\|[,;] /.test(cell) || /[,;] -?\|\S/.test(cell) ? [cell] : cell.split(/\|+/);

const LOOSE = [/,\s+|[，、]/g, BARE_COMMA].map(outsideBrackets);

/** The surest first. */
const SPLITTERS: Splitter[] = [
  bracketed,
  byLetter,
  lettered,
  (cell) => cell.split('\n'),
  atBars,
  outsideBrackets(/[;；]/g),
  ...LOOSE,
  outsideBrackets(/ \/ /g),
];

function itemsOf(cell: string, splitter: Splitter): string[] {
  return cell.length > LONGEST_CARD ? [cell] : splitter(cell).map((item) => item.trim());
}

function cuts(cell: string, splitter: Splitter): boolean {
  return itemsOf(cell, splitter).filter(Boolean).length > 1;
}

/** Splits a column's cells. What most of them use goes first, so a stray `;` does not cut a choice. */
export function listReader(column: readonly string[]): (cell: string) => List {
  const cells = column.filter(Boolean);
  const usual = SPLITTERS.find(
    (it) => cells.filter((cell) => cuts(cell, it)).length > cells.length / 2,
  );
  // A comma is weak evidence even where it is usual.
  const splitters = usual && !LOOSE.includes(usual) ? [usual, ...SPLITTERS] : SPLITTERS;

  return (cell) => {
    if (cell === '[]' || cell === '{}') return { items: [''], isLoose: false };
    const splitter = splitters.find((it) => cuts(cell, it));
    if (!splitter) return { items: [cell], isLoose: false };
    return { items: itemsOf(cell, splitter), isLoose: LOOSE.includes(splitter) };
  };
}
