/** As in math: y grows upwards. The unit is free, because a drawing is fitted to its frame. */
export type Point = [x: number, y: number];

/**
 * A drawing as data. Each point has a letter, and everything else names points by their letters,
 * as a geometry book does: `AB` is a side, and `ABC` a triangle or the angle at B.
 */
export interface Figure {
  /** A capital letter is printed beside its point, and a small one is not. */
  points: Record<string, Point>;
  /** Closed and tinted. */
  shapes?: string[];
  /** Closed, and filled more strongly: the part that the problem is about. */
  shaded?: string[];
  /** Open paths, of two or more points. */
  lines?: string[];
  dashed?: string[];
  /** With a head at the last point. */
  arrows?: string[];
  /** The centre, then a point on the circle. */
  circles?: string[];
  /** Labels of segments: `{ AB: '12 m' }`. */
  sides?: Record<string, string>;
  /** Labelled arcs, the short way round: `{ ABC: '40°' }`. */
  angles?: Record<string, string>;
  rightAngles?: string[];
  /** Each group gets its own number of ticks, arcs or arrowheads: `[['AB', 'AD'], ['CB', 'CD']]`. */
  equalSides?: string[][];
  equalAngles?: string[][];
  parallel?: string[][];
  /** Points with a dot, and a label unless it is empty: `{ p: '(1, 4)' }`. */
  dots?: Record<string, string>;
  /** Labels inside shapes: `{ ABE: '24 m²' }`. */
  areas?: Record<string, string>;
  /** Coordinate axes over these ranges. A numbered grid lets values be read off. */
  axes?: { x: Point; y: Point; hasGrid?: boolean; names?: [x: string, y: string] };
  /** Whole lines through two points, cut off by the axes' ranges, each with a label or `''`. */
  graphs?: Record<string, string>;
  /** Captioned "Not drawn to scale". */
  isSketch?: boolean;
}
