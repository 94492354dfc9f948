import type { Point } from '../figure';
import type { Drawing } from '.';

type Label = Drawing['labels'][number];

function covers({ centre, width, height }: Label, [x, y]: Point, margin: number): boolean {
  const [dx, dy] = [Math.abs(x - centre[0]), Math.abs(y - centre[1])];
  return dx < width / 2 + margin && dy < height / 2 + margin;
}

/** A point for every unit of a path's length. */
function traced(path: Point[]): Point[] {
  return path.flatMap(([x, y], index) => {
    const [toX, toY] = path[index + 1] ?? [x, y];
    const length = Math.ceil(Math.hypot(toX - x, toY - y)) || 1;
    return Array.from({ length }, (_, at): Point => [
      x + ((toX - x) * at) / length,
      y + ((toY - y) * at) / length,
    ]);
  });
}

/** Every label that touches a stroke, another label or the frame, found without the layout's help. */
export function collisionsIn({ frame, strokes, labels }: Drawing): string[] {
  const ink = strokes
    .filter(({ kind }) => !['grid', 'tint', 'shade', 'wedge'].includes(kind))
    .flatMap(({ points }) => traced(points));

  return labels.flatMap((label, index) => {
    const isApart = (other: Label, sign: 1 | -1): boolean[] => [
      Math.abs(label.centre[0] - other.centre[0]) > other.width / 2 + sign * (label.width / 2 + 2),
      Math.abs(label.centre[1] - other.centre[1]) >
        other.height / 2 + sign * (label.height / 2 + 2),
    ];
    const touched = labels.slice(index + 1).filter((other) => !isApart(other, 1).includes(true));
    return [
      ...touched.map(({ text }) => text),
      ...(ink.some((point) => covers(label, point, 2)) ? ['a stroke'] : []),
      ...(isApart({ ...label, ...frame }, -1).includes(true) ? ['the frame'] : []),
    ].map((what) => `${label.text} touches ${what}`);
  });
}
