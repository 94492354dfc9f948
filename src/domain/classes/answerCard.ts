/**
 * The first 60 codes of the ArUco dictionary ARUCO_MIP_36h12: six rows of six cells, from the top
 * left, with 1 for white. Cards are laminated and kept for years, so these never change.
 */
const CODES = [
  0xd2b63a09d, 0x6001134e5, 0x1206fbe72, 0xff8ad6cb4, 0x85da9bc49, 0xb461afe9c, 0x6db51fe13,
  0x5248c541f, 0x008f34503, 0x8ea462ece, 0xeac2be76d, 0x1af615c44, 0xb48a49f27, 0x2e4e1283b,
  0x78b1f2fa8, 0x27d34f57e, 0x89222fff1, 0x4c1669406, 0xbf49b3511, 0xdc191cd5d, 0x11d7c3f85,
  0x16a130e35, 0xe29f27eff, 0x428d8ae0c, 0x90d548477, 0x2319cbc93, 0xc3b0c3dfc, 0x0424bccc9,
  0x2a081d630, 0x762743d96, 0xd0645bf19, 0xf38d7fd60, 0xc6cbf9a10, 0x3c1be7c65, 0x276f75e63,
  0x4490a3f63, 0xda60acd52, 0x3cc68df59, 0xab46f9dae, 0x88d533d78, 0xb6d62ec21, 0xb3c02b646,
  0x22e56d408, 0xac5f5770a, 0xaaa993f66, 0x4caa07c8d, 0x5c9b4f7b0, 0xaa9ef0e05, 0x0705c5750,
  0xac81f545e, 0x735b91e74, 0x8cc35cee4, 0xe44694d04, 0xb5e121de0, 0x261017d0f, 0xf1d439eb5,
  0xa1a33ac96, 0x174c62c02, 0x1ee27f716, 0x8b1c5ece9,
];

/** The cells along a side of a card's pattern, with its black border. */
export const CELLS = 8;

/** The side of a printed card, of which two fit on A4 or Letter, and of its pattern. */
export const CARD_CM = 13.2;
export const PATTERN_CM = 11;

const INNER = CELLS - 2;

/** The pattern of card 1 to 60, upright and row after row: whether each cell is white. */
export function cellsOf(card: number): boolean[] {
  const code = CODES[card - 1];
  if (code === undefined) throw new RangeError(`There is no answer card ${card}.`);
  const bits = code.toString(2).padStart(INNER * INNER, '0');
  return Array.from({ length: CELLS * CELLS }, (_, index) => {
    const row = Math.floor(index / CELLS) - 1;
    const column = (index % CELLS) - 1;
    const isInner = row >= 0 && row < INNER && column >= 0 && column < INNER;
    return isInner && bits[row * INNER + column] === '1';
  });
}

/** The black cells as one SVG path, a unit to a cell, so that no seams print between them. */
export function pathOf(card: number): string {
  const square = (index: number): string =>
    `M${index % CELLS} ${Math.floor(index / CELLS)}h1v1h-1z`;
  return cellsOf(card)
    .map((isWhite, index) => (isWhite ? '' : square(index)))
    .join('');
}
