import type { Point } from '../figure';
import { along, distance } from '../geometry';

export type Segment = [from: Point, to: Point];

export interface Box {
  centre: Point;
  width: number;
  height: number;
}

/** Points that are nearer than this look like one. */
export const TOUCHING = 1;

export function steps(from: number, to: number, step: number): number[] {
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  return Array.from({ length: Math.max(0, count) }, (_, index) => from + index * step);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The short way from one direction to another: between −180° and 180°. */
export function turn(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

export function segmentsOf(path: Point[]): Segment[] {
  return path.slice(1).map((point, index) => [path[index] ?? point, point]);
}

export function closed(corners: Point[]): Point[] {
  return [...corners, ...corners.slice(0, 1)];
}

export function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const least: Point = [Math.min(...xs), Math.min(...ys)];
  const most: Point = [Math.max(...xs), Math.max(...ys)];
  return { centre: along(least, most), width: most[0] - least[0], height: most[1] - least[1] };
}

export function grown({ centre, width, height }: Box, margin: number): Box {
  return { centre, width: width + 2 * margin, height: height + 2 * margin };
}

export function extremesOf({ centre: [x, y], width, height }: Box): Segment {
  return [
    [x - width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
  ];
}

export function overlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.centre[0] - second.centre[0]) < (first.width + second.width) / 2 &&
    Math.abs(first.centre[1] - second.centre[1]) < (first.height + second.height) / 2
  );
}

export function distanceToBox([x, y]: Point, { centre, width, height }: Box): number {
  return Math.hypot(
    Math.max(0, Math.abs(x - centre[0]) - width / 2),
    Math.max(0, Math.abs(y - centre[1]) - height / 2),
  );
}

export function distanceToSegment(point: Point, [from, to]: Segment): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx ** 2 + dy ** 2 || 1);
  return distance(point, along(from, to, clamp(share, 0, 1)));
}

export function liesOn(point: Point, segment: Segment): boolean {
  return distanceToSegment(point, segment) < TOUCHING;
}

/** The part of a segment that is inside a box, by the method of Liang and Barsky. */
export function clip([from, to]: Segment, box: Box): Segment | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const half = (axis === 0 ? box.width : box.height) / 2;
    const offset = box.centre[axis] - from[axis];
    const run = to[axis] - from[axis];
    if (run === 0 && Math.abs(offset) > half) return undefined;
    if (run === 0) continue;
    enters = Math.max(enters, offset / run - half / Math.abs(run));
    leaves = Math.min(leaves, offset / run + half / Math.abs(run));
  }
  return enters <= leaves ? [along(from, to, enters), along(from, to, leaves)] : undefined;
}

/** How far a point is from the line through a segment, with a sign for the side that it is on. */
export function offsetFrom([from, to]: Segment, [x, y]: Point): number {
  const area = (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  return area / distance(from, to);
}

/** Whether each passes right through the other. To touch is not to cross. */
export function cross(first: Segment, second: Segment): boolean {
  const parts = (line: Segment, [from, to]: Segment): boolean => {
    const [a, b] = [offsetFrom(line, from), offsetFrom(line, to)];
    return Math.min(a, b) < -0.1 && Math.max(a, b) > 0.1;
  };
  return parts(first, second) && parts(second, first);
}

/** A ray from a point inside crosses the outline an odd number of times. */
export function isInside([x, y]: Point, corners: Point[]): boolean {
  const crossed = segmentsOf(closed(corners)).filter(([[x1, y1], [x2, y2]]) => {
    const spansRay = y1 > y !== y2 > y;
    return spansRay && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  });
  return crossed.length % 2 === 1;
}
