import { byteAt, itemAt } from '../qr/pixels/arrays';
import { clamp, createGrey, halve, type Grey } from '../qr/pixels/grey';

/** Dark pixels that touch, as where each of its rows starts and ends. */
export interface Blob {
  top: number;
  lefts: number[];
  rights: number[];
}

/** Brightness is averaged in square blocks of this many pixels a side. */
const BLOCK = 4;

/** For each block, the mean brightness within `reach` blocks. */
export function localMeans(picture: Grey, reach: number): Grey {
  return averageAndTranspose(averageAndTranspose(halve(halve(picture)), reach), reach);
}

function averageAndTranspose({ data, width, height }: Grey, reach: number): Grey {
  const means = createGrey(height, width);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -reach; x <= reach; x++) sum += byteAt(data, row + clamp(x, 0, width - 1));
    for (let x = 0; x < width; x++) {
      means.data[x * height + y] = sum / (2 * reach + 1) + 0.5;
      sum += byteAt(data, row + Math.min(x + reach + 1, width - 1));
      sum -= byteAt(data, row + Math.max(x - reach, 0));
    }
  }
  return means;
}

/** A run of dark pixels is these numbers in one long array, since a frame has 100,000 runs. */
const FROM = 0;
const TO = 1;
const ROW = 2;
const PARENT = 3;
const RIGHTMOST = 4;
const LEFTMOST = 5;
const BOTTOM = 6;
const FIELDS = 7;

class Runs {
  data = new Int32Array(FIELDS << 14);
  end = 0;

  get(run: number, field: number): number {
    return this.data[run + field] as number;
  }

  add(from: number, to: number, row: number): void {
    if (this.end === this.data.length) {
      const full = this.data;
      this.data = new Int32Array(2 * full.length);
      this.data.set(full);
    }
    const { data, end } = this;
    data[end + FROM] = data[end + LEFTMOST] = from;
    data[end + TO] = data[end + RIGHTMOST] = to;
    data[end + ROW] = data[end + BOTTOM] = row;
    data[end + PARENT] = end;
    this.end += FIELDS;
  }

  /** The first run of its blob, which holds the blob's bounds. */
  rootOf(run: number): number {
    let root = run;
    while (this.get(root, PARENT) !== root) root = this.get(root, PARENT);
    this.data[run + PARENT] = root;
    return root;
  }

  join(first: number, second: number): void {
    const a = this.rootOf(first);
    const b = this.rootOf(second);
    const root = Math.min(a, b);
    this.data[Math.max(a, b) + PARENT] = root;
    this.data[root + LEFTMOST] = Math.min(this.get(a, LEFTMOST), this.get(b, LEFTMOST));
    this.data[root + RIGHTMOST] = Math.max(this.get(a, RIGHTMOST), this.get(b, RIGHTMOST));
    this.data[root + BOTTOM] = Math.max(this.get(a, BOTTOM), this.get(b, BOTTOM));
  }

  /** Joins the runs from `row` on to those that they touch in the row that starts at `above`. */
  joinRows(above: number, row: number): void {
    let upper = above;
    let lower = row;
    while (upper < row && lower < this.end) {
      const upperEnd = this.get(upper, TO);
      const lowerEnd = this.get(lower, TO);
      const touches = this.get(upper, FROM) < lowerEnd && this.get(lower, FROM) < upperEnd;
      if (touches) this.join(upper, lower);
      if (upperEnd < lowerEnd) upper += FIELDS;
      else lower += FIELDS;
    }
  }
}

/** One store serves every frame. */
const runs = new Runs();

function addRow({ data, width }: Grey, y: number, limits: Uint8Array): void {
  const row = y * width;
  for (let x = 0; x < width; x++) {
    if (byteAt(data, row + x) >= byteAt(limits, x)) continue;
    const from = x;
    while (x < width && byteAt(data, row + x) < byteAt(limits, x)) x++;
    runs.add(from, x, y);
  }
}

function findRuns(picture: Grey, means: Grey, share: number): void {
  const limits = new Uint8Array(picture.width);
  runs.end = 0;
  let above = 0;
  for (let y = 0; y < picture.height; y++) {
    if (y % BLOCK === 0 && y / BLOCK < means.height) {
      for (let block = 0; block < means.width; block++) {
        const limit = share * byteAt(means.data, (y / BLOCK) * means.width + block);
        for (let x = block * BLOCK; x < (block + 1) * BLOCK; x++) limits[x] = limit;
      }
    }
    const row = runs.end;
    addRow(picture, y, limits);
    runs.joinRows(above, row);
    above = row;
  }
}

/** The width and height, in pixels, of the blobs that are looked at. */
const SMALLEST = 11;
const LARGEST = 110;
const MOST_OBLONG = 3;

function couldBeCard(root: number): boolean {
  const width = runs.get(root, RIGHTMOST) - runs.get(root, LEFTMOST);
  const height = runs.get(root, BOTTOM) - runs.get(root, ROW) + 1;
  const short = Math.min(width, height);
  return short >= SMALLEST && Math.max(width, height) <= Math.min(LARGEST, MOST_OBLONG * short);
}

/** The blobs of a card's size that are darker than `share` of the brightness around them. */
export function findBlobs(picture: Grey, means: Grey, share: number): Blob[] {
  findRuns(picture, means, share);
  const blobs = new Map<number, Blob>();
  for (let run = 0; run < runs.end; run += FIELDS) {
    const root = runs.rootOf(run);
    if (!couldBeCard(root)) continue;
    if (run === root) blobs.set(root, { top: runs.get(root, ROW), lefts: [], rights: [] });
    const { top, lefts, rights } = blobs.get(root) as Blob;
    const row = runs.get(run, ROW) - top;
    if (row === lefts.length) lefts.push(runs.get(run, FROM));
    rights[row] = runs.get(run, TO);
  }
  return [...blobs.values()].filter(isSolid);
}

/** Whether its outline fills enough of its box. A square on its corner fills half. */
function isSolid({ lefts, rights }: Blob): boolean {
  const area = rights.reduce((sum, right, row) => sum + right - itemAt(lefts, row), 0);
  return area > 0.4 * lefts.length * (Math.max(...rights) - Math.min(...lefts));
}
