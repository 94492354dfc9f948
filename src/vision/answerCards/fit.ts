// Proves a guess: draws that card as the camera would have seen it, moves and blurs the drawing
// until it fits the picture best, and then looks at what is left over.

import { CELLS, cellsOf } from '@/domain/classes/answerCard';
import { MOST_PUPILS } from '@/domain/classes/section';
import { addAt, itemAt, valueAt } from '../qr/pixels/arrays';
import type { Quad } from '../qr/pixels/geometry';
import { clamp, type Grey } from '../qr/pixels/grey';
import { leastSquares } from './leastSquares';
import { Perspective, quadOf } from './outline';

export interface Fit {
  corners: Quad;
  /** The share of the pattern's variance that the drawing does not explain. */
  misfit: number;
  /** The cells that look more like the other colour. */
  wrongCells: number;
  blur: number[];
}

/** Samples along a side: two to a cell. */
const SIZE = 2 * CELLS;
const SAMPLES = SIZE * SIZE;
const placeOf = (sample: number): number => (sample + 0.5) / 2;

const PATTERNS = Array.from({ length: MOST_PUPILS }, (_, index) =>
  Float32Array.from(cellsOf(index + 1), Number),
);

/** How much of each cell's light reaches each sample along a line, and how that changes. */
interface Spread {
  light: Float32Array;
  /** As the sample moves. */
  slope: Float32Array;
  /** As the blur grows. */
  bend: Float32Array;
  /** The light from the margin. */
  margin: Float32Array;
}

/** Blurs are in steps of this share of a cell. */
const BLUR_STEP = 0.025;
const SHARPEST = 0.15;
const MOST_BLURRED = 0.9;
const MARGIN = 0.7;

function spreadOf(blur: number): Spread {
  // A logistic curve, which is close to an edge under a Gaussian blur.
  const edge = (x: number, width = blur): number => 1 / (1 + Math.exp((-1.7 * x) / width));
  const table = (valueOf: (x: number) => number): Float32Array =>
    Float32Array.from({ length: SIZE * CELLS }, (_, index) => {
      const x = placeOf(Math.floor(index / CELLS)) - (index % CELLS);
      return valueOf(x) - valueOf(x - 1);
    });
  const outside = (x: number): number => edge(x + MARGIN) - edge(x);
  return {
    light: table(edge),
    slope: table((x) => (edge(x + 0.1) - edge(x - 0.1)) / 0.2),
    bend: table((x) => (edge(x, blur + BLUR_STEP) - edge(x, blur - BLUR_STEP)) / (2 * BLUR_STEP)),
    margin: Float32Array.from(
      { length: SIZE },
      (_, at) => outside(placeOf(at)) + outside(CELLS - placeOf(at)),
    ),
  };
}

const spreads: Spread[] = [];

function spreadFor(blur: number): Spread {
  const steps = Math.round(blur / BLUR_STEP);
  return (spreads[steps] ??= spreadOf(steps * BLUR_STEP));
}

const halfDrawn = new Float32Array(SIZE * CELLS);

/** Spreads each row of `cells` over its samples, and writes them as a column. */
function spreadRows(cells: Float32Array, weights: Float32Array, result: Float32Array): void {
  const rows = cells.length / CELLS;
  for (let row = 0; row < rows; row++) {
    for (let sample = 0; sample < SIZE; sample++) {
      const last = Math.min(CELLS - 2, (sample >> 1) + 2);
      let sum = 0;
      for (let cell = Math.max(1, (sample >> 1) - 2); cell <= last; cell++) {
        sum += (cells[row * CELLS + cell] as number) * (weights[sample * CELLS + cell] as number);
      }
      result[sample * rows + row] = sum;
    }
  }
}

function draw(
  pattern: Float32Array,
  across: Float32Array,
  down: Float32Array,
  result: Float32Array,
): void {
  spreadRows(pattern, across, halfDrawn);
  spreadRows(halfDrawn, down, result);
}

/** The picture is explained as a sum of these, each times an amount. */
const TERM = {
  ink: 0,
  pattern: 1,
  shadeU: 2,
  shadeV: 3,
  marginU: 4,
  marginV: 5,
  blurU: 6,
  blurV: 7,
  cornersU: 8,
  cornersV: 12,
};
const terms = Array.from({ length: 16 }, () => new Float32Array(SAMPLES).fill(1));
const term = (index: number): Float32Array => itemAt(terms, index);
const slopeU = new Float32Array(SAMPLES);
const slopeV = new Float32Array(SAMPLES);
const seen = new Float32Array(SAMPLES);

const CORNERS = [
  { u: 0, v: 0 },
  { u: CELLS, v: 0 },
  { u: CELLS, v: CELLS },
  { u: 0, v: CELLS },
];

function tabulate(valueOf: (u: number, v: number) => number): Float32Array {
  return Float32Array.from({ length: SAMPLES }, (_, at) =>
    valueOf(placeOf(at % SIZE), placeOf(Math.floor(at / SIZE))),
  );
}

/** How far each sample follows each corner. */
const PULLS = CORNERS.map((corner) =>
  tabulate((u, v) => (1 - Math.abs(u - corner.u) / CELLS) * (1 - Math.abs(v - corner.v) / CELLS)),
);
const RAMP_U = tabulate((u) => u / CELLS - 0.5);
const RAMP_V = tabulate((_, v) => v / CELLS - 0.5);

function multiply(a: Float32Array, b: Float32Array, result: Float32Array): void {
  for (let at = 0; at < SAMPLES; at++) result[at] = (a[at] as number) * (b[at] as number);
}

function drawTerms(pattern: Float32Array, across: Spread, down: Spread): void {
  draw(pattern, across.light, down.light, term(TERM.pattern));
  draw(pattern, across.bend, down.light, term(TERM.blurU));
  draw(pattern, across.light, down.bend, term(TERM.blurV));
  draw(pattern, across.slope, down.light, slopeU);
  draw(pattern, across.light, down.slope, slopeV);
  multiply(term(TERM.pattern), RAMP_U, term(TERM.shadeU));
  multiply(term(TERM.pattern), RAMP_V, term(TERM.shadeV));
  PULLS.forEach((pull, corner) => {
    multiply(slopeU, pull, term(TERM.cornersU + corner));
    multiply(slopeV, pull, term(TERM.cornersV + corner));
  });
  for (let row = 0; row < SIZE; row++) {
    term(TERM.marginU).set(across.margin, row * SIZE);
    term(TERM.marginV).fill(valueAt(down.margin, row), row * SIZE, (row + 1) * SIZE);
  }
}

/** Takes from `seen` what the terms explain. Gives the share of the variance that is left. */
function subtract(amounts: Float64Array): number {
  const before = varianceOf(seen);
  terms.forEach((values, index) => {
    const amount = valueAt(amounts, index);
    for (let at = 0; at < SAMPLES; at++)
      seen[at] = (seen[at] as number) - amount * (values[at] as number);
  });
  return varianceOf(seen) / before;
}

function varianceOf(values: Float32Array): number {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < SAMPLES; at++) {
    sum += values[at] as number;
    squares += (values[at] as number) ** 2;
  }
  return squares - (sum * sum) / SAMPLES;
}

/** A cell is wrong if what is left over takes it this far towards the other colour. */
const WRONG = 0.35;

function countWrongCells(
  pattern: Float32Array,
  across: Spread,
  down: Spread,
  contrast: number,
): number {
  let count = 0;
  pattern.forEach((white, cell) => {
    const column = cell % CELLS;
    const row = Math.floor(cell / CELLS);
    let left = 0;
    let whole = 0;
    for (let y = Math.max(0, 2 * row - 1); y < Math.min(SIZE, 2 * row + 3); y++) {
      for (let x = Math.max(0, 2 * column - 1); x < Math.min(SIZE, 2 * column + 3); x++) {
        const weight =
          valueAt(across.light, x * CELLS + column) * valueAt(down.light, y * CELLS + row);
        left += weight * valueAt(seen, y * SIZE + x);
        whole += weight * weight * contrast;
      }
    }
    const isInner = Math.min(row, column) > 0 && Math.max(row, column) < CELLS - 1;
    if (isInner && (white ? -left : left) > WRONG * whole) count++;
  });
  return count;
}

/** After each step, a fit that is still worse than this is given up. */
const HOPELESS = [0.45, 0.3, 0.22, 0.18, 0.18];
/** A fit has settled once no corner moves by this share of a cell. */
const SETTLED = 0.15;

export function fitCard(picture: Grey, card: number, start: Quad): Fit | undefined {
  const pattern = itemAt(PATTERNS, card - 1);
  let corners = start;
  let blurU = 0.4;
  let blurV = 0.35;
  for (const hopeless of HOPELESS) {
    const view = new Perspective(corners);
    // Squared, because blur mixes light, and a picture holds about its square root.
    for (let at = 0; at < SAMPLES; at++)
      seen[at] = view.sample(picture, placeOf(at % SIZE), placeOf(Math.floor(at / SIZE))) ** 2;
    const across = spreadFor(blurU);
    const down = spreadFor(blurV);
    drawTerms(pattern, across, down);
    const amounts = leastSquares(terms, seen);
    const contrast = valueAt(amounts, TERM.pattern);
    const misfit = subtract(amounts);
    if (!(contrast > 0 && misfit < hopeless)) return undefined;

    const change = (index: number, most: number): number =>
      clamp(valueAt(amounts, index) / contrast, -most, most);
    blurU = clamp(blurU + change(TERM.blurU, 0.2), SHARPEST, MOST_BLURRED);
    blurV = clamp(blurV + change(TERM.blurV, 0.2), SHARPEST, MOST_BLURRED);
    const moves = CORNERS.map((_, index) => ({
      u: change(TERM.cornersU + index, 0.8),
      v: change(TERM.cornersV + index, 0.8),
    }));
    corners = quadOf((index) => {
      const { u, v } = itemAt(CORNERS, index);
      return view.place(u - itemAt(moves, index).u, v - itemAt(moves, index).v);
    });
    if (moves.every(({ u, v }) => Math.hypot(u, v) < SETTLED) || hopeless === 0) {
      return {
        corners,
        misfit,
        wrongCells: countWrongCells(pattern, across, down, contrast),
        blur: [blurU, blurV],
      };
    }
  }
  return undefined;
}
