import { describe, expect, it } from 'vitest';
import { layOut, runsOf, type Drawing } from '.';
import type { Figure, Point } from '../figure';
import { along, cornerByAngles, direction, distance, ORIGIN, towards } from '../geometry';
import { collisionsIn } from './testing';

const pathsOf = ({ strokes }: Drawing, kind: string) =>
  strokes.filter((stroke) => stroke.kind === kind).map(({ points }) => points);
const placeOf = ({ labels }: Drawing, text: string) => labels.find((it) => it.text === text).centre;

function triangle(first: number, second: number, more: Partial<Figure>): Figure {
  const C = cornerByAngles(ORIGIN, [1, 0], first, second);
  return { points: { A: ORIGIN, B: [1, 0], C }, shapes: ['ABC'], ...more };
}

function nearestTo(point: Point, places: Point[]): number {
  const distances = places.map((place) => distance(point, place));
  return distances.indexOf(Math.min(...distances));
}

const RECTANGLE: Figure = {
  points: { A: ORIGIN, B: [12, 0], C: [12, 7], D: [0, 7] },
  shapes: ['ABCD'],
};

describe('a label', () => {
  const shapes = [8, 20, 45, 90, 130].flatMap((first) => [12, 40].map((second) => [first, second]));

  it.each(shapes)('touches nothing in a triangle of %i° and %i°', (first, second) => {
    const angles = { BAC: '(3x + 10)°', ABC: '(2x − 5)°', ACB: '?' };
    const figure = triangle(first, second, { angles, sides: { AB: '12 m', BC: '3x − 6' } });
    for (const widest of [undefined, 160]) {
      const drawing = layOut(figure, widest);
      expect(drawing.labels).toHaveLength(8);
      expect(collisionsIn(drawing)).toEqual([]);
    }
  });

  it('is nearest to its own corner, angle or side', () => {
    const angles = { BAC: '48°', ABC: '77°', ACB: '?' };
    const drawing = layOut(triangle(48, 77, { angles, sides: { AB: 'c', BC: 'a', AC: 'b' } }));
    const [[A, B, C]] = pathsOf(drawing, 'tint');
    const owners = (texts: string[], places: Point[]) =>
      texts.map((text) => nearestTo(placeOf(drawing, text), places));
    expect(owners(['A', 'B', 'C'], [A, B, C])).toEqual([0, 1, 2]);
    expect(owners(['48°', '77°', '?'], [A, B, C])).toEqual([0, 1, 2]);
    expect(owners(['a', 'b', 'c'], [along(B, C), along(A, C), along(A, B)])).toEqual([0, 1, 2]);
    expect(pathsOf(drawing, 'leader')).toEqual([]);
  });

  it('has a leader from inside an angle that is too narrow for it', () => {
    const points = { a: towards(ORIGIN, 6), b: ORIGIN, c: towards(ORIGIN, 0) };
    const drawing = layOut({ points, lines: ['abc'], angles: { abc: '6°' } });
    const [[, vertex]] = pathsOf(drawing, 'line');
    const [[start]] = pathsOf(drawing, 'leader');
    expect(direction(vertex, start)).toBeCloseTo(-3);
  });

  it('of a point keeps out of an area that has its own', () => {
    const points = { ...RECTANGLE.points, E: [6, 3.5] };
    const crossed = { ...RECTANGLE, points, lines: ['AC', 'BD'] };
    const [above, below] = ['CDE', 'ABE'].map((name) =>
      placeOf(layOut({ ...crossed, areas: { [name]: '?' } }), 'E'),
    );
    expect([above[1] > 0, below[1] < 0]).toEqual([true, true]);
  });

  it('of a wide angle does not drift to another corner when the drawing is small', () => {
    const points = { A: [25, 43.3], B: ORIGIN, C: [80, 0], D: [158.6, 60.3] };
    const angles = { ABC: '60°', CAD: '45°', ACD: '105°' };
    const figure = { points, shapes: ['ABCD'], lines: ['AC'], angles, sides: { AB: '50 m' } };
    const drawing = layOut(figure, 192);
    const [corners] = pathsOf(drawing, 'tint');
    expect(nearestTo(placeOf(drawing, '105°'), corners)).toBe(2);
  });

  it('names a crossed diagonal, which it could not be seen to measure', () => {
    const { labels } = layOut({ ...RECTANGLE, lines: ['AC', 'BD'], sides: { AC: '140 cm' } });
    expect(labels.map(({ text }) => text)).toContain('AC = 140 cm');
  });

  it('stays on a short side that has neighbours close behind it', () => {
    const points = { A: ORIGIN, B: [37, 0], C: [22, 20], D: [15, 20] };
    const drawing = layOut({ points, shapes: ['ABCD'], sides: { CD: '7' } });
    const [[, , C, D]] = pathsOf(drawing, 'tint');
    expect(distance(placeOf(drawing, '7'), along(C, D))).toBeLessThan(12);
  });

  it('has a dimension line as long as a side that is divided', () => {
    const points = { a: ORIGIN, b: [9, 0], c: [3, 5], h: [3, 0] };
    const drawing = layOut({ points, shapes: ['abc'], dashed: ['ch'], sides: { ab: '9 m' } });
    const [[a, b]] = pathsOf(drawing, 'tint');
    const [[from, to]] = pathsOf(drawing, 'leader');
    expect([from[0], to[0]]).toEqual([expect.closeTo(a[0]), expect.closeTo(b[0])]);
    expect(from[1]).toBeGreaterThan(a[1]);
  });

  it.each([
    ['(3x + 10)°', ['x']],
    ['y = mx + b', ['y', 'mx', 'b']],
    ['12 m', []],
    ['24 m²', []],
    ['(x + 3) m', ['x']],
    ['x m', ['x']],
    ['? m', []],
    ['h', ['h']],
    ['a', ['a']],
    ['13 feet', []],
  ])('%s has the variables %j', (label, variables) => {
    const runs = runsOf(label);
    expect(runs.filter(({ isVariable }) => isVariable).map(({ text }) => text)).toEqual(variables);
    expect(runs.map(({ text }) => text).join('')).toBe(label);
  });
});

describe('a drawing', () => {
  it('keeps its proportions, with y upwards, and is the same each time', () => {
    const [[A, B, C]] = pathsOf(layOut(RECTANGLE), 'tint');
    expect((B[0] - A[0]) / (B[1] - C[1])).toBeCloseTo(12 / 7);
    expect(layOut(RECTANGLE)).toEqual(layOut(structuredClone(RECTANGLE)));
  });

  it('has shorter lines where there is less room', () => {
    expect(layOut(RECTANGLE).frame.width).toBeGreaterThan(220);
    expect(layOut(RECTANGLE, 160).frame.width).toBeLessThanOrEqual(160);
  });

  it('gives each group its own number of marks, and points parallels one way', () => {
    const groups = [
      ['AB', 'CD'],
      ['BC', 'DA'],
    ];
    expect(pathsOf(layOut({ ...RECTANGLE, equalSides: groups }), 'mark')).toHaveLength(6);
    const chevrons = pathsOf(layOut({ ...RECTANGLE, parallel: [groups[0]] }), 'mark');
    expect(chevrons.map(([barb, tip]) => tip[0] > barb[0])).toEqual([true, true]);
  });

  it('draws no line between two shaded shapes', () => {
    const drawing = layOut({ points: RECTANGLE.points, shaded: ['ABC', 'CDA'] });
    expect(pathsOf(drawing, 'line')).toHaveLength(4);
  });

  it('does not mark equal angles as it does a labelled one', () => {
    const figure = triangle(50, 50, { equalAngles: [['CAB', 'ABC']], angles: { ACB: '80°' } });
    expect(pathsOf(layOut(figure), 'mark')).toHaveLength(5);
  });

  it('cuts a graph off at the ends of the axes, which are numbered only on a grid', () => {
    const axes = { x: [-2, 4], y: [-2, 4] };
    const figure = { points: { p: [0, 2], q: [1, 3] }, graphs: { pq: '' }, axes };
    const drawing = layOut(figure);
    const [[from, to]] = pathsOf(drawing, 'graph');
    const [[left]] = pathsOf(drawing, 'axis');
    expect(distance(from, left)).toBeLessThan(0.1);
    expect(to[0] - from[0]).toBeCloseTo((4 / 6) * 145, 1);
    expect(drawing.labels.map(({ text }) => text).sort()).toEqual(['x', 'y']);
    const { labels } = layOut({ ...figure, axes: { ...axes, hasGrid: true } });
    expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining(['−2', '4']));
  });

  it.each<Figure>([
    { points: { a: ORIGIN } },
    { points: { A: ORIGIN, B: ORIGIN }, lines: ['AB'], circles: ['AB'], sides: { AB: '0' } },
    { points: { a: ORIGIN }, angles: { aaa: '?' }, areas: { aaa: '?' }, graphs: { aa: 'y' } },
    { points: { a: ORIGIN, b: [0, 5] }, arrows: ['ab'], equalSides: [['ab'], []], parallel: [[]] },
    { points: { a: [1e6, 0] }, axes: { x: [0, 1e-9], y: [-1e6, 1e6], hasGrid: true } },
    { points: { a: ORIGIN, b: [1e-320, 0] }, lines: ['ab'] },
  ])('has a size even if the figure has none: %j', (figure) => {
    const { frame, strokes } = layOut(figure);
    const numbers = [frame.width, frame.height, ...strokes.flatMap(({ points }) => points.flat())];
    expect(numbers.every((number) => Math.abs(number) < 1000)).toBe(true);
  });
});
