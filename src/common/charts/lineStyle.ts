const COLOURS = 5;

/** Lengths of ink, in sixteenths of a rem. Round ends make the shortest a dot. */
const [DOT, DASH, BAR] = [0.1, 7, 18];
/** Lengths of the gaps after them. */
const [NEAR, FAR] = [6, 15];

/** One for each line of the fullest chart, so that colour is not needed to tell any two apart. */
const PATTERNS = [
  [],
  [DASH, NEAR],
  [DOT, NEAR],
  [BAR, NEAR, DOT, NEAR],
  [BAR, NEAR],
  [DOT, NEAR, DOT, FAR],
  [DASH, FAR],
  [DASH, NEAR, DOT, NEAR, DOT, NEAR],
  [BAR, NEAR, DASH, NEAR],
  [DOT, FAR],
  [DASH, NEAR, DASH, FAR],
  [BAR, FAR],
  [BAR, NEAR, DOT, NEAR, DOT, NEAR],
  [DASH, NEAR, DOT, NEAR],
  [DOT, NEAR, DOT, NEAR, DOT, FAR],
  [BAR, NEAR, DOT, NEAR, DOT, NEAR, DOT, NEAR],
  [DASH, NEAR, DOT, FAR],
  [BAR, NEAR, DASH, FAR],
  [DASH, NEAR, DASH, NEAR, DOT, NEAR],
  [BAR, FAR, DOT, FAR],
];

export function lineStyle(index: number): { stroke: string; strokeDasharray: string } {
  return {
    stroke: `var(--series-${index % COLOURS}, var(--brand))`,
    strokeDasharray:
      PATTERNS[index % PATTERNS.length]?.map((length) => `${length / 16}rem`).join(' ') || 'none',
  };
}
