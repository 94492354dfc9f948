import { PAPER_SIZES, type Paper } from '@/common/ui/paper';
import type { Card } from '@/domain/cards/card';
import { CODE_PREFIXES } from '@/domain/cards/codes';
import type { Figure } from '@/domain/figures/figure';
import { isFigure } from '@/domain/figures/figureSchema';
import { layOut, TYPE_SIZE } from '@/domain/figures/layout';

// Lengths are in millimetres.

/** Equal places, centred on a sheet. */
export interface Grid {
  columns: number;
  rows: number;
  width: number;
  height: number;
  columnGap: number;
  rowGap: number;
}

/** 2.5 by 3.5 inches, edge to edge so that one cut serves two cards. */
export const POKER_CARDS: Grid = {
  columns: 3,
  rows: 3,
  width: 63.5,
  height: 88.9,
  columnGap: 0,
  rowGap: 0,
};

/** The square labels of Avery L7120 and Avery 22805, which other makers copy. */
export const STICKERS: Record<Paper, Grid> = {
  a4: { columns: 5, rows: 7, width: 35, height: 35, columnGap: 5, rowGap: 5 },
  letter: { columns: 4, rows: 6, width: 38.1, height: 38.1, columnGap: 7.96, rowGap: 5.08 },
};

export function intoSheets<Item>(items: readonly Item[], { columns, rows }: Grid): Item[][] {
  const perSheet = columns * rows;
  return Array.from({ length: Math.ceil(items.length / perSheet) }, (_, sheet) =>
    items.slice(sheet * perSheet, (sheet + 1) * perSheet),
  );
}

/** An SVG path with a cross at every card's corner, since a printer may not reach the margin. */
export function cutMarksOn(paper: Paper): string {
  const ARM = 2;
  const xs = cutsAcross(PAPER_SIZES[paper].width, POKER_CARDS.width, POKER_CARDS.columns);
  const ys = cutsAcross(PAPER_SIZES[paper].height, POKER_CARDS.height, POKER_CARDS.rows);
  const cross = (x: number, y: number): string =>
    `M${x - ARM} ${y}H${x + ARM}M${x} ${y - ARM}V${y + ARM}`;
  return xs.flatMap((x) => ys.map((y) => cross(x, y))).join('');
}

function cutsAcross(sheet: number, card: number, count: number): number[] {
  const margin = (sheet - card * count) / 2;
  return Array.from({ length: count + 1 }, (_, index) => margin + index * card);
}

export const PRODUCTS = ['cards', 'stickers', 'key', 'test'] as const;
export const CODE_KINDS = ['id', 'link'] as const;

/** Fifty sheets of cards. A browser's print preview stalls on thousands. */
export const MOST_CARDS_AT_ONCE = 450;

export interface PrintOptions {
  product: (typeof PRODUCTS)[number];
  paper: Paper;
  code: (typeof CODE_KINDS)[number];
  hasCornerMark: boolean;
  showsProblem: boolean;
}

export function gridOf({ product, paper }: PrintOptions): Grid {
  return product === 'stickers' ? STICKERS[paper] : POKER_CARDS;
}

/** What a card's QR code holds. */
export function codeOf(qrId: string, kind: PrintOptions['code']): string {
  if (kind === 'id') return `${CODE_PREFIXES[0]}:${qrId}`;
  return `${location.origin}${location.pathname}#/card/${encodeURIComponent(qrId)}`;
}

const LETTERS_A_LINE = 32;
const LINES = 8;

/** Whether the problem can be printed whole. A card that it does not fit keeps its title. */
export function fitsOnCard({ problemText, imageRes }: Card): boolean {
  const lines = problemText.split('\n').map((line) => {
    // A stacked fraction makes its line twice as tall.
    const wrapped = Math.ceil(line.length / LETTERS_A_LINE) || 1;
    const fractions = line.split('/').length - 1;
    return wrapped + Math.min(wrapped, fractions);
  });
  return !imageRes && lines.reduce((sum, count) => sum + count) <= LINES;
}

/** The square beside a card's code, in em of a figure's labels. */
export const FIGURE_ROOM = 11;
const MOST_SHRINKING = 1.2;

/** One that would shrink past reading is left off. The problem is enough without it. */
export function fitsBesideCode(figure: Figure): boolean {
  if (!isFigure(figure)) return false;
  const { width, height } = layOut(figure, FIGURE_ROOM * TYPE_SIZE).frame;
  return Math.max(width, height) <= MOST_SHRINKING * FIGURE_ROOM * TYPE_SIZE;
}
