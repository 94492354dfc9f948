import { CELLS } from '@/domain/classes/answerCard';
import { byteAt, itemAt } from '../qr/pixels/arrays';
import { turn, type Point, type Quad } from '../qr/pixels/geometry';
import { clamp, mix, type Grey } from '../qr/pixels/grey';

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
    let at = 0;
    for (const v of vs) {
      for (const u of us) {
        // As `place` and `sampleAt` would do it, but with no object for each sample.
        const scale = 1 / (1 + u * across.depth + v * down.depth);
        const x = clamp((origin.x + u * across.x + v * down.x) * scale - 0.5, 0, width - 1.001);
        const y = clamp((origin.y + u * across.y + v * down.y) * scale - 0.5, 0, height - 1.001);
        const index = (y | 0) * width + (x | 0);
        const upper = mix(byteAt(data, index), byteAt(data, index + 1), x - (x | 0));
        const lower = mix(
          byteAt(data, index + width),
          byteAt(data, index + width + 1),
          x - (x | 0),
        );
        samples[at++] = mix(upper, lower, y - (y | 0));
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
