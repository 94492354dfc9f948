import { commonest } from '@/domain/commonest';
import type { Line, Span, Table } from '../document';
import { heightOf, widthOf, type Box } from './ink';
import type { Row } from './rows';
import { spansOf } from './spans';

interface Located {
  page: number;
  column: number;
}

export interface TextRow extends Located {
  row: Row;
  /** How far right it could have run. */
  edge: number;
  /** The pictures beside it, which follow its paragraph. */
  floats: Span[];
}

/** A row of text, or a table or a picture that stands between rows. */
export type Item = TextRow | (Located & Box & { block: Line | Table });

type TextItem = TextRow & { spans: Span[]; text: string };

export interface Style {
  em: number;
  isMonospace: boolean;
  /** Whether a hyphen at the end of a line was put there to break a word. */
  breaksWords: boolean;
}

const LABEL = String.raw`\(?(?:\d{1,3}|\p{L}|[ivxIVX]{2,4})[.)](?!\d|\p{L}\.)|[•◦▪●○■□☐☑☒✓✔✅①-⑳]|[-+*–]\s|o\t|\[[ xX]\]`;
const STARTS_ANEW = new RegExp(
  String.raw`^(?:${LABEL}|[*+]\p{L}[.)]|\d{1,3} ?[-–:]\s*\p{Lu}|_{3,} ?\d|\p{Lu}\p{L}*(?: \p{L}+)? ?(?:\d+ ?[:.)]|:))`,
  'u',
);
const STARTS_WITH_LABEL = new RegExp(`^(?:${LABEL})`, 'u');
const LONE_LABEL = new RegExp(`^(?:${LABEL})$`, 'u');
/** In characters, and so in spans. */
const LONGEST_LABEL = 8;
const LONE_TICK = /^[✓✔✅☑]\uFE0F?$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}，。]/u;

/** Joins the rows that a paragraph was wrapped into, and leaves an empty line at each wide gap. */
export function blocksOf(items: Item[], style: Style): (Line | Table)[] {
  const read = items.map((item) => ('row' in item ? withText(item) : item));
  const steps = read.map((item, at) => stepBetween(read[at - 1], item));
  const { leading, widestStep } = spacingOf(read, steps);

  const blocks: (Line | Table)[] = [];
  const floats = new Map<Line, Span[]>();
  read.forEach((item, at) => {
    const [last, block, step] = [read[at - 1], blocks.at(-1), steps[at]];
    if (!('row' in item)) {
      const isAfterBreak = last?.page !== item.page || last.column !== item.column;
      if (!isAfterBreak || !joinTables(block, item.block)) blocks.push(item.block);
      return;
    }

    const isClose = step === undefined || step < 1.15 * leading;
    if (
      last &&
      'row' in last &&
      block &&
      'spans' in block &&
      goesOn(block, last, item, isClose, style)
    ) {
      runOn(block, last, item, style);
      floats.get(block)?.push(...item.floats);
      return;
    }
    const place = { unit: 'page', number: item.page } as const;
    if (step !== undefined && step > widestStep) blocks.push({ place, spans: [] });
    const line = { place, spans: item.spans, ...kindOf(item.row, style) };
    blocks.push(line);
    floats.set(line, [...item.floats]);
  });
  for (const [line, pictures] of floats) line.spans.push(...pictures);
  return blocks;
}

/** A table goes on in the next column or on the next page. */
function joinTables(first: Line | Table | undefined, next: Line | Table): boolean {
  if (!first || !('rows' in first) || !('rows' in next)) return false;
  const fits = first.rows.at(-1)?.length === next.rows[0]?.length;
  if (fits) first.rows.push(...next.rows);
  return fits;
}

function goesOn(
  block: Line,
  last: TextItem,
  next: TextItem,
  isClose: boolean,
  style: Style,
): boolean {
  const isAnew = STARTS_ANEW.test(next.text) && !LONE_TICK.test(next.text);
  if (isAnew && !endsSentence(last, next)) return false;
  return (!isAnew && isOnlyLabel(block)) || (isClose && wraps(last, next, style));
}

/** The "3." that is all that is left of "… and so the answer is 3." */
function endsSentence(last: TextItem, next: TextItem): boolean {
  return (
    /^\d+\.$/.test(next.text) && / \p{Ll}+$/u.test(last.text) && !STARTS_WITH_LABEL.test(last.text)
  );
}

function isOnlyLabel({ spans }: Line): boolean {
  return LONE_LABEL.test(
    spans
      .slice(0, LONGEST_LABEL)
      .map((span) => ('text' in span ? span.text : '□'))
      .join(''),
  );
}

function withText(item: TextRow): TextItem {
  const spans = spansOf(item.row.glyphs);
  return { ...item, spans, text: spans.map((span) => ('text' in span ? span.text : '□')).join('') };
}

/** From one row's foot to the next one's, in ems, less what a tall formula adds. */
function stepBetween(last: Item | undefined, item: Item): number | undefined {
  if (!last || !('row' in last) || !('row' in item)) return undefined;
  if (last.page !== item.page || last.column !== item.column) return undefined;
  return (item.row.top - last.row.bottom) / item.row.size + 0.9;
}

/** The step between wrapped rows, and the widest that leaves no line empty. */
function spacingOf(
  items: (Item | TextItem)[],
  steps: (number | undefined)[],
): { leading: number; widestStep: number } {
  const isPlain = (item?: Item): boolean =>
    !!item && 'row' in item && heightOf(item.row) < 1.1 * item.row.size;
  const rounded = (keep: (item: Item | TextItem | undefined) => boolean): number[] =>
    steps.flatMap((step, at) =>
      step && keep(items[at]) && [at - 1, at].every((n) => isPlain(items[n]))
        ? [Math.round(step * 20) / 20]
        : [],
    );
  const isWrapped = (item?: Item | TextItem): boolean =>
    !!item && 'text' in item && /^\p{Ll}{2,} /u.test(item.text);
  const usual = commonest(rounded(() => true)) ?? 1.2;
  const leading = Math.min(commonest(rounded(isWrapped)) ?? usual, Math.max(usual, 1.2));
  return { leading, widestStep: usual + 0.55 };
}

function wraps(last: TextItem, next: TextItem, style: Style): boolean {
  const [a, b] = [last.row, next.row];
  if (Math.abs(a.size - b.size) > 0.1 * a.size) return false;
  if (kindOf(a, style).isCode && kindOf(b, style).isCode) return false;

  const wordEnd = b.glyphs.findIndex(
    (it, at) =>
      at > 0 &&
      (it.left - (b.glyphs[at - 1]?.right ?? 0) > 0.15 * it.size || UNSPACED.test(it.text)),
  );
  const word = (b.glyphs[wordEnd - 1] ?? b).right - b.left;
  if (a.right + word + 0.6 * a.size < last.edge || widthOf(a) < 4 * a.size) return false;
  // After a whole question, an indented row is more likely its first choice.
  const isIndented =
    last.column === next.column && b.left > a.left + 0.5 * a.size && !STARTS_ANEW.test(last.text);
  return !(/[?:]$/.test(last.text) && (isIndented || !/[.?:]$|.{40}/.test(next.text)));
}

function runOn(line: Line, last: TextItem, next: TextItem, { breaksWords }: Style): void {
  const end = line.spans.at(-1);
  const isBroken = /\p{L}[-‐\u00ad]$/u.test(last.text);
  const isWordBreak = last.text.endsWith('\u00ad') || (breaksWords && /^\p{Ll}/u.test(next.text));
  if (isBroken && isWordBreak && end && 'text' in end) end.text = end.text.slice(0, -1);
  const isUnspaced = UNSPACED.test(last.text.slice(-1)) && UNSPACED.test(next.text.charAt(0));
  if (!isBroken && !isUnspaced) line.spans.push({ text: ' ' });
  line.spans.push(...next.spans);
}

function kindOf(
  { glyphs, size }: Row,
  { em, isMonospace }: Style,
): Pick<Line, 'heading' | 'isCode'> {
  if (!isMonospace && glyphs.every((glyph) => glyph.isMonospace)) return { isCode: true };
  if (
    size < 1.15 * em ||
    glyphs.at(-1)?.text === '?' ||
    glyphs.some((glyph) => glyph.size < 1.15 * em && !glyph.object)
  )
    return {};
  if (size > 1.7 * em) return { heading: 1 };
  return { heading: size > 1.3 * em ? 2 : 3 };
}
