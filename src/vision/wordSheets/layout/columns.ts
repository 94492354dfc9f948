import { best, median, runsOf, shareOf } from '../numbers';
import { around, middleX, middleY, overlapX, right, type Box } from '../pixels/box';
import { phraseOf, type Phrase } from './phrases';

/** One line of print for each cell, from the top down. */
export type Column = Phrase[];

/** The stretch of the page's width where a column lies, and the most phrases that overlap in it. */
interface Band extends Box {
  cover: number;
}

const FEWEST_CELLS = 2;
/** A column ends where fewer than this share of its cells reach, so a title cannot join two columns. */
const GUTTER_SHARE = 0.35;
/** A band with under this share of its neighbour's phrases may be only a title and one long entry. */
const MINOR_SHARE = 0.4;
/** In text heights. */
const WIDEST_SPACE = 0.6;

/** The stretches of the page's width that many phrases cover, from left to right. */
function findBands(phrases: Phrase[], pageWidth: number): Band[] {
  const cover = new Uint16Array(pageWidth);
  for (const phrase of phrases) {
    for (let x = phrase.x; x < right(phrase); x++) cover[x] = (cover[x] ?? 0) + 1;
  }
  const coverAt = (x: number): number => cover[x] ?? 0;
  const isClaimed = new Uint8Array(pageWidth);
  const bands: Band[] = [];

  for (const peak of [...cover.keys()].sort((a, b) => coverAt(b) - coverAt(a))) {
    if (isClaimed[peak] || coverAt(peak) < FEWEST_CELLS) continue;
    let [from, to] = [peak, peak];
    while (coverAt(from - 1) > GUTTER_SHARE * coverAt(peak)) from--;
    while (coverAt(to) > GUTTER_SHARE * coverAt(peak)) to++;
    const isShoulder = isClaimed.subarray(from, to).includes(1);
    if (!isShoulder)
      bands.push({ x: from, y: 0, width: to - from, height: 0, cover: coverAt(peak) });
    isClaimed.fill(1, isShoulder ? peak : from, isShoulder ? peak + 1 : to);
  }
  return bands.sort((a, b) => a.x - b.x);
}

/** A long entry may come close to the next column. It is cut at its widest gap near the gutter. */
function cutAtGutters(phrase: Phrase, bands: Band[], textHeight: number): Phrase[] {
  const [first, second] = bands.filter((band) => overlapX(band, phrase) > 0);
  if (!first || !second) return [phrase];

  const gaps = phrase.words.slice(1).map((word, index) => ({
    at: index + 1,
    from: right(phrase.words[index] ?? word),
    to: word.x,
  }));
  const inGutter = gaps.filter(
    ({ from, to }) => to > right(first) && from < second.x + textHeight / 2,
  );
  const cut = best(inGutter, ({ from, to }) => to - from - Math.abs(to - second.x) / 10);
  const isMinor = second.cover < MINOR_SHARE * first.cover;
  if (!cut || (isMinor && cut.to - cut.from < WIDEST_SPACE * textHeight)) return [phrase];
  const rest = phraseOf(phrase.words.slice(cut.at));
  const later = bands.filter(({ x }) => x >= second.x);
  return [phraseOf(phrase.words.slice(0, cut.at)), ...cutAtGutters(rest, later, textHeight)];
}

/** Joins the phrases on each line, leaving out those that stand far from the column. */
function cellsOf(band: Box, phrases: Phrase[], textHeight: number): Column {
  const lines = runsOf(
    [...phrases].sort((a, b) => middleY(a) - middleY(b)),
    (line, phrase) => middleY(phrase) - middleY(around(line)) < 0.55 * textHeight,
  );
  return lines.flatMap((line) => {
    const groups = runsOf(
      line.sort((a, b) => a.x - b.x),
      (group, { x }) => x < right(band) || x - right(around(group)) < 2 * textHeight,
    );
    const own = groups.find((group) => overlapX(around(group), band) > 0) ?? [];
    const near = own.filter((phrase) => right(phrase) > band.x - textHeight);
    return near.length > 0 ? [phraseOf(near.flatMap(({ words }) => words))] : [];
  });
}

/** Drops the square that opens most cells of a column: a tick box, or a part of speech in a frame. */
function withoutBadges(column: Column, textHeight: number): Column {
  const badgeOf = ({ words: [first, second] }: Phrase): number => {
    const isSquare = first && second && Math.abs(first.width / first.height - 1) < 0.15;
    return isSquare && first.height > 0.65 * textHeight ? first.height : 0;
  };
  if (column.length < 4 || shareOf(column, (cell) => badgeOf(cell) > 0) < 0.6) return column;

  const usual = median(column.map(badgeOf));
  const hasBadge = (cell: Phrase): boolean => Math.abs(badgeOf(cell) / usual - 1) < 0.1;
  // Row number "9." looks square and "10." does not, so also go by where the text after it starts.
  const startOf = ({ words }: Phrase): number => words[1]?.x ?? Infinity;
  const start = median(column.filter(hasBadge).map(startOf));
  const openingOf = (cell: Phrase): number => {
    if (hasBadge(cell)) return 1;
    // The dot of a thin "1." can stand as a word of its own.
    const at = cell.words.slice(0, 3).findIndex(({ x }) => Math.abs(x - start) < 0.2 * textHeight);
    return cell.x < start - 1.2 * textHeight ? Math.max(0, at) : 0;
  };
  return column.map((cell) => phraseOf(cell.words.slice(openingOf(cell))));
}

/** The paper's edge shows as a column of thin vertical marks. */
function isPaperEdge(column: Column): boolean {
  return shareOf(column, ({ width, height }) => height > 4 * width) > 0.6;
}

export function findColumns(phrases: Phrase[], pageWidth: number, textHeight: number): Column[] {
  const isText = ({ height }: Box): boolean => height > 0.35 * textHeight;
  const bands = findBands(phrases.filter(isText), pageWidth);
  const parts = phrases.flatMap((phrase) => cutAtGutters(phrase, bands, textHeight));
  const claim = (band: Band, part: Phrase): number => {
    const overlap = overlapX(band, part);
    return overlap > 0 ? overlap * band.cover : overlap;
  };
  const homes = parts.map((part) => best(bands, (band) => claim(band, part)));

  return bands
    .map((band) => {
      const own = parts.filter((_, index) => homes[index] === band);
      return withoutBadges(cellsOf(band, own, textHeight).filter(isText), textHeight);
    })
    .filter((column) => column.length >= FEWEST_CELLS && !isPaperEdge(column));
}

/** Tells whether a cell lines up with its column, be that flush left, centred or flush right. */
export function alignmentOf(column: Column, textHeight: number): (cell: Box) => boolean {
  const tests = [({ x }: Box) => x, middleX, right].map((edge) => {
    const usual = median(column.map(edge));
    return (cell: Box, slack: number) => Math.abs(edge(cell) - usual) < slack * textHeight;
  });
  const test = best(tests, (isNear) => shareOf(column, (cell) => isNear(cell, 0.3)));
  const isRagged = shareOf(column, (cell) => test?.(cell, 1.3) ?? false) < 0.6;
  return (cell) => isRagged || (test?.(cell, 1.3) ?? false);
}
