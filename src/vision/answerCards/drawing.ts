// A card as a camera would see it through a known outline, and how that changes with small errors.

import { CELLS, cellsOf } from '@/domain/classes/answerCard';
import { MOST_PUPILS } from '@/domain/classes/section';
import { itemAt } from '../qr/pixels/arrays';
import { evenly } from './cardView';

/** Samples along a side: two to a cell. */
export const SIZE = 2 * CELLS;
export const PLACES = evenly(SIZE, 0.25, 0.5);
const SAMPLES = SIZE * SIZE;

export const CORNERS = [
  { u: 0, v: 0 },
  { u: CELLS, v: 0 },
  { u: CELLS, v: CELLS },
  { u: 0, v: CELLS },
];

/** The light of each cell, where the paper is 0 and ink is -1. */
const PATTERNS = Array.from({ length: MOST_PUPILS }, (_, index) =>
  Float32Array.from(cellsOf(index + 1), (isWhite) => (isWhite ? 0 : -1)),
);

export function patternOf(card: number): Float32Array {
  return itemAt(PATTERNS, card - 1);
}

/** Along one axis, for each sample and each cell. */
export interface Spread {
  /** The share of the cell's light that reaches the sample. */
  light: Float32Array;
  /** How that changes as the sample moves, and as the blur grows. */
  slope: Float32Array;
  growth: Float32Array;
  /** For each sample, the share that comes from beyond the margin. */
  beyond: Float32Array;
}

/** Blurs and margins are in cells. */
const BLUR_STEP = 0.025;
const MARGIN = 0.7;

function spreadOf(blur: number): Spread {
  // A logistic curve, which is close to an edge under a Gaussian blur.
  const edge = (x: number, width = blur): number => 1 / (1 + Math.exp((-1.7 * x) / width));
  const table = (edgeAt: (x: number) => number): Float32Array =>
    Float32Array.from(
      PLACES.flatMap((x) =>
        evenly(CELLS, 0, 1).map((cell) => edgeAt(x - cell) - edgeAt(x - cell - 1)),
      ),
    );
  return {
    light: table(edge),
    slope: table((x) => (edge(x + 0.1) - edge(x - 0.1)) / 0.2),
    growth: table((x) => (edge(x, blur + BLUR_STEP) - edge(x, blur - BLUR_STEP)) / (2 * BLUR_STEP)),
    beyond: Float32Array.from(PLACES, (x) => edge(-x - MARGIN) + edge(x - CELLS - MARGIN)),
  };
}

const spreads: Spread[] = [];

export function spreadFor(blur: number): Spread {
  const steps = Math.round(blur / BLUR_STEP);
  return (spreads[steps] ??= spreadOf(steps * BLUR_STEP));
}

/** Light spreads over this many cells to each side. */
const REACH = 2;

/** Spreads each row of `cells` over its samples, and writes them as a column. */
function spreadRows(cells: Float32Array, weights: Float32Array, result: Float32Array): void {
  const width = CELLS;
  const rows = (cells.length / width) | 0;
  for (let sample = 0; sample < 2 * width; sample++) {
    const first = Math.max(0, (sample >> 1) - REACH);
    const last = Math.min(width - 1, (sample >> 1) + REACH);
    for (let row = 0; row < rows; row++) {
      let sum = 0;
      for (let cell = first; cell <= last; cell++) {
        sum += (cells[row * width + cell] as number) * (weights[sample * width + cell] as number);
      }
      result[sample * rows + row] = sum;
    }
  }
}

function tabulate(valueOf: (u: number, v: number) => number): Float32Array {
  return Float32Array.from(PLACES.flatMap((v) => PLACES.map((u) => valueOf(u, v))));
}

/** How far each sample follows each corner. */
const PULLS = CORNERS.map((corner) =>
  tabulate((u, v) => (1 - Math.abs(u - corner.u) / CELLS) * (1 - Math.abs(v - corner.v) / CELLS)),
);
const RAMP_U = tabulate((u) => u / CELLS - 0.5);
const RAMP_V = tabulate((_, v) => v / CELLS - 0.5);

/** Where each term stands in the list. The last two are four each, one for every corner. */
export const TERM = {
  paper: 0,
  pattern: 1,
  shadeU: 2,
  shadeV: 3,
  beyondU: 4,
  beyondV: 5,
  blurU: 6,
  blurV: 7,
  cornerU: 8,
  cornerV: 12,
};

const terms = Array.from({ length: TERM.cornerV + 4 }, () => new Float32Array(SAMPLES).fill(1));
const term = (index: number): Float32Array => itemAt(terms, index);
const halfDrawn = new Float32Array(SIZE * CELLS);
const slopeU = new Float32Array(SAMPLES);
const slopeV = new Float32Array(SAMPLES);

function multiply(a: Float32Array, b: Float32Array, result: Float32Array): void {
  for (let at = 0; at < SAMPLES; at++) result[at] = (a[at] as number) * (b[at] as number);
}

/** A picture of the card is close to a sum of these, each times an amount. Valid until next time. */
export function drawTerms(pattern: Float32Array, across: Spread, down: Spread): Float32Array[] {
  spreadRows(pattern, across.light, halfDrawn);
  spreadRows(halfDrawn, down.light, term(TERM.pattern));
  spreadRows(halfDrawn, down.growth, term(TERM.blurV));
  spreadRows(halfDrawn, down.slope, slopeV);
  spreadRows(pattern, across.growth, halfDrawn);
  spreadRows(halfDrawn, down.light, term(TERM.blurU));
  spreadRows(pattern, across.slope, halfDrawn);
  spreadRows(halfDrawn, down.light, slopeU);

  multiply(term(TERM.pattern), RAMP_U, term(TERM.shadeU));
  multiply(term(TERM.pattern), RAMP_V, term(TERM.shadeV));
  PULLS.forEach((pull, corner) => {
    multiply(slopeU, pull, term(TERM.cornerU + corner));
    multiply(slopeV, pull, term(TERM.cornerV + corner));
  });
  down.beyond.forEach((share, row) => {
    term(TERM.beyondU).set(across.beyond, row * SIZE);
    term(TERM.beyondV).fill(share, row * SIZE, (row + 1) * SIZE);
  });
  return terms;
}
