import { byteAt } from '../qr/pixels/arrays';
import type { Point } from '../qr/pixels/geometry';
import { clamp, type Grey } from '../qr/pixels/grey';

/** Where the edge of a dark shape turns by 45° or more. */
export interface Bend extends Point {
  isConvex: boolean;
}

/** Brightness is averaged in blocks of 4×4 pixels, so that a block's row is one 32-bit word. */
const BLOCK = 4;
const EACH_BYTE = 0x01010101;

const LIGHT = 0;
const DARK = 1;
const TRACED = 2;

/** One mask's memory serves every frame. */
let memory = new Int32Array();

function fillLimits(limits: Int32Array, means: Uint8Array, offset: number): void {
  for (let block = 0; block < limits.length; block++) {
    const limit = clamp((means[block] as number) + offset, 0, 255) >> 1;
    limits[block] = Math.imul(limit | 0x80, EACH_BYTE);
  }
}

/** Marks the pixels that are no lighter than their block's mean plus `offset`, within a light rim. */
function markDark({ data, width }: Grey, means: Grey, offset: number): Grey {
  const blocks = means.width;
  const height = BLOCK * means.height;
  if (memory.length < blocks * height) memory = new Int32Array(blocks * height);
  const words = memory.subarray(0, blocks * height);
  const pixels = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const limits = new Int32Array(blocks);
  for (let y = 0; y < height; y++) {
    if (y % BLOCK === 0) fillLimits(limits, means.data.subarray((y / BLOCK) * blocks), offset);
    // Four pixels at once: with seven bits to each, the eighth says if a subtraction borrowed.
    for (let block = 0, from = y * width, to = y * blocks; block < blocks; block++, from += BLOCK) {
      const four = (pixels.getInt32(from, true) >> 1) & 0x7f7f7f7f;
      words[to++] = (((limits[block] as number) - four) >> 7) & EACH_BYTE;
    }
  }
  words.fill(LIGHT, 0, blocks).fill(LIGHT, -blocks);
  const mask = {
    data: new Uint8Array(words.buffer, 0, words.byteLength),
    width: BLOCK * blocks,
    height,
  };
  for (let y = 0; y < height; y++) mask.data[y * mask.width] = LIGHT;
  return mask;
}

/** In steps. A shorter contour is not a card's, and a longer one is taken in pieces. */
const SHORTEST = 44;
const LONGEST = 65_536;
/** A bend is measured over this many steps before and after it. */
const SPAN = 4;

const xs = new Int32Array(LONGEST + 2 * SPAN);
const ys = new Int32Array(LONGEST + 2 * SPAN);

/** Walks between pixels with the dark on its right, up from the left of `start`. Gives its steps. */
function trace({ data, width }: Grey, start: number): number {
  let x = start % width;
  let y = (start / width) | 0;
  let dx = 0;
  let dy = -1;
  let dark = start;
  let length = 0;
  do {
    if (dy < 0) data[dark] = TRACED;
    xs[length] = x;
    ys[length++] = y;
    const ahead = dark + dx + dy * width;
    const aheadLeft = ahead + dy - dx * width;
    const was = dx;
    // Negating 0 would give -0, which is not an integer to the engine, and slows the loop.
    if (data[ahead] === LIGHT) {
      dx = 0 - dy;
      dy = was;
    } else if (data[aheadLeft] === LIGHT) {
      dark = ahead;
    } else {
      dark = aheadLeft;
      dx = dy;
      dy = 0 - was;
    }
    x += dx;
    y += dy;
  } while (length < LONGEST && (dy >= 0 || data[dark] !== TRACED));
  return length;
}

/** The bends of the contour that was just traced. Of those close together, the sharpest stays. */
function findBends(length: number): Bend[] {
  xs.copyWithin(length, 0, 2 * SPAN);
  ys.copyWithin(length, 0, 2 * SPAN);
  const bends: Bend[] = [];
  let last: Bend | undefined;
  let lastAt = 0;
  let lastSharpness = 0;
  for (let at = SPAN; at < length + SPAN; at++) {
    const x = xs[at] as number;
    const y = ys[at] as number;
    const inX = x - (xs[at - SPAN] as number);
    const inY = y - (ys[at - SPAN] as number);
    const outX = (xs[at + SPAN] as number) - x;
    const outY = (ys[at + SPAN] as number) - y;
    const along = inX * outX + inY * outY;
    const aside = inX * outY - inY * outX;
    if (along >= Math.abs(aside)) continue;

    const sharpness = -along / (Math.abs(along) + Math.abs(aside));
    const isConvex = aside >= 0;
    if (last?.isConvex === isConvex && at - lastAt < SPAN) {
      if (sharpness <= lastSharpness) continue;
      last.x = x;
      last.y = y;
    } else {
      last = { x, y, isConvex };
      bends.push(last);
    }
    lastAt = at;
    lastSharpness = sharpness;
  }
  return bends;
}

/** A card is tall enough to cross several of every so many rows, and most specks cross none. */
const ROW_STEP = 5;
/** A contour is taken up only where the picture darkens by this much, which noise seldom does. */
const LEAST_STEP = 16;

/**
 * Visits the bends of each edge between dark and light, clockwise around the dark. `means` is the
 * brightness around each block, and what is `offset` above that or less is dark.
 */
export function forEachContour(
  picture: Grey,
  means: Grey,
  offset: number,
  visit: (bends: Bend[]) => void,
): void {
  const mask = markDark(picture, means, offset);
  const { data, width } = picture;
  const { data: marks, width: marksWidth } = mask;
  const words = memory;
  for (let y = ROW_STEP; y < mask.height; y += ROW_STEP) {
    for (let left = BLOCK; left < marksWidth - BLOCK; left += BLOCK) {
      const first = y * marksWidth + left;
      const four = words[first >> 2] as number;
      // Most blocks have no dark pixel that is untraced and follows a light one.
      const before = (four << 8) | (marks[first - 1] as number);
      if ((four & ~(before | (before >> 1)) & EACH_BYTE) === 0) continue;
      for (let x = left, at = first; x < left + BLOCK; x++, at++) {
        if (marks[at] !== DARK || marks[at - 1] !== LIGHT) continue;
        const step = byteAt(data, y * width + x - 2) - byteAt(data, y * width + x + 1);
        const length = step < LEAST_STEP ? 0 : trace(mask, at);
        if (length >= SHORTEST) visit(findBends(length));
      }
    }
  }
}
