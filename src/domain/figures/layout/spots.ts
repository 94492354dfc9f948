import type { Point } from '../figure';
import { along, cos, direction, distance, sin, towards } from '../geometry';
import { lettering, TYPE_SIZE, type Lettering } from './lettering';
import {
  boxAround,
  clamp,
  clip,
  cross,
  distanceToBox,
  distanceToSegment,
  extremesOf,
  grown,
  isInside,
  liesOn,
  middleOf,
  offsetFrom,
  steps,
  TOUCHING,
  turn,
  type Box,
  type Segment,
} from './plane';
import { roundValues, type Sheet } from './sheet';
import { bisectorOf, raysFrom, type Arc } from './strokes';

// Where each kind of label may go. A cost is roughly how far a spot is from the ideal one.

export interface Spot extends Lettering, Box {
  cost: number;
  /** A leader, or a dimension line. */
  lines?: Segment[];
}

export interface Wish {
  spots: Spot[];
  /** There are hundreds, and they are seldom needed. */
  leaders?: () => Spot[];
  /** Left out where it does not fit. */
  isOptional?: boolean;
}

const GAP = 4;
export const LEADER_COST = 50;
const NOTE_COST = 22;
const AROUND = steps(0, 345, 15);

/** Clear of the line that runs through the point at right angles to this heading. */
function beside(label: Lettering, point: Point, heading: number, gap: number): Lettering & Box {
  const reach = (label.width * Math.abs(cos(heading)) + label.height * Math.abs(sin(heading))) / 2;
  return { ...label, centre: towards(point, heading, reach + gap) };
}

/** With its edge or its corner at this distance from the point. */
function near(label: Lettering, point: Point, heading: number, gap: number): Lettering & Box {
  const [x, y] = towards(point, heading, gap);
  const toEdge = 1 / Math.max(Math.abs(cos(heading)), Math.abs(sin(heading))) / 2;
  return {
    ...label,
    centre: [x + label.width * toEdge * cos(heading), y + label.height * toEdge * sin(heading)],
  };
}

function isCovered(regions: Point[][], point: Point): boolean {
  return regions.some((region) => isInside(point, region));
}

/** Whether no line comes between a label and what it names. */
function isInSight({ edges }: Sheet, point: Point, { centre }: Box): boolean {
  return !edges.some((edge) => !liesOn(point, edge) && cross(edge, [point, centre]));
}

function leaderSpots(sheet: Sheet, label: Lettering, target: Point): Spot[] {
  // A leader that ran along a line would be lost in it.
  const nearby = sheet.edges.filter((edge) => distanceToSegment(target, edge) < 12);
  const headings = AROUND.filter((heading) =>
    nearby.every((edge) => Math.abs(sin(heading - direction(...edge))) > 0.4),
  );
  return headings.flatMap((heading) =>
    steps(16, 88, 8).map((length) => {
      const spot = near(label, target, heading, length + GAP);
      const cost = LEADER_COST + length / 2 + (isCovered(sheet.regions, spot.centre) ? 8 : 0);
      return { ...spot, cost, lines: [[target, towards(target, heading, length)]] };
    }),
  );
}

function angleWish(sheet: Sheet, arc: Arc): Wish {
  const { vertex, sweep, radius, arm } = arc;
  const label = lettering(arc.label);
  const corners = sheet.edges.flat().filter((point) => distance(point, vertex) > TOUCHING);
  // Only a narrow angle leads the eye to a label that is far from its arc.
  const farthest =
    radius + clamp(1400 / Math.abs(sweep), label.width / 2.5, clamp(0.7 * arm - radius, 8, 34));
  const within = steps(-0.3, 0.3, 0.075).flatMap((lean) => {
    const heading = bisectorOf(arc) + lean * sweep;
    return steps(radius, radius + 70, 3).flatMap((length) => {
      const spot = { ...label, centre: towards(vertex, heading, length + label.height / 2) };
      const away = distanceToBox(vertex, spot);
      const strays = corners.some((corner) => distanceToBox(corner, spot) < 0.6 * away);
      if (away < radius + 2 || away > farthest) return [];
      if (!isInSight(sheet, vertex, spot)) return [];
      return { ...spot, cost: 1.5 * (away - radius) + 30 * Math.abs(lean) + (strays ? 30 : 0) };
    });
  });
  const inWedge = towards(vertex, bisectorOf(arc), 0.75 * radius);
  return { spots: within, leaders: () => leaderSpots(sheet, label, inWedge) };
}

/** Close along a line, and plainly nearer to it than to any other. */
function alongside(sheet: Sheet, label: Lettering, line: Segment, shares: number[]): Spot[] {
  const [ideal = 0.5] = shares;

  return [-90, 90].flatMap((side) => {
    // A line that stays behind this one is no rival.
    const isInFront = (end: Point): boolean => Math.sign(side) * offsetFrom(line, end) > TOUCHING;
    const rivals = sheet.edges.filter((edge) => edge.some(isInFront));
    return shares.flatMap((share) =>
      [GAP, GAP + 3, GAP + 6].flatMap((gap) => {
        const foot = along(...line, share);
        const spot = beside(label, foot, direction(...line) + side, gap);
        if (!isInSight(sheet, foot, spot)) return [];
        const isWithin = (reach: number): boolean =>
          rivals.some((edge) => clip(edge, grown(spot, gap + reach)));
        const isInward =
          distance(spot.centre, sheet.bounds.centre) < distance(foot, sheet.bounds.centre);
        const costs = [
          gap + 50 * Math.abs(share - ideal),
          isWithin(3) ? 35 : 0,
          isWithin(10) ? 12 : 0,
          // A long label stands well off a slanted line, which inside a shape leaves a doubt.
          isCovered(sheet.regions, spot.centre) ? 1.2 * distance(foot, spot.centre) : 0,
          isInward ? 2 : 0,
        ];
        return { ...spot, cost: costs.reduce((sum, cost) => sum + cost) };
      }),
    );
  });
}

/** A line with a bar at each end, set off from the side, as on a builder's plan. */
function dimensionSpots(sheet: Sheet, label: Lettering, side: Segment): Spot[] {
  const circles = (sheet.figure.circles ?? []).map(sheet.segment);
  return [-90, 90].flatMap((turned) => {
    const heading = direction(...side) + turned;
    const out = (end: Point, length: number): Point => towards(end, heading, length);
    return steps(11, 190, 4).flatMap((offset) => {
      const line: Segment = [out(side[0], offset), out(side[1], offset)];
      const spot = beside(label, along(...line), heading, GAP);
      if (isCovered(sheet.regions, along(...line))) return [];
      if (sheet.edges.some((edge) => cross(edge, line))) return [];
      if (sheet.edges.flat().some((end) => distanceToSegment(end, line) < 8)) return [];
      if (circles.some(([at, rim]) => distanceToSegment(at, line) < distance(at, rim) + 8))
        return [];
      const bars = (from: number): Segment[] =>
        side.map((end) => [out(end, from), out(end, offset + 4)]);
      // Bars that reach back to the side are the plainer, but a letter may be in their way.
      return [
        { ...spot, cost: offset / 2.5, lines: [line, ...bars(GAP)] },
        { ...spot, cost: offset / 1.5, lines: [line, ...bars(offset - 4)] },
      ];
    });
  });
}

/** Under the drawing, such as "AC = 140 cm". */
function noteSpots({ bounds }: Sheet, text: string): Spot[] {
  const foot = towards(bounds.centre, 90, bounds.height / 2);
  return steps(12, 100, 4).map((gap) => ({
    ...beside(lettering(text), foot, 90, gap),
    cost: NOTE_COST + gap / 10,
  }));
}

function sideWish(sheet: Sheet, name: string, text: string): Wish {
  const side = sheet.segment(name);
  const label = lettering(text);
  const { points, dots = {} } = sheet.figure;
  const marked = Object.keys(points).filter((letter) => /[A-Z]/.test(letter) || letter in dots);
  const divides = (point: Point): boolean =>
    liesOn(point, side) && side.every((end) => distance(point, end) > TOUCHING);
  const isDrawn = sheet.edges.some((edge) => liesOn(along(...side), edge));
  const isDivided =
    [...sheet.edges.flat(), ...marked.map(sheet.at)].some(divides) ||
    sheet.edges.some((edge) => !sheet.axes.includes(edge) && cross(edge, side));

  const notes = /^[A-Z]+$/.test(name) ? noteSpots(sheet, `${name} = ${text}`) : [];
  const leaders = (): Spot[] =>
    leaderSpots(sheet, label, along(...side)).map(({ lines = [], ...spot }) => ({
      ...spot,
      lines: isDrawn ? lines : [...lines, side],
    }));

  // Beside a divided side, a label would seem to measure only one part.
  if (isDivided || !isDrawn) {
    return { spots: [...dimensionSpots(sheet, label, side), ...notes], leaders };
  }
  const shares = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71];
  return { spots: [...alongside(sheet, label, side, shares), ...notes], leaders };
}

/** In the widest opening between the lines that meet at the point, and outside the shapes. */
function pointWish(sheet: Sheet, letter: string, text: string): Wish {
  const point = sheet.at(letter);
  const label = lettering(text);
  const rays = raysFrom(point, sheet);
  const { points, dots = {}, areas = {} } = sheet.figure;
  const rivals = Object.keys(points)
    .filter((other) => /[A-Z]/.test(other) || other in dots)
    .map(sheet.at)
    .filter((other) => distance(other, point) > TOUCHING);
  const labelledAreas = Object.keys(areas).map(sheet.path);
  const outwards = direction(sheet.bounds.centre, point);

  const close = AROUND.flatMap((heading) => {
    const opening = Math.min(180, ...rays.map((ray) => Math.abs(turn(ray, heading))));
    const slant = (180 - opening) / 10 + Math.abs(turn(outwards, heading)) / 90;
    return [5, 8, 12, 16].flatMap((gap) => {
      const spot = near(label, point, heading, gap);
      const isUnclear = rivals.some((rival) => distanceToBox(rival, spot) < gap + 4);
      if (isUnclear || !isInSight(sheet, point, spot)) return [];
      const over = [sheet.regions, labelledAreas].filter((all) => isCovered(all, spot.centre));
      return { ...spot, cost: 1.5 * gap + slant + 8 * over.length };
    });
  });
  return { spots: close, leaders: () => leaderSpots(sheet, label, point) };
}

function areaWish(sheet: Sheet, name: string, text: string): Wish {
  const corners = sheet.path(name);
  const middle = middleOf(corners);
  const label = lettering(text);
  const { width, height } = boxAround(corners);
  const within = steps(0, 0.3, 0.05)
    .flatMap((share) => AROUND.map((it) => towards(middle, it, share * Math.min(width, height))))
    .filter((centre) => isInside(centre, corners))
    .map((centre) => ({ ...label, centre, cost: distance(centre, middle) / 2 }));
  return { spots: within, leaders: () => leaderSpots(sheet, label, middle) };
}

/** Towards the upper end, or just beyond either end. */
function graphWish(sheet: Sheet, [from, to]: Segment, text: string): Wish {
  const line: Segment = from[1] > to[1] ? [from, to] : [to, from];
  const label = lettering(text);
  const beyond = [line, [line[1], line[0]] as const].flatMap(([start, end], index) =>
    [-90, 90, 0, 180]
      .filter((heading) => Math.abs(turn(direction(start, end), heading)) < 70)
      .map((heading) => near(label, end, heading, GAP + 1))
      .filter((spot) => !sheet.edges.some((it) => !liesOn(end, it) && clip(it, grown(spot, 8))))
      .map((spot) => ({ ...spot, cost: 14 + 6 * index + Math.abs(spot.centre[0] - end[0]) / 4 })),
  );
  return {
    spots: [...alongside(sheet, label, line, [0.85, ...steps(0.05, 0.95, 0.06)]), ...beyond],
    leaders: () => [0.8, 0.2].flatMap((share) => leaderSpots(sheet, label, along(...line, share))),
  };
}

function axisWishes(sheet: Sheet): Wish[] {
  const names = sheet.figure.axes?.names ?? ['x', 'y'];
  const [, corner] = extremesOf(sheet.bounds);

  return sheet.axes.flatMap(([start, tip], index): Wish[] => {
    const axis = index === 0 ? 0 : 1;
    const name = lettering(names[axis]);
    const atTip = AROUND.flatMap((heading) =>
      [6, 12, 20].map((gap) => ({
        ...near(name, tip, heading, gap),
        cost: gap + Math.abs(turn(direction(start, tip), heading)) / 15,
      })),
    );
    // A word beyond the tip of the x-axis would make the whole drawing wider.
    const under = steps(6, 30, 4).map((gap): Spot => {
      const centre: Point = [corner[0] - name.width / 2, tip[1] + gap + name.height / 2];
      return { ...name, centre, cost: 0 };
    });

    const numbers = roundValues(sheet, axis, 24)
      .filter((value) => value !== 0)
      .map((value): Wish => {
        const label = lettering(`${value}`.replace('-', '−'), 0.8 * TYPE_SIZE);
        const [x, y] = sheet.place([value, value]);
        const foot: Point = axis === 0 ? [x, tip[1]] : [tip[0], y];
        const usual = axis === 0 ? 90 : 180;
        const spots = [0, 180].map((turned) => ({
          ...beside(label, foot, usual + turned, GAP),
          cost: turned / 30,
        }));
        return { spots, isOptional: true };
      });
    const isWord = axis === 0 && name.text.length > 2;
    return [...numbers, { spots: isWord ? [...under, ...atTip] : atTip }];
  });
}

/** The labels that have the fewest good spots come first. */
export function wishesOf(sheet: Sheet, arcs: Arc[]): Wish[] {
  const { points, sides = {}, dots = {}, areas = {} } = sheet.figure;
  const labelled = (labels: Record<string, string>): [string, string][] =>
    Object.entries(labels).filter(([, text]) => text);
  const names = Object.keys(points).map((letter): [string, string] => {
    const [name, text] = [/[A-Z]/.test(letter) ? letter : '', dots[letter] ?? ''];
    return [letter, text.startsWith('(') ? name + text : `${name} ${text}`.trim()];
  });

  return [
    ...axisWishes(sheet),
    ...arcs.filter(({ label }) => label).map((arc) => angleWish(sheet, arc)),
    ...labelled(Object.fromEntries(names)).map((entry) => pointWish(sheet, ...entry)),
    ...labelled(areas).map((entry) => areaWish(sheet, ...entry)),
    ...labelled(sides).map((entry) => sideWish(sheet, ...entry)),
    ...sheet.graphs.filter((it) => it.label).map((it) => graphWish(sheet, it.line, it.label)),
  ];
}
