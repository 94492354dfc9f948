import { straighten, type Page } from './geometry/straighten';
import { findColumns } from './layout/columns';
import { cellsIn, findEntries, isWhole, pitchOf, type Block, type Entry } from './layout/entries';
import { findPhrases } from './layout/phrases';
import { removeRules } from './layout/ruledLines';
import { best, shareOf, spread } from './numbers';
import { around, grow, type Box } from './pixels/box';
import { liftInk } from './pixels/liftInk';
import { invert, upsideDown, within, type Picture } from './pixels/picture';
import { legibilityOf, readSide } from './reading/cells';
import { findBlocks } from './reading/columnRoles';
import { isHeading, isInstruction } from './reading/headings';
import { restoreNumbers } from './reading/leadingNumbers';
import { createPageReader, type PageReader } from './reading/pageReader';
import { restoreRareSyllables } from './reading/rareWords';
import type { ReadLine, Row } from './types';

export interface Sheet {
  /** Upright, straightened and evenly lit. */
  page: Picture;
  rows: Row[];
}

/** More than any sheet has, and a bound on the time that a photo of something else can take. */
const MOST_PHRASES = 1500;
const MOST_COLUMNS = 24;
const FEWEST_PAIRS = 2;

/** The entries of a block, without its headings or any stray print above and below the table. */
function entriesOf(reader: PageReader, block: Block, horizontalRules: Box[]): Entry[] {
  const all = findEntries(block, horizontalRules, reader.textHeight);
  const firstWhole = all.findIndex(isWhole);
  const isKept = all.map((entry, index) => !isHeading(reader, entry, index <= firstWhole));
  // Nothing above the table's header is a pair.
  const top = isKept[firstWhole] ? 0 : firstWhole;
  const entries = all.filter((_, index) => isKept[index] && index >= top);
  const pitch = pitchOf(block.english);

  const belongs = (entry: Entry, inner = entry): boolean => {
    if (isInstruction(reader, entry)) return false;
    const legibleSides = (['english', 'korean'] as const).filter((language) =>
      entry[language].some((cell) => legibilityOf(reader, cell, language) >= 0.5),
    ).length;
    const distance = Math.abs(entry.y - inner.y) / pitch;
    if (isWhole(entry)) return legibleSides >= (distance > 2 ? 2 : 1);
    return legibleSides > 0 && isWhole(inner) && Math.abs(distance - 1) < 0.15;
  };
  while (entries[0] && !belongs(entries[0], entries[1])) entries.shift();
  while (entries.length > 0 && !belongs(entries.at(-1) as Entry, entries.at(-2))) entries.pop();
  return entries;
}

function readPage(
  page: Page,
  readLine: ReadLine,
  onProgress: (share: number) => void,
): Sheet | undefined {
  const { textHeight } = page;
  const unruled = removeRules(page);
  const phrases = findPhrases(unruled, textHeight);
  if (phrases.length > MOST_PHRASES) return undefined;
  const columns = findColumns(phrases, page.ink.width, textHeight);
  if (columns.length > MOST_COLUMNS) return undefined;

  const reader = createPageReader(unruled.ink, textHeight, readLine);
  const entries = findBlocks(reader, columns).flatMap((block) =>
    entriesOf(reader, block, unruled.horizontalRules),
  );
  const whole = entries.filter(isWhole);
  const isLegible = ({ english }: Entry): boolean =>
    english.some((cell) => legibilityOf(reader, cell, 'english') > 0.7);
  if (whole.length < FEWEST_PAIRS || shareOf(spread(whole, 10), isLegible) < 0.5) return undefined;

  const read = entries.map((entry, index) => {
    const english = readSide(reader, entry.english, 'english');
    const korean = readSide(reader, entry.korean, 'korean');
    const meaning = restoreRareSyllables(english.text, korean.text);
    onProgress((index + 1) / entries.length);
    const row: Row = {
      english: english.text,
      korean: meaning,
      box: within(page.ink, grow(around(cellsIn(entry)), textHeight / 2, textHeight / 4)),
      isUncertain: english.isUncertain || korean.isUncertain || meaning !== korean.text,
    };
    return { entry, row };
  });
  return { page: invert(page.ink), rows: restoreNumbers(reader, read) };
}

function* waysUp(photo: Picture): Generator<Page> {
  for (const page of straighten(liftInk(photo))) {
    yield page;
    yield { ...page, ink: upsideDown(page.ink) };
  }
}

const sureRowsIn = ({ rows }: Sheet): number => rows.filter((row) => !row.isUncertain).length;

/** The pairs in a grey photo of a word sheet, whichever way up it lies. Nothing if it is not one. */
export function readSheet(
  photo: Picture,
  readLine: ReadLine,
  onProgress: (share: number) => void = () => undefined,
): Sheet | undefined {
  const doubtful: Sheet[] = [];
  for (const page of waysUp(photo)) {
    const sheet = readPage(page, readLine, onProgress);
    if (!sheet) continue;
    // Upside-down print can be misread as words, but then few of its rows are read with certainty.
    if (sureRowsIn(sheet) >= sheet.rows.length / 2) return sheet;
    doubtful.push(sheet);
  }
  return best(doubtful, sureRowsIn);
}
