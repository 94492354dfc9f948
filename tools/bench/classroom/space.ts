/** In metres: x to the right, y down and z into the room. The camera is near the origin. */
export type Vector = readonly [number, number, number];
export type Axes = readonly [Vector, Vector, Vector];

export const X: Vector = [1, 0, 0];
export const Y: Vector = [0, 1, 0];
export const Z: Vector = [0, 0, 1];

/** How far the floor is below the camera. */
export const FLOOR = 1.6;
export const DEGREE = Math.PI / 180;

/** What `shade` gives where a panel has a hole. */
export const HOLE = -1;

/** A flat rectangle. Everything in a room is made of them. */
export interface Panel {
  centre: Vector;
  across: Vector;
  down: Vector;
  halfWidth: number;
  halfHeight: number;
  /** The light from a place, measured from the centre. A card also gets the size of a sample. */
  shade: (u: number, v: number, du: number, dv: number) => number;
}

export function panel(
  centre: Vector,
  [across, down]: readonly [Vector, Vector],
  [halfWidth, halfHeight]: readonly [number, number],
  shade: Panel['shade'],
): Panel {
  return { centre, across, down, halfWidth, halfHeight, shade };
}

export function add(p: Vector, q: Vector, times = 1): Vector {
  return [p[0] + times * q[0], p[1] + times * q[1], p[2] + times * q[2]];
}

export function dot(p: Vector, q: Vector): number {
  return p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
}

export function cross(p: Vector, q: Vector): Vector {
  return [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
}

function spin(p: Vector, q: Vector, degrees: number): [Vector, Vector] {
  const cos = Math.cos(degrees * DEGREE);
  const sin = Math.sin(degrees * DEGREE);
  return [add(add([0, 0, 0], p, cos), q, sin), add(add([0, 0, 0], q, cos), p, -sin)];
}

/** Turns three axes rightwards, downwards, then clockwise, in degrees. */
export function turn([x, y, z]: Axes, yaw: number, pitch: number, roll: number): Axes {
  [z, x] = spin(z, x, yaw);
  [z, y] = spin(z, y, pitch);
  [x, y] = spin(x, y, roll);
  return [x, y, z];
}

/** A room's luck, which depends only on its seed. */
export class Dice {
  private drawn = 0;

  constructor(readonly seed: number) {}

  /** A fixed value from 0 to 1 for a pair of integers. */
  at(first: number, second: number): number {
    let bits =
      Math.imul(first, 0x9e3779b1) ^
      Math.imul(second + 1, 0x7feb352d) ^
      Math.imul(this.seed, 0x27d4eb2f);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.at(this.drawn++, -7);
  }

  within(most: number): number {
    return this.between(-most, most);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }
}
