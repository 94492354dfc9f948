import { itemAt, valueAt } from '@/vision/qr/pixels/arrays';
import { mapQuad, type Point, type Quad } from '@/vision/qr/pixels/geometry';
import { clamp, type Grey } from '@/vision/qr/pixels/grey';
import { PATTERN, type CardPanel } from './pupils';
import {
  add,
  cross,
  DEGREE,
  dot,
  HOLE,
  type Axes,
  type Dice,
  type Panel,
  type Vector,
} from './space';

/** Across the frame's long side. */
const FIELD_OF_VIEW = 66;
/** Nothing closer to the lens than this is drawn. */
const NEAREST = 0.05;
/** The deviation of the sensor's noise, in grey levels. */
const NOISE = 2.5;
const GAMMA = Float32Array.from({ length: 4096 }, (_, level) => 255 * (level / 4095) ** (1 / 2.2));

export interface Appearance {
  corners: Quad;
  /** Wholly in the frame, with under 5% of its pattern behind thumbs, heads or other cards. */
  shows: boolean;
}

/** Blurs are in pixels. */
export interface Exposure {
  defocus: number;
  streakAcross: number;
  streakDown: number;
  gain: number;
}

/** A Gaussian blur and a streak along one axis, whose pixels are `step` apart. Rows wrap. */
function blur(light: Float32Array, sigma: number, streak: number, step: number): Float32Array {
  const reach = Math.ceil(2.5 * sigma + streak / 2);
  const weights = new Float32Array(reach + 1).map((_, offset) => {
    let weight = 0;
    for (let at = -7.5; at < 8; at++)
      weight += Math.exp(-(((offset - (streak * at) / 16) / sigma) ** 2) / 2);
    return weight;
  });
  const total = 2 * weights.reduce((sum, weight) => sum + weight) - valueAt(weights, 0);
  const blurred = light.slice();
  for (let at = reach * step; at < light.length - reach * step; at++) {
    let sum = (weights[0] as number) * (light[at] as number);
    for (let offset = 1; offset <= reach; offset++) {
      sum +=
        (weights[offset] as number) *
        ((light[at - offset * step] as number) + (light[at + offset * step] as number));
    }
    blurred[at] = sum / total;
  }
  return blurred;
}

/** One frame, with 2×2 samples to a pixel. Panels are drawn from near to far. */
export class Shot {
  private readonly samples: Float32Array;
  private readonly focal: number;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly eye: Vector,
    private readonly axes: Axes,
  ) {
    this.samples = new Float32Array(4 * width * height).fill(HOLE);
    this.focal = Math.max(width, height) / 2 / Math.tan((FIELD_OF_VIEW / 2) * DEGREE);
  }

  private seen(direction: Vector): Vector {
    const [x, y, z] = this.axes;
    return [dot(direction, x), dot(direction, y), dot(direction, z)];
  }

  private project([x, y, z]: Vector): Point {
    return { x: this.width / 2 + (this.focal * x) / z, y: this.height / 2 + (this.focal * y) / z };
  }

  private cornerOf({ centre, across, down }: Panel, u: number, v: number): Vector {
    return this.seen(add(add(add(centre, this.eye, -1), across, u), down, v));
  }

  /** The samples that a panel may cover, once its outline is clipped just ahead of the lens. */
  private boundsOf(panel: Panel): { left: number; right: number; top: number; bottom: number } {
    const outline = square(1).map(({ x, y }) =>
      this.cornerOf(panel, x * panel.halfWidth, y * panel.halfHeight),
    );
    const clipped = outline.flatMap((corner, index) => {
      const next = itemAt(outline, (index + 1) % 4);
      const cut = (NEAREST - corner[2]) / (next[2] - corner[2]);
      const crossing = cut > 0 && cut < 1 ? [add(corner, add(next, corner, -1), cut)] : [];
      return corner[2] > NEAREST ? [corner, ...crossing] : crossing;
    });
    const xs = clipped.map((corner) => Math.floor(2 * this.project(corner).x));
    const ys = clipped.map((corner) => Math.floor(2 * this.project(corner).y));
    return {
      left: clamp(Math.min(...xs), 0, 2 * this.width) | 0,
      right: clamp(Math.max(...xs) + 1, 0, 2 * this.width) | 0,
      top: clamp(Math.min(...ys), 0, 2 * this.height) | 0,
      bottom: clamp(Math.max(...ys) + 1, 0, 2 * this.height) | 0,
    };
  }

  /** Gives the share of a card's pattern that shows. */
  draw(panel: Panel & Partial<CardPanel>): number {
    const { samples, width, height, focal } = this;
    const { halfWidth, halfHeight, shade, isBare } = panel;
    const { left, right, top, bottom } = this.boundsOf(panel);
    const centre = this.cornerOf(panel, 0, 0);
    const normal = cross(this.seen(panel.across), this.seen(panel.down));
    const [nx, ny, nz] = normal;
    const [ux, uy, uz] = cross(this.seen(panel.down), centre);
    const [vx, vy, vz] = cross(centre, this.seen(panel.across));
    const depth = dot(centre, normal);
    let pattern = 0;
    let showing = 0;
    for (let y = top; y < bottom; y++) {
      const rayY = y + 0.5 - height;
      for (let x = left, at = 2 * y * width + left; x < right; x++, at++) {
        const isTaken = (samples[at] as number) >= 0;
        if (isTaken && !isBare) continue;
        const rayX = x + 0.5 - width;
        const scale = 1 / (nx * rayX + ny * rayY + nz * 2 * focal);
        const u = (ux * rayX + uy * rayY + uz * 2 * focal) * scale;
        const v = (vx * rayX + vy * rayY + vz * 2 * focal) * scale;
        if (scale * depth <= 0 || Math.abs(u) > halfWidth || Math.abs(v) > halfHeight) continue;
        if (!isBare) {
          samples[at] = shade(u, v, 0, 0);
          continue;
        }
        const bare = isBare(u, v);
        if (bare !== undefined) pattern++;
        if (isTaken) continue;
        if (bare) showing++;
        const du = Math.abs(scale) * Math.hypot(ux - u * nx, uy - u * ny);
        const dv = Math.abs(scale) * Math.hypot(vx - v * nx, vy - v * ny);
        samples[at] = shade(u, v, du, dv);
      }
    }
    return showing / pattern;
  }

  drawCard(panel: CardPanel): Appearance {
    const share = this.draw(panel);
    const corners = mapQuad(square(PATTERN), ({ x, y }) =>
      this.project(this.cornerOf(panel, x, y)),
    );
    const isInFrame = corners.every(
      ({ x, y }) => x > 2 && y > 2 && x < this.width - 2 && y < this.height - 2,
    );
    return { corners, shows: isInFrame && share > 0.95 };
  }

  /** Adds blur, a vignette, gamma and noise. */
  develop({ defocus, streakAcross, streakDown, gain }: Exposure, dice: Dice, frame: number): Grey {
    const { samples, width, height } = this;
    const sharp = new Float32Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = 4 * width * y; x < width; x++, at += 2) {
        const upper = (samples[at] as number) + (samples[at + 1] as number);
        const lower = (samples[at + 2 * width] as number) + (samples[at + 2 * width + 1] as number);
        sharp[y * width + x] = Math.max(0, upper + lower) / 4;
      }
    }
    const light = blur(blur(sharp, defocus, streakAcross, 1), defocus, streakDown, width);
    const pixels = new Uint8ClampedArray(light.length);
    const fallOff = 1.4 / (width ** 2 + height ** 2);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const vignette = 1 - fallOff * ((x - width / 2) ** 2 + (y - height / 2) ** 2);
        const level = ((light[at] as number) * gain * vignette + 0.008) * 4095;
        const grey = GAMMA[Math.min(4095, level) | 0] as number;
        const noise = 2.45 * (dice.at(at, 1000 + frame) - dice.at(at, 5000 + frame));
        pixels[at] = grey + NOISE * (1.4 - grey / 320) * noise;
      }
    }
    return { data: new Uint8Array(pixels.buffer), width, height };
  }
}

function square(half: number): Quad {
  return [
    { x: -half, y: -half },
    { x: half, y: -half },
    { x: half, y: half },
    { x: -half, y: half },
  ];
}
