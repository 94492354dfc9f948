import type { Point } from '../figure';
import { along, direction, distance, towards } from '../geometry';
import {
  clamp,
  closed,
  cross,
  extremesOf,
  liesOn,
  steps,
  TOUCHING,
  turn,
  type Segment,
} from './plane';
import { roundValues, type Sheet } from './sheet';

type Fill = 'tint' | 'shade' | 'wedge' | 'solid';
type Line = 'grid' | 'axis' | 'line' | 'dashed' | 'graph' | 'mark' | 'leader';

export interface Stroke {
  kind: Fill | Line;
  points: Point[];
}

/** A marked angle, which starts in one direction and turns through `sweep` degrees. */
export interface Arc {
  vertex: Point;
  start: number;
  sweep: number;
  /** The length of its shorter arm. */
  arm: number;
  /** That of its outermost ring. */
  radius: number;
  rings: number;
  isSquare: boolean;
  label: string;
}

const MARKS_APART = 4;
const SQUARE = 10;

function curve(centre: Point, radius: number, start = 0, sweep = 360): Point[] {
  const pieces = Math.ceil((Math.abs(sweep) * Math.sqrt(radius)) / 36) + 1;
  return steps(0, pieces, 1).map((at) => towards(centre, start + (sweep * at) / pieces, radius));
}

/** The directions in which lines leave a point. */
export function raysFrom(point: Point, { edges }: Sheet): number[] {
  return edges
    .filter((edge) => liesOn(point, edge))
    .flat()
    .filter((end) => distance(point, end) > TOUCHING)
    .map((end) => direction(point, end));
}

export function arcsOf({ figure, at }: Sheet): Arc[] {
  const { angles = {}, rightAngles = [], equalAngles = [] } = figure;
  const oneWay = (name: string): string => [name, [...name].reverse().join('')].sort()[0] ?? name;
  const labels = new Map(Object.entries(angles).map(([name, label]) => [oneWay(name), label]));
  const squares = rightAngles.map(oneWay);
  const groups = equalAngles.map((group) => group.map(oneWay));
  // One ring must not mean both "labelled" and "equal".
  const hasPlain = [...labels.keys()].some((name) => !groups.flat().includes(name));

  const arcs = [...new Set([...labels.keys(), ...squares, ...groups.flat()])].map((name): Arc => {
    const [from, vertex, to] = [at(name.charAt(0)), at(name.charAt(1)), at(name.charAt(2))];
    const start = direction(vertex, from);
    const sweep = turn(start, direction(vertex, to));
    const arm = Math.min(distance(vertex, from), distance(vertex, to));
    const group = groups.findIndex((each) => each.includes(name));
    const rings = group < 0 ? 1 : group + (hasPlain ? 2 : 1);
    const isSquare = squares.includes(name);
    const label = labels.get(name) ?? '';
    // In a narrow angle the arc lies further out, where it is long enough and near its label.
    const wanted = Math.min(clamp(1200 / Math.abs(sweep), 14, label ? 62 : 36), 0.4 * arm);
    const radius = isSquare ? SQUARE * Math.SQRT2 : wanted + (rings - 1) * MARKS_APART;
    return { vertex, start, sweep, arm, radius, rings, isSquare, label };
  });
  return keepApart(arcs);
}

/** Arcs at one vertex differ in radius, or two would look like one. */
function keepApart(arcs: Arc[]): Arc[] {
  const settled: Arc[] = [];
  const order = ({ isSquare, sweep }: Arc): number => (isSquare ? 0 : Math.abs(sweep));
  for (const arc of [...arcs].sort((a, b) => order(a) - order(b))) {
    let { radius } = arc;
    for (const other of settled.filter(({ vertex }) => distance(vertex, arc.vertex) < TOUCHING)) {
      const between = Math.abs(turn(bisectorOf(arc), bisectorOf(other)));
      const shared = (Math.abs(arc.sweep) + Math.abs(other.sweep)) / 2 - between;
      const isAlike = Math.abs(radius - other.radius) < MARKS_APART;
      if (shared > 1) radius = Math.max(radius, other.radius + (other.label ? 34 : 12));
      else if (shared > -1 && isAlike && !other.isSquare) radius = other.radius + MARKS_APART + 1;
    }
    settled.push(arc.isSquare ? arc : { ...arc, radius });
  }
  return settled;
}

export function bisectorOf({ start, sweep }: Arc): number {
  return start + sweep / 2;
}

function angleMarks({ vertex, start, sweep, arm, radius, rings, isSquare }: Arc): Stroke[] {
  if (isSquare) {
    const side = Math.min(SQUARE, arm / 2);
    const [first, last] = [towards(vertex, start, side), towards(vertex, start + sweep, side)];
    return [{ kind: 'mark', points: [first, towards(first, start + sweep, side), last] }];
  }
  return steps(0, rings - 1, 1).map((ring) => ({
    kind: 'mark',
    points: curve(vertex, radius - ring * MARKS_APART, start, sweep),
  }));
}

/** Ticks and chevrons go in the middle of a side, unless a line or another mark is there. */
function sideMarks({ figure, segment, edges }: Sheet): Stroke[] {
  const taken: Point[] = [];
  function row(side: Segment, count: number): Point[] {
    const isFree = (share: number): boolean => {
      const stretch: Segment = [along(...side, share - 0.08), along(...side, share + 0.08)];
      const isMet = edges.some((edge) => cross(edge, stretch));
      return !isMet && ![...edges.flat(), ...taken].some((point) => liesOn(point, stretch));
    };
    const middle = along(...side, [0.5, 0.35, 0.65, 0.25].find(isFree));
    taken.push(middle);
    const offsets = steps((1 - count) / 2, (count - 1) / 2, 1);
    return offsets.map((offset) => towards(middle, direction(...side), offset * MARKS_APART));
  }

  const ticks = (figure.equalSides ?? []).flatMap((group, index) =>
    group.map(segment).flatMap((side) => {
      const square = direction(...side) + 90;
      return row(side, index + 1).map((at) => [towards(at, square, 5), towards(at, square, -5)]);
    }),
  );
  const chevrons = (figure.parallel ?? []).flatMap((group, index) => {
    const lead = direction(...segment(group[0] ?? ''));
    return group.map(segment).flatMap((side) => {
      const isReversed = Math.abs(turn(lead, direction(...side))) > 90;
      const heading = direction(...side) + (isReversed ? 180 : 0);
      return row(side, index + 1).map((at) => barbs(towards(at, heading, 3), heading, 40, 7));
    });
  });
  return [...ticks, ...chevrons].map((points) => ({ kind: 'mark', points }));
}

function barbs(tip: Point, heading: number, spread: number, length: number): Point[] {
  return [towards(tip, heading + spread, -length), tip, towards(tip, heading - spread, -length)];
}

function headOf(path: Point[]): Point[] {
  const [before, tip] = path.slice(-2);
  if (!before || !tip) return [];
  const heading = direction(before, tip);
  return closed(barbs(towards(tip, heading, 2), heading, 22, 10));
}

function gridOf(sheet: Sheet): Point[][] {
  const [[left, top], [right, bottom]] = extremesOf(sheet.bounds);
  const xs = roundValues(sheet, 0, 9).map((x) => sheet.place([x, 0])[0]);
  const ys = roundValues(sheet, 1, 9).map((y) => sheet.place([0, y])[1]);
  return [
    ...xs.map((x) => [top, bottom].map((y): Point => [x, y])),
    ...ys.map((y) => [left, right].map((x): Point => [x, y])),
  ];
}

/** A lettered point needs a dot where no corner or crossing shows its place. */
function dottedPoints(sheet: Sheet): Point[] {
  const { points, dots = {}, arrows = [] } = sheet.figure;
  const needsDot = (letter: string): boolean => {
    if (!/[A-Z]/.test(letter) || arrows.some((name) => name.endsWith(letter))) return false;
    const [first = 0, ...others] = raysFrom(sheet.at(letter), sheet);
    return others.every((ray) => Math.abs(turn(2 * first, 2 * ray)) < 2);
  };
  return Object.keys(points)
    .filter((letter) => letter in dots || needsDot(letter))
    .map(sheet.at);
}

/** All that is drawn but labels, from the bottom up. */
export function strokesOf(sheet: Sheet, arcs: Arc[]): Stroke[] {
  const { figure, path, segment, axes, graphs, outlines } = sheet;
  const { shapes = [], shaded = [], lines = [], dashed = [], arrows = [], circles = [] } = figure;
  const all = (kind: Stroke['kind'], paths: Point[][]): Stroke[] =>
    paths.map((points) => ({ kind, points }));

  const rims = circles.map(segment).map(([centre, rim]) => curve(centre, distance(centre, rim)));
  const wedges = arcs
    .filter(({ label, isSquare }) => label && !isSquare)
    .map(({ vertex, radius, start, sweep }) => [vertex, ...curve(vertex, radius, start, sweep)]);
  const graphLines = graphs.map(({ line }) => line);
  const heads = [...axes, ...arrows.map(path)].map(headOf);
  const dots = dottedPoints(sheet).map((point) => curve(point, 3));
  return [
    ...all('tint', shapes.map(path)),
    ...all('shade', shaded.map(path)),
    ...all('wedge', wedges),
    ...all('grid', gridOf(sheet)),
    ...all('axis', axes),
    ...arcs.flatMap(angleMarks),
    ...all('dashed', dashed.map(path)),
    ...all('line', [...outlines, ...rims, ...[...lines, ...arrows].map(path)]),
    ...all('graph', graphLines),
    ...sideMarks(sheet),
    ...all('solid', [...heads, ...dots]),
  ];
}
