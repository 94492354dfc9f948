// A thumb often joins a card's border to the dark behind it, so a card is not looked for as a whole
// shape. One clear side with its two corners is enough, and the other sides are searched from it.

import { CELLS } from '@/domain/classes/answerCard';
import { itemAt } from '../qr/pixels/arrays';
import { distance, turn, type Point, type Quad } from '../qr/pixels/geometry';
import { mix, type Grey } from '../qr/pixels/grey';
import { CardView, evenly, quadOf, startAt } from './cardView';
import type { Bend } from './contours';

/** A side, in pixels. A larger card is found in a smaller copy of the picture. */
const SHORTEST_SIDE = 10;
const LONGEST_SIDE = 64;
/** The arms that leave a side must run for this share of it, at an angle with at least this sine. */
const SHORTEST_ARM = 0.35;
const LEAST_SINE = 0.7;

/** A longer arm shows its direction better, so it counts for more. `depth` is from the side. */
function weightOfArm(from: Point, to: Point, depth: number): number {
  const length = distance(from, to);
  return depth > LEAST_SINE * length ? length : 0;
}

/** A square on the side from bend `index` to the next, leaning as the contour does beyond them. */
export function squareOn(bends: Bend[], index: number): Quad | undefined {
  const a = itemAt(bends, index);
  const b = itemAt(bends, (index + 1) % bends.length);
  if (!a.isConvex || !b.isConvex) return undefined;
  const side = distance(a, b);
  if (side < SHORTEST_SIDE || side > LONGEST_SIDE) return undefined;

  const before = itemAt(bends, (index + bends.length - 1) % bends.length);
  const after = itemAt(bends, (index + 2) % bends.length);
  const left = weightOfArm(a, before, turn(a, b, before) / side);
  const right = weightOfArm(b, after, turn(a, b, after) / side);
  const downX = (before.x - a.x) * left + (after.x - b.x) * right;
  const downY = (before.y - a.y) * left + (after.y - b.y) * right;
  const weight = Math.sqrt(downX ** 2 + downY ** 2);
  if (weight < (SHORTEST_ARM * side) ** 2) return undefined;
  const x = (downX * side) / weight;
  const y = (downY * side) / weight;
  return [
    { x: a.x, y: a.y },
    { x: b.x, y: b.y },
    { x: b.x + x, y: b.y + y },
    { x: a.x + x, y: a.y + y },
  ];
}

/** Edges are looked for at these places along a side, in cells. */
const PLACES = evenly(6, 1, 1.2);
const COUNT = PLACES.length;
/** The least step between border and margin, in grey levels. */
const FAINTEST_EDGE = 5;

const samples = new Float32Array(COUNT * 18);
const sampleAt = (index: number): number => samples[index] as number;

function meanOfRows(first: number, rows: number): number {
  let sum = 0;
  for (let at = first * COUNT; at < (first + rows) * COUNT; at++) sum += sampleAt(at);
  return sum / (rows * COUNT);
}

const TOP_ROWS = evenly(6, -0.5, 1);

/** Whether there is a light margin, a dark border, and then something lighter. Most clutter fails. */
function startsLikeCard(view: CardView): boolean {
  view.sample(PLACES, TOP_ROWS, samples);
  const border = meanOfRows(1, 1);
  const contrast = meanOfRows(0, 1) - border;
  return contrast > FAINTEST_EDGE && meanOfRows(2, 4) - border > 0.1 * contrast;
}

/** A card that is turned aside may be from 5 to 12½ of its top side's cells deep. */
const BOTTOM_ROWS = evenly(18, 4.5, 0.5);

/** How many cells down a row is dark all along, with a light one below it. */
function findDepth(view: CardView): number | undefined {
  view.sample(PLACES, BOTTOM_ROWS, samples);
  let best: number | undefined;
  let most = FAINTEST_EDGE;
  for (let row = 1; row < BOTTOM_ROWS.length - 1; row++) {
    let least = Infinity;
    let sum = 0;
    for (let at = row * COUNT; at < (row + 1) * COUNT; at++) {
      const step = sampleAt(at + COUNT) - sampleAt(at - COUNT);
      least = Math.min(least, step);
      sum += step;
    }
    const depth = itemAt(BOTTOM_ROWS, row);
    const squareness = Math.sqrt(Math.min(depth / CELLS, CELLS / depth));
    const score = (squareness * (sum / COUNT + least)) / 2;
    if (score <= most) continue;
    most = score;
    best = depth;
  }
  return best;
}

const EDGE_ROWS = evenly(11, -1, 1 / 3);
const MOST_SLANT = 4;

/** The straight lines that an edge may follow, from a row at the first place to one at the last. */
const LINES = evenly(EDGE_ROWS.length - 2, 1, 1)
  .flatMap((start, _, rows) => rows.map((end) => ({ start, end })))
  .filter(({ start, end }) => Math.abs(end - start) <= MOST_SLANT);

/** The sample at which each line crosses each place. */
const CROSSINGS = Uint8Array.from(
  LINES.flatMap(({ start, end }) =>
    PLACES.map((_, place) => Math.round(mix(start, end, place / (COUNT - 1))) * COUNT + place),
  ),
);

type Edge = readonly [Point, Point];

/** The line near the top side with the most light just outside it, and the least just inside. */
function findEdge(view: CardView): Edge | undefined {
  view.sample(PLACES, EDGE_ROWS, samples);
  let best: (typeof LINES)[number] | undefined;
  let most = FAINTEST_EDGE * COUNT;
  for (let line = 0; line < LINES.length; line++) {
    let contrast = 0;
    for (let place = 0; place < COUNT; place++) {
      const at = CROSSINGS[line * COUNT + place] as number;
      contrast += sampleAt(at - COUNT) - sampleAt(at + COUNT);
    }
    if (contrast <= most) continue;
    most = contrast;
    best = LINES[line];
  }
  if (!best) return undefined;
  return [
    view.place(1, itemAt(EDGE_ROWS, best.start)),
    view.place(CELLS - 1, itemAt(EDGE_ROWS, best.end)),
  ];
}

function crossing([a, b]: Edge, [c, d]: Edge): Point {
  const share = turn(a, c, d) / (turn(a, c, d) - turn(b, c, d));
  return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) };
}

/** The outline of a dark border in a light margin, if `square` stands on one of its sides. */
export function findOutline(picture: Grey, square: Quad): Quad | undefined {
  const view = new CardView(picture, square);
  const depth = startsLikeCard(view) ? findDepth(view) : undefined;
  if (!depth) return undefined;

  const rough: Quad = [square[0], square[1], view.place(CELLS, depth), view.place(0, depth)];
  const edges: Edge[] = [];
  for (let side = 0; side < 4; side++) {
    const edge = findEdge(new CardView(picture, startAt(rough, side)));
    if (!edge) return undefined;
    edges.push(edge);
  }
  return quadOf((side) => crossing(itemAt(edges, (side + 3) % 4), itemAt(edges, side)));
}
