import * as v from 'valibot';
import type { Figure } from './figure';

const FARTHEST = 1e6;
const MOST_OF_A_KIND = 60;
const LONGEST_LABEL = 40;
const MOST_LETTERS = 52;
/** Placing labels takes about a second at this size, and grows with its square. */
const MOST_LETTERS_IN_ALL = 200;

const coordinate = v.pipe(v.number(), v.minValue(-FARTHEST), v.maxValue(FARTHEST));
const point = v.strictTuple([coordinate, coordinate]);
const range = v.pipe(
  point,
  v.check(([from, to]) => from < to),
);
const label = v.pipe(v.string(), v.maxLength(LONGEST_LABEL));

type Schema<Value> = v.GenericSchema<Value>;

function letters(fewest: number, most = fewest): Schema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^[A-Za-z]{${fewest},${most}}$`)));
}

function listOf<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_OF_A_KIND));
}

function labelsOf(name: Schema<string>): Schema<Record<string, string>> {
  return v.pipe(v.record(name, label), v.maxEntries(MOST_OF_A_KIND));
}

const segment = letters(2);
const angle = letters(3);
const path = letters(2, MOST_LETTERS);
const outline = letters(3, MOST_LETTERS);

/** The parts that name points by their letters. */
const parts = {
  shapes: v.optional(listOf(outline)),
  shaded: v.optional(listOf(outline)),
  lines: v.optional(listOf(path)),
  dashed: v.optional(listOf(path)),
  arrows: v.optional(listOf(path)),
  circles: v.optional(listOf(segment)),
  sides: v.optional(labelsOf(segment)),
  angles: v.optional(labelsOf(angle)),
  rightAngles: v.optional(listOf(angle)),
  equalSides: v.optional(listOf(listOf(segment))),
  equalAngles: v.optional(listOf(listOf(angle))),
  parallel: v.optional(listOf(listOf(segment))),
  dots: v.optional(labelsOf(letters(1))),
  areas: v.optional(labelsOf(outline)),
  graphs: v.optional(labelsOf(segment)),
};

const shape = v.strictObject({
  points: v.pipe(v.record(letters(1), point), v.minEntries(1)),
  ...parts,
  axes: v.optional(
    v.strictObject({
      x: range,
      y: range,
      hasGrid: v.optional(v.boolean()),
      names: v.optional(v.strictTuple([label, label])),
    }),
  ),
  isSketch: v.optional(v.boolean()),
} satisfies Record<keyof Figure, unknown>);

function namesFewAndOnlyItsPoints(figure: Figure): boolean {
  const names = (Object.keys(parts) as (keyof typeof parts)[]).flatMap((kind) => {
    const part = figure[kind] ?? [];
    return Array.isArray(part) ? part.flat() : Object.keys(part);
  });
  const named = [...names.join('')];
  return named.length <= MOST_LETTERS_IN_ALL && named.every((letter) => letter in figure.points);
}

export function isFigure(value: unknown): value is Figure {
  return v.is(shape, value) && namesFewAndOnlyItsPoints(value);
}

/** It gives back the very value, so a figure's text is the same before and after it is stored. */
export const figureSchema = v.custom<Figure>(isFigure);

/** A figure of another shape is left out, as any unknown field is. */
export function withSoundFigure<Holder extends { figure?: Figure }>(card: Holder): Holder {
  return card.figure && !isFigure(card.figure) ? { ...card, figure: undefined } : card;
}
