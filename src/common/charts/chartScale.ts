export interface Series {
  name: string;
  /** A line starts at its first number. */
  values: readonly (number | undefined)[];
}

/** Maps values to a square of side 100, with the highest at the top. */
interface Scale {
  /** Round numbers, from the bottom up. */
  ticks: number[];
  x: (index: number) => number;
  y: (value: number) => number;
  path: (values: Series['values']) => string;
}

const MOST_BANDS = 5;

/** The smallest of 1, 2, 5, 10, 20… that covers the span in few enough bands. */
function stepFor(span: number): number {
  const least = Math.max(span / MOST_BANDS, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function scaleFor(series: readonly Series[], isPercent = false): Scale {
  const known = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const [lowest, highest] = [Math.min(0, ...known), Math.max(isPercent ? 100 : 1, ...known)];
  const step = isPercent ? 50 : stepFor(highest - lowest);
  const bottom = step * Math.floor(lowest / step);
  const bands = Math.ceil((highest - bottom) / step);
  const gaps = Math.max(...series.map(({ values }) => values.length)) - 1;
  const x = (index: number): number => (gaps > 0 ? (100 * index) / gaps : 50);
  const y = (value: number): number => 100 - (100 * (value - bottom)) / (bands * step);

  function path(values: Series['values']): string {
    const points = values.flatMap((value, index) =>
      value === undefined ? [] : `${x(index)} ${y(value)}`,
    );
    // The line of no length draws a dot where there is only one point.
    return `M${points.join('L')}h0`;
  }

  return {
    ticks: Array.from({ length: bands + 1 }, (_, band) => bottom + band * step),
    x,
    y,
    path,
  };
}

/** Moves heights from 0 to 100 until no two are nearer than the gap, and keeps their order. */
export function spreadApart(heights: readonly number[], gap: number): number[] {
  const fromTop = heights.map((y, index) => ({ y, index })).sort((a, b) => a.y - b.y);
  const spread: number[] = [];
  let above = -Infinity;
  for (const [place, { y, index }] of fromTop.entries()) {
    const roomForRest = gap * (fromTop.length - 1 - place);
    above = Math.min(Math.max(y, above + gap), 100 - roomForRest);
    spread[index] = above;
  }
  return spread;
}
