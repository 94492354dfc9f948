import type { Figure, Point } from '../figure';
import { along, distance } from '../geometry';
import {
  boxAround,
  clamp,
  clip,
  extremesOf,
  grown,
  segmentsOf,
  steps,
  type Box,
  type Segment,
} from './plane';

/** A figure at the size at which it is drawn. Here y grows downwards, as in SVG. */
export interface Sheet {
  figure: Figure;
  place: (point: Point) => Point;
  at: (letter: string) => Point;
  path: (letters: string) => Point[];
  segment: (letters: string) => Segment;
  /** Every straight line, but for the grid. */
  edges: Segment[];
  regions: Point[][];
  outlines: Segment[];
  graphs: { label: string; line: Segment }[];
  axes: Segment[];
  bounds: Box;
}

/** How far an axis runs on beyond its range, to leave room for its head. */
const OVERHANG = 18;

function extentOf({ points, circles = [], axes }: Figure): Box {
  const reached = Object.values(points);
  for (const [centre, rim] of circles.map((name) => [...name].map((it) => points[it]))) {
    if (!centre || !rim) continue;
    reached.push(...extremesOf(grown(boxAround([centre]), distance(centre, rim))));
  }
  if (axes) reached.push([axes.x[0], axes.y[0]], [axes.x[1], axes.y[1]]);
  return boxAround(reached);
}

/** The two axes of a graph get scales of their own, unless that would bend a shape or an angle. */
function scalesOf(figure: Figure, extent: Box, room: Point): Point {
  const [across, up] = [room[0] / extent.width, room[1] / extent.height];
  const { axes, shapes, shaded, circles, angles = {}, rightAngles, equalSides } = figure;
  const rigid = [shapes, shaded, circles, Object.keys(angles), rightAngles, equalSides];
  const isSquarish = Math.max(across / up, up / across) < 2.5;
  if (axes && !isSquarish && !rigid.some((each) => each?.length)) return [across, up];
  return [Math.min(across, up), Math.min(across, up)];
}

/** Shaded shapes that share a side make one region, as the four parts of a frame do. */
function outlinesOf({ shapes = [], shaded = [] }: Figure): string[] {
  const sidesOf = (name: string): string[] =>
    [...name].map((letter, index) => [letter, name.at(index - 1)].sort().join(''));
  const ofShaded = shaded.flatMap(sidesOf);
  const outer = ofShaded.filter((side) => ofShaded.indexOf(side) === ofShaded.lastIndexOf(side));
  return [...new Set([...shapes.flatMap(sidesOf), ...outer])];
}

export function toSheet(figure: Figure, room: Point): Sheet {
  const extent = extentOf(figure);
  const [across = 1, up = 1] = scalesOf(figure, extent, room).filter(Number.isFinite);
  const place = ([x, y]: Point): Point => [
    (x - extent.centre[0]) * across,
    (extent.centre[1] - y) * up,
  ];
  const at = (letter: string): Point => place(figure.points[letter] ?? extent.centre);
  const path = (letters: string): Point[] => [...letters].map(at);
  const segment = (letters: string): Segment => [at(letters.charAt(0)), at(letters.charAt(1))];
  const bounds = boxAround(extremesOf(extent).map(place));

  const { shapes = [], shaded = [], lines = [], dashed = [], arrows = [] } = figure;
  const regions = [...shapes, ...shaded].map(path);
  const graphs = Object.entries(figure.graphs ?? {}).flatMap(([name, label]) => {
    const [from, to] = segment(name);
    const far = (bounds.width + bounds.height) / (distance(from, to) || 1);
    const line = clip([along(from, to, -far), along(from, to, far)], grown(bounds, 0.01));
    return line ? [{ label, line }] : [];
  });
  const axes = figure.axes ? axesAcross(bounds, place([0, 0])) : [];
  const outlines = outlinesOf(figure).map(segment);
  const open = [...lines, ...dashed, ...arrows].map(path).flatMap(segmentsOf);
  const edges = [...outlines, ...open, ...graphs.map(({ line }) => line), ...axes];
  return { figure, place, at, path, segment, edges, regions, outlines, graphs, axes, bounds };
}

function axesAcross(bounds: Box, origin: Point): Segment[] {
  const [[left, top], [right, bottom]] = extremesOf(bounds);
  const [x, y] = [clamp(origin[0], left, right), clamp(origin[1], top, bottom)];
  return [
    [
      [left, y],
      [right + OVERHANG, y],
    ],
    [
      [x, bottom],
      [x, top - OVERHANG],
    ],
  ];
}

/** The round values along an axis that are at least this far apart on the sheet. */
export function roundValues({ figure, place }: Sheet, axis: 0 | 1, apart: number): number[] {
  if (!figure.axes?.hasGrid) return [];
  const [least, most] = axis === 0 ? figure.axes.x : figure.axes.y;
  const unit = Math.abs(place([1, 1])[axis] - place([0, 0])[axis]);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(apart / unit)));
  const step = power * ([1, 2, 5].find((times) => times * power * unit >= apart) ?? 10);
  return steps(Math.ceil(least / step) * step, most, step);
}
