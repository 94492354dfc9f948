import { clip, cross, grown, overlap, segmentsOf, type Segment } from './plane';
import type { Spot, Wish } from './spots';
import type { Stroke } from './strokes';

export interface Placing {
  spots: Spot[];
  /** Each label's cost, in the order in which they were placed. */
  costs: number[];
}

/** The cost of a label that found no clear spot. */
const COLLISION = 1000;
const CROSSING = 12;
const CLEAR_OF_STROKES = 2.5;
const CLEAR_OF_LABELS = 5;
const ORDERS_TO_TRY = 4;

function collides(spot: Spot, ink: Segment[], placed: Spot[]): boolean {
  const hits = (lines: Segment[] = [], label: Spot): boolean => {
    const box = grown(label, CLEAR_OF_STROKES);
    return lines.some((line) => clip(line, box));
  };
  const meets = (other: Spot): boolean =>
    overlap(grown(spot, CLEAR_OF_LABELS), other) ||
    hits(other.lines, spot) ||
    hits(spot.lines, other);
  return placed.some(meets) || hits(ink, spot) || hits(spot.lines, spot);
}

/** The cheapest clear spot, with what its lines cross added to its cost. */
function bestSpot({ spots }: Wish, ink: Segment[], placed: Spot[]): Spot | undefined {
  const crossable = [...ink, ...placed.flatMap(({ lines = [] }) => lines)];
  let best: Spot | undefined;
  for (const spot of spots) {
    if (best && spot.cost >= best.cost) break;
    if (collides(spot, ink, placed)) continue;
    const crossed = crossable.filter((other) => spot.lines?.some((line) => cross(line, other)));
    const cost = spot.cost + CROSSING * crossed.length;
    if (!best || cost < best.cost) best = { ...spot, cost };
  }
  return best;
}

function placeInOrder(wishes: Wish[], ink: Segment[]): Placing {
  const placing: Placing = { spots: [], costs: [] };
  for (const wish of wishes) {
    const clear = bestSpot(wish, ink, placing.spots);
    const spot = clear ?? (wish.isOptional ? undefined : wish.spots[0]);
    if (spot) placing.spots.push(spot);
    placing.costs.push(clear?.cost ?? (wish.isOptional ? CROSSING : COLLISION));
  }
  return placing;
}

function totalOf({ costs }: Placing): number {
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** Each label takes the best spot that is left. Then the worst placed goes first, and so again. */
export function placeLabels(wishes: Wish[], strokes: Stroke[]): Placing {
  const ink = strokes
    .filter(({ kind }) => !['grid', 'tint', 'shade', 'wedge'].includes(kind))
    .flatMap(({ points }) => segmentsOf(points));
  const order = wishes.map((wish) => ({
    ...wish,
    spots: [...wish.spots].sort((a, b) => a.cost - b.cost),
  }));

  let latest = placeInOrder(order, ink);
  let best = latest;
  for (let tried = 1; tried < ORDERS_TO_TRY; tried++) {
    const losses = latest.costs.map((cost, index) => cost - (order[index]?.spots[0]?.cost ?? 0));
    const worst = Math.max(...losses);
    if (worst < CROSSING) break;
    order.unshift(...order.splice(losses.indexOf(worst), 1));
    latest = placeInOrder(order, ink);
    if (totalOf(latest) < totalOf(best)) best = latest;
  }
  return best;
}
