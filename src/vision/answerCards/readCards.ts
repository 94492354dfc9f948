import type { CardLetter } from '@/domain/classes/lesson';
import { itemAt } from '../qr/pixels/arrays';
import { centreOf, distance, mapQuad, sideOf, type Point, type Quad } from '../qr/pixels/geometry';
import { halve, levelFor, pixelsIn, smooth, type Grey, type Pyramid } from '../qr/pixels/grey';
import { guessCard } from './codes';
import { forEachContour } from './contours';
import { proveCard } from './fit';
import { findOutline, squareOn } from './outline';
import { letterOf } from './pose';

export interface CardRead {
  /** From 1 to 60. */
  card: number;
  /** Of the black border: the card's own top left, then clockwise. */
  corners: Quad;
  /** None if it is held between two turns, or lies too flat. */
  letter?: CardLetter;
}

/** A larger photo is searched at half its size, where the back row is still large enough. */
const MOST_PIXELS = 13_000_000;
/** Halving goes on until a card that fills the picture is small enough to be found. */
const SMALLEST_SIDE = 8;
/** A card is read in the copy where its side is from this many pixels to twice as many. */
const READING_SIDE = 28;

/**
 * Dark is up to this many grey levels above the mean around it. A far card's border is so thin and
 * grey that it needs a second try: above the mean if the room behind it is dark.
 */
const OFFSETS = [-7];
const FULL_SIZE_OFFSETS = [-7, 6];

function pyramidOf(grey: Grey): Pyramid {
  const levels: [Grey, ...Grey[]] = [grey];
  let level = grey;
  while (Math.min(level.width, level.height) >= 2 * SMALLEST_SIDE) {
    level = halve(level);
    levels.push(level);
  }
  return levels;
}

function scaled(corners: Quad, scale: number): Quad {
  return mapQuad(corners, ({ x, y }) => ({ x: x * scale, y: y * scale }));
}

function readFrom(pyramid: Pyramid, square: Quad): CardRead | undefined {
  const { picture, scale } = levelFor(pyramid, sideOf(square) / READING_SIDE);
  const outline = findOutline(picture, scaled(square, 1 / scale));
  const guess = outline && guessCard(picture, outline);
  const proven = guess && proveCard(picture, guess.card, guess.corners);
  if (!proven) return undefined;
  const corners = scaled(proven, scale);
  return { card: guess.card, corners, letter: letterOf(corners) };
}

/** Every answer card in a picture of any size. The letters are for a picture that is upright. */
export function readCards(grey: Grey): CardRead[] {
  const pyramid = pyramidOf(grey);
  const reads: CardRead[] = [];
  const middles: { centre: Point; radius: number }[] = [];

  function isRead(outline: Quad): boolean {
    const centre = centreOf(outline);
    return middles.some((middle) => distance(middle.centre, centre) < middle.radius);
  }

  function tryToRead(square: Quad): void {
    const read = isRead(square) ? undefined : readFrom(pyramid, square);
    if (!read || isRead(read.corners)) return;
    reads.push(read);
    middles.push({ centre: centreOf(read.corners), radius: 0.4 * sideOf(read.corners) });
  }

  for (let depth = pyramid.length - 3; depth >= 0; depth--) {
    const picture = itemAt(pyramid, depth);
    if (pixelsIn(picture) > MOST_PIXELS) break;
    const means = smooth(itemAt(pyramid, depth + 2));
    for (const offset of depth === 0 ? FULL_SIZE_OFFSETS : OFFSETS) {
      forEachContour(picture, means, offset, (bends) => {
        for (let index = 0; index < bends.length; index++) {
          const square = squareOn(bends, index);
          if (square) tryToRead(scaled(square, 2 ** depth));
        }
      });
    }
  }
  return reads;
}
