// Proves a guess: draws that card as the camera would have seen it, moves and blurs the drawing
// until it fits the picture best, and then looks at what is left over.

import { CELLS } from '@/domain/classes/answerCard';
import { itemAt, valueAt } from '../qr/pixels/arrays';
import { sideOf, type Quad } from '../qr/pixels/geometry';
import { clamp, type Grey } from '../qr/pixels/grey';
import { CardView, quadOf } from './cardView';
import {
  CORNERS,
  drawTerms,
  patternOf,
  PLACES,
  SIZE,
  spreadFor,
  TERM,
  type Spread,
} from './drawing';
import { leastSquares } from './leastSquares';

/** The picture's samples, and then what the drawing leaves of them. */
const rest = new Float32Array(SIZE * SIZE);

function varianceOfRest(): number {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < rest.length; at++) {
    sum += rest[at] as number;
    squares += (rest[at] as number) ** 2;
  }
  return squares - (sum * sum) / rest.length;
}

/** Takes away what the terms explain, and gives the share of the variance that is left. */
function subtract(terms: Float32Array[], amounts: Float64Array): number {
  const before = varianceOfRest();
  terms.forEach((term, index) => {
    const amount = valueAt(amounts, index);
    for (let at = 0; at < rest.length; at++)
      rest[at] = (rest[at] as number) - amount * (term[at] as number);
  });
  return varianceOfRest() / before;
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
  for (let row = 1; row < CELLS - 1; row++) {
    for (let column = 1; column < CELLS - 1; column++) {
      let lighter = 0;
      let whole = 0;
      for (let y = 2 * row - 1; y < 2 * row + 3; y++) {
        for (let x = 2 * column - 1; x < 2 * column + 3; x++) {
          const weight =
            (across.light[x * CELLS + column] as number) * (down.light[y * CELLS + row] as number);
          lighter += weight * (rest[y * SIZE + x] as number);
          whole += weight * weight * contrast;
        }
      }
      const isInk = valueAt(pattern, row * CELLS + column) < 0;
      if ((isInk ? lighter : -lighter) > WRONG * whole) count++;
    }
  }
  return count;
}

/**
 * A fit that leaves more than `hopeless` of the variance is given up. Later steps go only part of
 * the way, because a sharp picture makes them overshoot.
 */
const STEPS = [
  { hopeless: 0.45, stride: 1 },
  { hopeless: 0.3, stride: 0.7 },
  { hopeless: 0.22, stride: 0.5 },
  { hopeless: 0.18, stride: 0.4 },
  { hopeless: 0.17, stride: 0.3 },
];
/** A fit has settled once no corner moves this far. Moves and blurs are in cells. */
const SETTLED = 0.25;
const LONGEST_MOVE = 0.8;
const MOST_BLUR_CHANGE = 0.2;
const SHARPEST = 0.2;
const MOST_BLURRED = 0.9;
/** The first guess at the blur, in pixels. */
const USUAL_BLUR = 1.4;

/**
 * Doubt is the share of the variance that is left, and more for blur, under which anything fits
 * better, and for each wrong cell. The likest of 54,000 false markers had 0.16.
 */
const MOST_DOUBT = 0.12;
const DOUBT_OF_BLUR = 0.14;
const DOUBT_OF_WRONG_CELL = 0.04;

/** The card's exact corners, if it is beyond doubt that it stands near `start`. */
export function proveCard(picture: Grey, card: number, start: Quad): Quad | undefined {
  const pattern = patternOf(card);
  let corners = start;
  let blurU = clamp((USUAL_BLUR * CELLS) / sideOf(start), 0.25, 0.5);
  let blurV = blurU;
  for (const { hopeless, stride } of STEPS) {
    const view = new CardView(picture, corners);
    view.sampleLight(PLACES, rest);
    const across = spreadFor(blurU);
    const down = spreadFor(blurV);
    const terms = drawTerms(pattern, across, down);
    const amounts = leastSquares(terms, rest);
    const contrast = valueAt(amounts, TERM.pattern);
    const misfit = subtract(terms, amounts);
    if (!(contrast > 0 && misfit < hopeless)) return undefined;

    const change = (term: number, most: number): number =>
      stride * clamp(valueAt(amounts, term) / contrast, -most, most);
    blurU = clamp(blurU + change(TERM.blurU, MOST_BLUR_CHANGE), SHARPEST, MOST_BLURRED);
    blurV = clamp(blurV + change(TERM.blurV, MOST_BLUR_CHANGE), SHARPEST, MOST_BLURRED);
    let farthest = 0;
    corners = quadOf((index) => {
      const { u, v } = itemAt(CORNERS, index);
      const moveU = change(TERM.cornerU + index, LONGEST_MOVE);
      const moveV = change(TERM.cornerV + index, LONGEST_MOVE);
      farthest = Math.max(farthest, Math.hypot(moveU, moveV));
      return view.place(u - moveU, v - moveV);
    });
    if (farthest >= SETTLED) continue;

    const wrongCells = countWrongCells(pattern, across, down, contrast);
    const doubt = misfit + DOUBT_OF_BLUR * blurU * blurV + DOUBT_OF_WRONG_CELL * wrongCells;
    return doubt <= MOST_DOUBT ? corners : undefined;
  }
  return undefined;
}
