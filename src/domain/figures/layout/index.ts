import type { Figure } from '../figure';
import { TYPE_SIZE, type Lettering } from './lettering';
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

type Room = [width: number, height: number];

/** What a 320 px phone can show with labels of 13 px. */
export const WIDEST = 19 * TYPE_SIZE;
const MARGIN = 4;

/** The room for a figure's lines, without its labels. */
const USUAL_ROOM: Room = [210, 145];
const OTHER_ROOMS: Room[] = [
  [100, 120],
  [135, 145],
  [170, 145],
  [240, 180],
  [270, 220],
];

/** A label that costs more is not where a reader looks first. */
const STRAINED = 30;

function drawIn(figure: Figure, room: Room): Drawing & { costs: number[] } {
  const sheet = toSheet(figure, room);
  const arcs = arcsOf(sheet);
  const strokes = strokesOf(sheet, arcs);
  const { spots, costs } = placeLabels(wishesOf(sheet, arcs), strokes);
  for (const points of spots.flatMap(({ lines = [] }) => lines)) {
    strokes.push({ kind: 'leader', points });
  }
  const inked = [...strokes.flatMap(({ points }) => points), ...spots.flatMap(extremesOf)];
  const frame = grown(boxAround(inked.length > 0 ? inked : [[0, 0]]), MARGIN);
  return { frame, strokes, labels: spots, costs };
}

/**
 * Where the usual size does not serve, keeps the best of several. A larger one has more room for
 * labels but pushes the answers down, and one that is wider than `widest` is shown in smaller type.
 */
export function layOut(figure: Figure, widest = WIDEST): Drawing {
  const excess = ({ frame }: Drawing): number => Math.max(0, frame.width - widest);
  const usual = drawIn(figure, USUAL_ROOM);
  if (excess(usual) === 0 && usual.costs.every((cost) => cost < STRAINED)) return usual;

  const tried = [USUAL_ROOM, ...OTHER_ROOMS].map((room) => {
    const drawing = room === USUAL_ROOM ? usual : drawIn(figure, room);
    const smallness = Math.max(0, USUAL_ROOM[0] - room[0]);
    const size = 3 * excess(drawing) + 0.8 * smallness + 0.3 * drawing.frame.height;
    return { drawing, cost: drawing.costs.reduce((sum, cost) => sum + cost, size) };
  });
  return tried.reduce((best, each) => (each.cost < best.cost ? each : best)).drawing;
}
