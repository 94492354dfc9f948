import type { CardLetter } from '@/domain/classes/lesson';
import { centreOf, contains, mapQuad, sideOf, type Quad } from '../qr/pixels/geometry';
import { buildPyramid, levelFor, levelsOf, type Grey, type Pyramid } from '../qr/pixels/grey';
import { findBlobs, localMeans } from './blobs';
import { guessCard } from './codes';
import { fitCard } from './fit';
import { enclose, snapToEdges } from './outline';
import { letterOf } from './pose';

export interface CardRead {
  /** From 1 to 60. */
  card: number;
  /** Of the black border: the card's own top left, then clockwise. */
  corners: Quad;
  /** None if it is held between two turns, or lies too flat. */
  letter?: CardLetter;
}

export const T = {
  shares: [0.95, 0.82],
  reach: 3,
  like: 0.6,
  misfit: 0.12,
  wrong: 1,
  n: [0, 0, 0, 0] as [number, number, number, number],
};

function scaled(corners: Quad, scale: number): Quad {
  return mapQuad(corners, ({ x, y }) => ({ x: x * scale, y: y * scale }));
}

function readOutline(pyramid: Pyramid, rough: Quad): CardRead | undefined {
  const { picture, scale } = levelFor(pyramid, sideOf(rough) / 28);
  T.n[0]++;
  const outline = snapToEdges(picture, scaled(rough, 1 / scale));
  if (!outline) return undefined;
  T.n[1]++;
  const guess = guessCard(picture, outline);
  if (guess.likeness < T.like) return undefined;
  T.n[2]++;
  const fit = fitCard(picture, guess.card, guess.corners);
  if (!fit || fit.misfit > T.misfit || fit.wrongCells > T.wrong) return undefined;
  T.n[3]++;
  const corners = scaled(fit.corners, scale);
  return Object.assign(
    { card: guess.card, corners, letter: letterOf(corners) },
    { fit, like: guess.likeness },
  );
}

/** Every answer card in a picture of any size. */
export function readCards(grey: Grey): CardRead[] {
  const pyramid = buildPyramid(grey);
  const reads: CardRead[] = [];
  for (const { picture, scale } of levelsOf(pyramid).reverse()) {
    const means = localMeans(picture, T.reach);
    for (const share of T.shares) {
      for (const blob of findBlobs(picture, means, share)) {
        const outline = enclose(blob);
        if (!outline) continue;
        const rough = scaled(outline, scale);
        const centre = centreOf(rough);
        if (reads.some(({ corners }) => contains(corners, centre))) continue;
        const read = readOutline(pyramid, rough);
        if (read) reads.push(read);
      }
    }
  }
  return reads;
}
