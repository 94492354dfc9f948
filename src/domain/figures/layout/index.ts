import type { Figure } from '../figure';
import type { Lettering } from './lettering';
import { placeLabels } from './placeLabels';
import { boxAround, extremesOf, grown, type Box } from './plane';
import { toSheet } from './sheet';
import { wishesOf } from './spots';
import { arcsOf, strokesOf, type Stroke } from './strokes';

export { runsOf, TYPE_SIZE } from './lettering';

export interface Drawing {
  frame: Box;
  /** From the bottom up. */
  strokes: Stroke[];
  labels: (Lettering & Box)[];
}

/** What a 320 px phone can show with labels of 13 px. */
const WIDEST = 310;
const MARGIN = 4;

/** The room for a figure's lines, without its labels. */
const ROOMS: [width: number, height: number][] = [
  [130, 120],
  [170, 130],
  [215, 130],
  [240, 170],
  [270, 215],
];

function drawIn(figure: Figure, room: [number, number]): Drawing & { cost: number } {
  const sheet = toSheet(figure, room);
  const arcs = arcsOf(sheet);
  const strokes = strokesOf(sheet, arcs);
  const { spots, costs } = placeLabels(wishesOf(sheet, arcs), strokes);
  for (const points of spots.flatMap(({ lines = [] }) => lines)) {
    strokes.push({ kind: 'leader', points });
  }
  const inked = [...strokes.flatMap(({ points }) => points), ...spots.flatMap(extremesOf)];
  const frame = grown(boxAround(inked.length > 0 ? inked : [[0, 0]]), MARGIN);
  return { frame, strokes, labels: spots, cost: costs.reduce((sum, cost) => sum + cost, 0) };
}

/**
 * Draws a figure at several sizes, and keeps the best: a larger one has more room for its labels,
 * but pushes the answers down, and one that is wider than `widest` is shown with smaller type.
 */
export function layOut(figure: Figure, widest = WIDEST): Drawing {
  const usualHeight = figure.axes ? 170 : 130;
  const tried = ROOMS.map((room) => {
    const drawing = drawIn(figure, room);
    const { width, height } = drawing.frame;
    const tooWide = Math.max(0, width - Math.min(widest, WIDEST));
    const tooSmall = Math.max(0, 215 - room[0]) + Math.max(0, usualHeight - room[1]);
    return { drawing, cost: drawing.cost + 1.5 * tooWide + 0.6 * tooSmall + 0.35 * height };
  });
  return tried.reduce((best, each) => (each.cost < best.cost ? each : best)).drawing;
}
