import type { Document, Line, Mark, Table } from '../documents/document';
import { TEX_SPAN } from '@/domain/math/tex/support';
import { MOST_LINES, Refusal } from '../limits';
import { snippetOf } from '../collectCards';
import { BLANK, UNREAD, type Finding, type Place, type Warning } from '../types';
import type { Item } from './items';
import { valueOf, type Label } from './labels';
import { withOneToARow } from './sideBySide';
import { DETAIL_COLUMN } from './words';

// A document as plain strings, so that patterns can be run over it and pieces cut from it.

export interface Picture {
  picture: string;
  alt?: string;
}

/** A line as it was written. The pieces of one line share it. */
interface Origin {
  place: Place;
  text: string;
}

/** One entry of a list of right answers. */
export interface ListedKey {
  number?: number;
  key: string;
  explanation?: Row[];
  rows: Row[];
  /** The name of the part that its list is under, such as `partii`. */
  part?: string;
  /** The question again, where the list repeats the test. */
  copy?: Item;
}

/** A line, a piece of one, or a table's row with tabs between its cells. */
export interface Row {
  /** A picture, or something unread, is one private character. */
  text: string;
  /** One character for each of the text's, whose code has a bit for each mark, then the colour. */
  marks: string;
  origin: Origin;
  followsBlank: boolean;
  heading?: number;
  depth?: number;
  isCode?: boolean;
  inTable?: boolean;
  /** The text of each cell of a table's row, empty ones too. */
  cells?: string[];
  label?: Label;
  role?: 'start' | 'heading' | 'keyHeading' | 'keys' | 'answer' | 'solution' | 'detail';
  keys?: ListedKey[];
}

export const MARKS: Mark[] = ['highlight', 'colour', 'bold', 'underline', 'italic'];
export const UNREAD_SIGNS = { equation: '\uFDD0', drawing: '\uFDD1' } as const;
const FIRST_PICTURE = 0xf0000;
const PICTURES = /[\u{f0000}-\u{ffffd}]/gu;
const MATH = new RegExp(TEX_SPAN, 'g');
const COLOUR_SHIFT = MARKS.length;
const ONLY_A_LABEL = /^[\s_(]*[\p{L}\d]{0,3}[\s.)]*$/u;

export function rowsOf({ blocks }: Document): { rows: Row[]; pictures: Picture[] } {
  const rows: Row[] = [];
  const pictures: Picture[] = [];
  let followsBlank = true;

  function rowOf({ spans, place, heading, listLevel, isCode }: Line): Row {
    let text = '';
    let marks = '';
    for (const span of spans) {
      let piece: string;
      if ('text' in span) piece = isCode ? span.text : tidy(span.text);
      else if ('unread' in span) piece = UNREAD_SIGNS[span.unread];
      else piece = String.fromCodePoint(FIRST_PICTURE + ((pictures.push(span) - 1) % 0xfffe));
      text += piece;
      marks += String.fromCharCode(
        'text' in span ? bitsOf(span.marks) | colourBits(span.colour) : 0,
      ).repeat(piece.length);
    }
    const origin = { place, text: shown(text).trimEnd() };
    return { text, marks, origin, followsBlank: false, heading, depth: listLevel, isCode };
  }

  function add(row: Row): void {
    // It underlines a title, or parts one choice from the next.
    if (!row.isCode && /^\s*={3,}\s*$/.test(row.text)) return;
    const isBlank =
      !/[^\s|]/.test(row.text) ||
      (!row.isCode && /^\s*(?:[-+*—─]{3,}|•|\[<br>\])\s*$/.test(row.text));
    const last = rows.at(-1);
    if (last && continuesHeading(last, row)) rows[rows.length - 1] = runOn(last, cut(row, 0));
    else if (!isBlank)
      rows.push({ ...(row.isCode ? row : cut(row, 0)), role: row.role, followsBlank });
    if (rows.length > MOST_LINES) throw new Refusal({ code: 'tooManyCards' });
    followsBlank = isBlank;
  }

  function addTable(table: Table): void {
    const holdsDetail = (table.rows[0] ?? []).map((cell) => DETAIL_COLUMN.test(plainText(cell)));
    for (const lines of withLettersBeside(withOneToARow(table.rows, plainText))) {
      const cells = lines.map((cell) => cell.map(rowOf).filter(({ text }) => text.trim()));
      if (cells.every((cell) => cell.length <= 1)) {
        const [first] = cells.flat();
        if (first)
          add(
            joined(
              first,
              cells.map(([row]) => row && cut(row, 0)),
            ),
          );
      } else {
        withLabelsJoined(cells.filter((_, at) => !holdsDetail[at]).flat()).forEach(add);
        for (const row of cells.filter((_, at) => holdsDetail[at]).flat())
          add({ ...row, role: 'detail' });
      }
    }
  }

  for (const block of blocks) {
    if ('rows' in block) addTable(block);
    else add(rowOf(block));
  }
  return { rows, pictures };
}

/** A numbered or lettered heading that was wrapped, with a heading's sign before each line. */
function continuesHeading(above: Row, row: Row): boolean {
  const isAlike = row.heading !== undefined && row.heading === above.heading;
  const isUnfinished = isAlike && /^\w+[.)] .{40,400}[\p{Ll},]$/u.test(above.text);
  return isUnfinished && /^\s*\p{Ll}{2}/u.test(row.text);
}

function runOn(row: Row, next: Row): Row {
  const text = `${row.text} ${next.text}`;
  const origin = { ...row.origin, text: `${row.origin.text}\n${next.origin.text}` };
  return { ...row, text, marks: `${row.marks}\0${next.marks}`, origin };
}

/** Drops what cannot be seen, a terminal's colour codes too, and shortens gaps, blanks and 1️⃣. */
function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/^🔟(?= )/u, '10.')
    .replace(/\uFE0F?\u20E3(?:(?=\d)|(\.?\s))/g, (_, gap) => (gap ? '. ' : ''))
    .replace(/[^\P{Cc}\s](?:\[[\d;]{0,12}m)?/gu, '')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\u00ad]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/\s{2,}|\u3000/g, (gap) => (gap.includes('\t') ? '\t' : '  '))
    .replace(/_{6,}|[.…]{7,}/g, BLANK);
}

function bitsOf(marks: Mark[] = []): number {
  return marks.reduce((bits, mark) => bits | (1 << MARKS.indexOf(mark)), 0);
}

/** The top three bits of red, green and blue, so that shades of one colour are alike. */
function colourBits(colour = '0'): number {
  const value = parseInt(colour, 16);
  return (((value >> 15) & 0o700) | ((value >> 10) & 0o70) | ((value >> 5) & 0o7)) << COLOUR_SHIFT;
}

/** The colour of the row's first letter or digit, or 0 for none. */
export function colourOf({ text, marks }: Row): number {
  return marks.charCodeAt(text.search(/[\p{L}\p{N}]/u)) >> COLOUR_SHIFT;
}

function joined(first: Row, cells: (Row | undefined)[]): Row {
  const texts = cells.map((cell) => cell?.text ?? '');
  const text = texts.join('\t');
  const marks = cells.map((cell) => cell?.marks ?? '').join('\0');
  const origin = { place: first.origin.place, text: shown(text).trim() };
  return { text, marks, origin, followsBlank: false, inTable: true, cells: texts };
}

function plainText(cell: Line[]): string {
  const spans = cell.flatMap((line) => line.spans);
  return spans
    .map((span) => ('text' in span ? span.text : '?'))
    .join('')
    .trim();
}

/** A row of letters above or below a row of choices becomes one row. */
function withLettersBeside(rows: Line[][][]): Line[][][] {
  const plain = (cell: Line[]): string => plainText(cell).replace(/[\s.()]/g, '');
  const isLetter = (cell: Line[], at: number): boolean =>
    /^\p{L}$/u.test(plain(cell)) && valueOf(plain(cell)) === at + 1;
  const letters = rows.find((cells) => cells.length > 2 && cells.every(isLetter));
  const choices = rows.find((cells) => cells !== letters);
  // A key may happen to run A, B, C.
  if (choices?.every((cell, at) => plain(cell) === String(Number(plain(choices[0] ?? [])) + at)))
    return rows;
  if (rows.length !== 2 || !letters || !choices) return rows;
  return [letters.flatMap((letter, at) => [letter, choices[at] ?? []])];
}

/** A cell that holds only `1.` goes with the first line of the next. */
function withLabelsJoined(rows: Row[]): Row[] {
  const [first, second, ...rest] = rows;
  if (!first || !second || !ONLY_A_LABEL.test(first.text)) return rows;
  return [joined(first, [first, second]), ...rest];
}

/** A piece of a row, without the space round it. */
export function cut(row: Row, start: number, end = row.text.length): Row {
  const piece = row.text.slice(start, end);
  const from = start + piece.length - piece.trimStart().length;
  const text = piece.trim();
  return {
    ...row,
    text,
    marks: row.marks.slice(from, from + text.length),
    followsBlank: row.followsBlank && start === 0,
    label: undefined,
    role: undefined,
  };
}

/** The row without its number or letter. */
export function bodyOf(row: Row): Row {
  return cut(row, row.label?.length ?? 0);
}

export function isPlain({ label, role, isCode }: Row): boolean {
  return !label && !role && !isCode;
}

export function asAnswer(row: Row): Row {
  return { ...row, text: `Answer: ${row.text}`, marks: '', role: 'answer' };
}

/** The text with its TeX blotted out, as `f(a)` there is no choice. */
export function withoutMath(text: string): string {
  return text.replace(MATH, (math) => '¤'.repeat(math.length));
}

/** The share of the rows' letters and digits that have a mark. */
export function shareMarked(rows: Row[], mark: Mark): number {
  const bit = bitsOf([mark]);
  let all = 0;
  let marked = 0;
  for (const { text, marks } of rows) {
    for (const { index } of withoutMath(text).matchAll(/[\p{L}\p{N}]|¤+/gu)) {
      all++;
      if (marks.charCodeAt(index) & bit) marked++;
    }
  }
  return all && marked / all;
}

/** A card has no underlining, so quotes show which words are meant. */
export function withUnderliningQuoted(row: Row): Row {
  const bit = bitsOf(['underline']);
  const mask = row.text
    .split('')
    .map((_, at) => (row.marks.charCodeAt(at) & bit ? 'u' : ' '))
    .join('');
  const pieces = [...mask.matchAll(/u+| +/g)].map(({ index, 0: run }) => {
    const piece = row.text.slice(index, index + run.length);
    return run.startsWith('u') ? piece.replace(/\S(?:.*\S)?/, '“$&”') : piece;
  });
  return mask.includes('u') ? { ...row, text: pieces.join('') } : row;
}

export function picturesIn(rows: Row[], pictures: Picture[]): Picture[] {
  const signs = rows.flatMap(({ text }) => text.match(PICTURES) ?? []);
  return signs.flatMap((sign) => pictures[(sign.codePointAt(0) ?? 0) - FIRST_PICTURE] ?? []);
}

/** The place of the row's first picture, or -1. */
export function firstPictureIn({ text }: Row): number {
  return text.search(PICTURES);
}

export function isOnlyPictures({ text }: Row): boolean {
  return text !== '' && !text.replace(PICTURES, '').replaceAll(UNREAD_SIGNS.drawing, '').trim();
}

function shown(text: string): string {
  return text.replace(PICTURES, '').replace(/[\uFDD0\uFDD1]/g, UNREAD);
}

/** As a card holds it. */
export function textOf(rows: Row[]): string {
  const lines = rows.map(({ text, isCode, inTable }) => {
    if (isCode) return text;
    const cells = shown(text).trim().split('\t');
    return cells.join(inTable ? ' | ' : ' ').replace(/ {2,}/g, ' ');
  });
  return lines.filter(Boolean).join('\n');
}

/** The lines that the rows came from, each once. */
export function sourceOf(rows: Row[]): string {
  return [...new Set(rows.map(({ origin }) => origin))].map(({ text }) => text).join('\n');
}

export function findingOn(rows: Row[], reason: Warning): Finding {
  const snippet = snippetOf(sourceOf(rows.slice(0, 8)));
  return { kind: 'warning', place: rows[0]?.origin.place, snippet, reason };
}
