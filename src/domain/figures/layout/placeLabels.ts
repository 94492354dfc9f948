import { clip, cross, grown, overlap, segmentsOf, type Segment } from './plane';
import { LEADER_COST, type Spot, type Wish } from './spots';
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
function bestSpot(spots: Spot[], ink: Segment[], placed: Spot[]): Spot | undefined {
  const crossable = [...ink, ...placed.flatMap(({ lines = [] }) => lines)];
  let best: Spot | undefined;
  for (const spot of [...spots].sort((a, b) => a.cost - b.cost)) {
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
  for (const { spots, leaders, isOptional } of wishes) {
    const close = bestSpot(spots, ink, placing.spots);
    const all = leaders && !(close && close.cost < LEADER_COST) ? [...spots, ...leaders()] : spots;
    const clear = all === spots ? close : bestSpot(all, ink, placing.spots);
    const spot = clear ?? (isOptional ? undefined : all[0]);
    if (spot) placing.spots.push(spot);
    placing.costs.push(clear?.cost ?? (isOptional ? CROSSING : COLLISION));
  }
  return placing;
}

function leastCostOf(wish: Wish | undefined): number {
  return Math.min(LEADER_COST, ...(wish?.spots ?? []).map(({ cost }) => cost));
}

function totalOf({ costs }: Placing): number {
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** Each label takes the best spot that is left. Then the worst placed goes first, and so again. */
export function placeLabels(wishes: Wish[], strokes: Stroke[]): Placing {
  const ink = strokes
    .filter(({ kind }) => !['grid', 'tint', 'shade', 'wedge'].includes(kind))
    .flatMap(({ points }) => segmentsOf(points));
  const order = [...wishes];

  let latest = placeInOrder(order, ink);
  let best = latest;
  for (let tried = 1; tried < ORDERS_TO_TRY; tried++) {
    const losses = latest.costs.map((cost, index) => cost - leastCostOf(order[index]));
    const worst = Math.max(...losses);
    if (worst < CROSSING) break;
    order.unshift(...order.splice(losses.indexOf(worst), 1));
    latest = placeInOrder(order, ink);
    if (totalOf(latest) < totalOf(best)) best = latest;
  }
  return best;
}
