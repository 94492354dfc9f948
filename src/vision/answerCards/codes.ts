import { CELLS, cellsOf } from '@/domain/classes/answerCard';
import { MOST_PUPILS } from '@/domain/classes/section';
import { byteAt, itemAt, valueAt } from '../qr/pixels/arrays';
import type { Quad } from '../qr/pixels/geometry';
import type { Grey } from '../qr/pixels/grey';
import { CardView, evenly, startAt } from './cardView';

export interface Guess {
  card: number;
  /** From the card's own top left, clockwise. */
  corners: Quad;
}

const INNER = CELLS - 2;
const COUNT = INNER * INNER;

function turnClockwise(cells: boolean[]): boolean[] {
  return cells.map((_, index) =>
    itemAt(cells, (CELLS - 1 - (index % CELLS)) * CELLS + Math.floor(index / CELLS)),
  );
}

/** Every card in every turn, with each inner row as a number whose lowest bit is on the left. */
const CODES = Array.from({ length: 4 * MOST_PUPILS }, (_, index) => {
  const card = (index >> 2) + 1;
  const turns = index % 4;
  let cells = cellsOf(card);
  for (let done = 0; done < turns; done++) cells = turnClockwise(cells);
  const rows = Uint8Array.from({ length: INNER }, (_, row) => {
    const inner = cells.slice((row + 1) * CELLS + 1, (row + 2) * CELLS - 1);
    return inner.reduce((bits, isWhite, column) => bits | (Number(isWhite) << column), 0);
  });
  const whites = cells.filter(Boolean).length;
  return { card, turns, rows, spread: Math.sqrt((whites * (COUNT - whites)) / COUNT) };
});

/** The share of its neighbours that is taken from each cell, to undo some blur. */
const SHARPENING = 0.12;

const seen = new Float32Array(CELLS * CELLS);
const inner = new Float32Array(COUNT);
/** For each row, the sum of every choice of its cells, so that a code is scored in six steps. */
const sums = new Float32Array(INNER << INNER);

const CENTRES = evenly(CELLS, 0.5, 1);

/** Fills `sums` from the cells, less their mean. Gives the root of their summed squares. */
function sumCells(view: CardView): number {
  view.sampleLight(CENTRES, seen);
  let mean = 0;
  for (let index = 0; index < COUNT; index++) {
    const at = (Math.floor(index / INNER) + 1) * CELLS + (index % INNER) + 1;
    const beside = valueAt(seen, at - 1) + valueAt(seen, at + 1);
    const aboveAndBelow = valueAt(seen, at - CELLS) + valueAt(seen, at + CELLS);
    inner[index] = valueAt(seen, at) - SHARPENING * (beside + aboveAndBelow);
    mean += valueAt(inner, index) / COUNT;
  }
  let squares = 0;
  for (let index = 0; index < COUNT; index++) {
    const value = valueAt(inner, index) - mean;
    squares += value * value;
    const start = Math.floor(index / INNER) << INNER;
    const bit = 1 << (index % INNER);
    for (let bits = 0; bits < bit; bits++)
      sums[start + bit + bits] = (sums[start + bits] as number) + value;
  }
  return Math.sqrt(squares);
}

/** A code whose correlation with the cells is less than this is not worth proving. */
const LEAST_LIKENESS = 0.57;

/** The card and turn that the cells within an outline are most like. */
export function guessCard(picture: Grey, corners: Quad): Guess | undefined {
  let highest = LEAST_LIKENESS * sumCells(new CardView(picture, corners));
  let best: (typeof CODES)[number] | undefined;
  for (const code of CODES) {
    let sum = 0;
    for (let row = 0; row < INNER; row++)
      sum += sums[(row << INNER) + byteAt(code.rows, row)] as number;
    if (sum > highest * code.spread) {
      highest = sum / code.spread;
      best = code;
    }
  }
  return best && { card: best.card, corners: startAt(corners, best.turns) };
}
