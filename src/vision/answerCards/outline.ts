import { CELLS } from '@/domain/classes/answerCard';
import { itemAt, valueAt } from '../qr/pixels/arrays';
import { turn, type Point, type Quad } from '../qr/pixels/geometry';
import { mix, sampleAt, type Grey } from '../qr/pixels/grey';
import type { Blob } from './blobs';

/** Takes a place on a card, in cells from its top left, to the picture. */
export class Perspective {
  private readonly x: number;
  private readonly y: number;
  private readonly across: { x: number; y: number; depth: number };
  private readonly down: { x: number; y: number; depth: number };

  constructor([a, b, c, d]: Quad) {
    const area = turn(b, c, d);
    const depthB = turn(a, c, d) / area;
    const depthD = turn(a, b, c) / area;
    const towards = (corner: Point, depth: number): Perspective['across'] => ({
      x: (corner.x * depth - a.x) / CELLS,
      y: (corner.y * depth - a.y) / CELLS,
      depth: (depth - 1) / CELLS,
    });
    this.x = a.x;
    this.y = a.y;
    this.across = towards(b, depthB);
    this.down = towards(d, depthD);
  }

  place(u: number, v: number): Point {
    const { x, y, across, down } = this;
    const scale = 1 / (1 + u * across.depth + v * down.depth);
    return {
      x: (x + u * across.x + v * down.x) * scale,
      y: (y + u * across.y + v * down.y) * scale,
    };
  }

  sample(picture: Grey, u: number, v: number): number {
    const { x, y } = this.place(u, v);
    return sampleAt(picture, x, y);
  }
}

export function quadOf(corner: (index: number) => Point): Quad {
  return [corner(0), corner(1), corner(2), corner(3)];
}

/** The same outline, starting `turns` corners later. */
export function startAt(corners: Quad, turns: number): Quad {
  return quadOf((index) => itemAt(corners, (index + turns) % 4));
}

/** The corners of the convex hull, clockwise. */
function hullOf({ top, lefts, rights }: Blob): Point[] {
  const hull: Point[] = [];
  function add(point: Point): void {
    while (
      hull.length > 1 &&
      turn(itemAt(hull, hull.length - 2), itemAt(hull, hull.length - 1), point) <= 0
    )
      hull.pop();
    hull.push(point);
  }
  const last = lefts.length - 1;
  add({ x: itemAt(lefts, 0), y: top });
  for (let row = 0; row <= last; row++) add({ x: itemAt(rights, row), y: top + row + row / last });
  for (let row = last; row >= 0; row--) add({ x: itemAt(lefts, row), y: top + row + row / last });
  return hull.slice(0, -1);
}

/** Where the line from `a` through `b` meets that from `d` through `c`, if ahead of both. */
function meeting(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (slant <= 0) return undefined;
  const share = turn(a, c, d) / slant;
  return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) };
}

/**
 * Four sides around a blob. It drops the side that adds least when its neighbours are extended,
 * until four are left, so a corner that is blurred or under a thumb is restored.
 */
export function enclose(blob: Blob): Quad | undefined {
  const hull = hullOf(blob);
  const at = (index: number): Point => itemAt(hull, index % hull.length);
  while (hull.length > 4) {
    let best: { index: number; corner: Point } | undefined;
    let least = Infinity;
    for (let index = 1; index <= hull.length; index++) {
      const corner = meeting(at(index - 1), at(index), at(index + 1), at(index + 2));
      if (!corner) continue;
      const added = turn(at(index), corner, at(index + 1));
      if (added >= least) continue;
      least = added;
      best = { index, corner };
    }
    if (!best) return undefined;
    hull[best.index % hull.length] = best.corner;
    hull.splice((best.index + 1) % hull.length, 1);
  }
  return hull.length === 4 ? quadOf(at) : undefined;
}

/** A side is searched at these places along it, in steps of `STEP` cells across it. */
const PLACES = [1, 2.2, 3.4, 4.6, 5.8, 7];
const STEP = 1 / 3;
const DEPTHS = 11;
const OUTERMOST = -1;
const profile = new Float32Array(PLACES.length * DEPTHS);

/** The straight line near the top side with the most light just outside it and the least inside. */
function findEdge(picture: Grey, corners: Quad): { from: Point; to: Point; contrast: number } {
  const view = new Perspective(corners);
  PLACES.forEach((u, place) => {
    for (let depth = 0; depth < DEPTHS; depth++) {
      profile[place * DEPTHS + depth] = view.sample(picture, u, OUTERMOST + depth * STEP);
    }
  });
  let best = { start: 0, end: 0, contrast: -Infinity };
  for (let start = 1; start < DEPTHS - 1; start++) {
    for (let end = Math.max(1, start - 4); end < Math.min(DEPTHS - 1, start + 5); end++) {
      let contrast = 0;
      for (let place = 0; place < PLACES.length; place++) {
        const depth =
          place * DEPTHS + ((start + ((end - start) * place) / (PLACES.length - 1) + 0.5) | 0);
        contrast += valueAt(profile, depth - 1) - valueAt(profile, depth + 1);
      }
      if (contrast > best.contrast) best = { start, end, contrast };
    }
  }
  return {
    from: view.place(1, OUTERMOST + best.start * STEP),
    to: view.place(CELLS - 1, OUTERMOST + best.end * STEP),
    contrast: best.contrast / PLACES.length,
  };
}

const FAINTEST_EDGE = 6;

/** Moves each side onto the edge between border and margin. Nothing, if a side has no such edge. */
export function snapToEdges(picture: Grey, corners: Quad): Quad | undefined {
  const edges: { from: Point; to: Point }[] = [];
  for (let side = 0; side < 4; side++) {
    const edge = findEdge(picture, startAt(corners, side));
    if (edge.contrast < FAINTEST_EDGE) return undefined;
    edges.push(edge);
  }
  const snapped = edges.map(({ from, to }, side) => {
    const before = itemAt(edges, (side + 3) % 4);
    return meeting(before.from, before.to, from, to);
  });
  return snapped.every((corner) => corner !== undefined)
    ? quadOf((index) => itemAt(snapped, index))
    : undefined;
}
