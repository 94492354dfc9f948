import { CELLS } from '@/domain/classes/answerCard';
import { itemAt } from '../qr/pixels/arrays';
import { turn, type Point, type Quad } from '../qr/pixels/geometry';
import { sampleAt, type Grey } from '../qr/pixels/grey';

export function quadOf(corner: (index: number) => Point): Quad {
  return [corner(0), corner(1), corner(2), corner(3)];
}

/** The same outline, starting `turns` corners later. */
export function startAt(corners: Quad, turns: number): Quad {
  return quadOf((index) => itemAt(corners, (index + turns) % 4));
}

/** A step of one cell, before the division by depth. */
interface Step extends Point {
  depth: number;
}

function stepTo(from: Point, to: Point, depth: number): Step {
  return {
    x: (to.x * depth - from.x) / CELLS,
    y: (to.y * depth - from.y) / CELLS,
    depth: (depth - 1) / CELLS,
  };
}

function between(data: Uint8Array, width: number, x: number, y: number): number {
  const index = (y | 0) * width + (x | 0);
  const right = x - (x | 0);
  const upper = (data[index] as number) * (1 - right) + (data[index + 1] as number) * right;
  const lower =
    (data[index + width] as number) * (1 - right) + (data[index + width + 1] as number) * right;
  return upper + (lower - upper) * (y - (y | 0));
}

/** A picture as seen through an outline, in perspective: `u` cells across it and `v` down. */
export class CardView {
  private readonly origin: Point;
  private readonly across: Step;
  private readonly down: Step;

  constructor(
    private readonly picture: Grey,
    [a, b, c, d]: Quad,
  ) {
    this.origin = a;
    this.across = stepTo(a, b, turn(a, c, d) / turn(b, c, d));
    this.down = stepTo(a, d, turn(a, b, c) / turn(b, c, d));
  }

  place(u: number, v: number): Point {
    const { origin, across, down } = this;
    const depth = 1 + u * across.depth + v * down.depth;
    return {
      x: (origin.x + u * across.x + v * down.x) / depth,
      y: (origin.y + u * across.y + v * down.y) / depth,
    };
  }

  /** Fills `samples` with a grid's brightness, row after row. */
  sample(us: readonly number[], vs: readonly number[], samples: Float32Array): void {
    const { data, width, height } = this.picture;
    const { origin, across, down } = this;
    const { x: stepX, y: stepY, depth: stepDepth } = across;
    let at = 0;
    // As `place` and `sampleAt` would do it, written out because a frame takes 200,000 samples.
    for (let row = 0; row < vs.length; row++) {
      const v = vs[row] as number;
      const rowX = origin.x + v * down.x;
      const rowY = origin.y + v * down.y;
      const rowDepth = 1 + v * down.depth;
      for (let column = 0; column < us.length; column++) {
        const u = us[column] as number;
        const scale = 1 / (rowDepth + u * stepDepth);
        const x = (rowX + u * stepX) * scale - 0.5;
        const y = (rowY + u * stepY) * scale - 0.5;
        const isInside = x >= 0 && y >= 0 && x < width - 1 && y < height - 1;
        samples[at++] = isInside
          ? between(data, width, x, y)
          : sampleAt(this.picture, x + 0.5, y + 0.5);
      }
    }
  }

  /** The light on an even grid over the card. A picture holds about its square root. */
  sampleLight(places: readonly number[], samples: Float32Array): void {
    this.sample(places, places, samples);
    for (let at = 0; at < samples.length; at++) samples[at] = (samples[at] as number) ** 2;
  }
}

export function evenly(count: number, first: number, step: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step);
}
