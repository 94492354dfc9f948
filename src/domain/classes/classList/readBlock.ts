// Goes down one list, telling its pupils from its titles, headings, totals and signatures.
import { tidyName } from '@/domain/names';
import type { Listed } from '../roll';
import type { Block, Layout } from './findBlocks';
import type { Row } from './splitList';
import { groupIn, headingOf, isFooter, isHeader, isPost, isTitle, isTotal } from './words';
import { isPairOfHeadings, isWordy, sexOf, type Group } from './words';

export const LONGEST_PUPIL_NAME = 100;

/** What one row has within one block. */
interface Line {
  row: Row;
  /** All its words. */
  text: string;
  name: string;
  /** Its number in the list, or an LRN. */
  number?: number;
  sex?: Group;
  /** The group that it heads, unless it turns out to be a name or a count. */
  heads?: Group;
}

const LRN = /(?:LRN:? ?)?\(?\b\d{11,12}\b\)?/i;
const NUMBERED = /^(?:\(?(\d{1,3}) ?(?:\.\)|[.)번])|[-–•*·▪●] )\s*/;
/** "12 Ana" has a number only among others that do: "50 Cent" has none. */
const BARELY_NUMBERED = /^(\d{1,3})(?: ?[-–:,] ?| )(?=\D)/;

const withoutLrn = (text = ''): string => tidyName(text.replace(LRN, ''));

function joinName([surname = '', ...rest]: string[]): string {
  if (rest.length === 0) return surname;
  return `${surname.replace(/,$/, '')}${surname.includes(', ') ? '' : ','} ${rest.join(' ')}`;
}

/** "Male 2" alone is a count, but in a list that also has "Male 1" it is a name. */
function isInSeries(name: string, names: string[]): boolean {
  const [, stem] = name.match(/^(\p{L}+ ?)\d+$/u) ?? [];
  const has = (number: number): boolean =>
    names.includes(`${stem}${number}`) || names.includes(`${stem}0${number}`);
  return stem !== undefined && has(1) && has(2);
}

function linesOf(rows: Row[], block: Block, isHeaded: boolean): Line[] {
  const cellsOf = (row: Row): string[] =>
    row.cells
      .slice(block.from, block.to)
      .filter((cell) => !isPairOfHeadings(row) || headingOf(cell));
  const wordy = rows.filter((row) => cellsOf(row).some(isWordy));
  const firsts = wordy.map(({ cells }) => withoutLrn(cells[block.names[0] ?? 0]));
  const numbered = firsts.filter((cell) => /^\d/.test(cell));
  const isBarelyNumbered = numbered.length > 1 && numbered.length > wordy.length / 3;

  return wordy.map((row) => {
    const words = cellsOf(row).filter(isWordy);
    const parts = block.names.map((at) => row.cells[at] ?? '').filter(isWordy);
    // A line of a plain list may have been indented with a tab.
    const written = joinName(parts.length === 0 && !isHeaded ? words.slice(0, 1) : parts);
    const [lrn] = written.match(LRN) ?? [];
    const rest = withoutLrn(written);
    const [prefix = '', inName] =
      rest.match(NUMBERED) ?? (isBarelyNumbered ? rest.match(BARELY_NUMBERED) : null) ?? [];
    const before = row.cells.slice(block.from, Math.min(...block.names));
    const digits = inName ?? before.join(' ').match(/^\W*(\d+)/)?.[1] ?? lrn?.replace(/\D/g, '');
    // The school register has a dash for no middle name.
    const name = rest.slice(prefix.length).replace(lrn ? /^[-–, ]+|[-–, ]+$/g : /,? -$/, '');
    const sex = block.sex === undefined ? undefined : sexOf(row.cells[block.sex]);
    const text = words.join(' ');
    const heads = isInSeries(name, firsts) ? undefined : (headingOf(text) ?? headingOf(name));
    return { row, text, name, sex, heads, number: digits ? Number(digits) : undefined };
  });
}

/** A pupil can be called Male or Boy, so such a word needs something more to be a heading. */
function findHeadings(lines: Line[], isBesideAnother: boolean): Map<Line, Group> {
  const found = lines.flatMap((line, at) => {
    const group = line.sex === undefined && line.heads;
    const next = lines[at + 1];
    const isNumbered = line.number !== undefined && next?.number !== 1;
    const isEmpty = !next || (line.number === undefined && next.heads && /\d/.test(line.text));
    const isBeforeOther = /^[A-Z][a-z]+$/.test(line.text) && (next?.heads ?? group) !== group;
    return group && !isNumbered && !isEmpty && !isBeforeOther ? [{ line, group, at }] : [];
  });
  const hasBoth = isBesideAnother || new Set(found.map(({ group }) => group)).size === 2;

  const headings = found.filter(({ line, group, at }) => {
    const isName = /^(?:(?:fe)?male|boy|girl)$/i.test(line.text);
    const next = lines[at + 1];
    if (!isName || (next?.number !== undefined && line.number === undefined)) return true;
    const own = found.filter((it) => it.group === group).map((it) => it.line.text);
    const likeliest = own.find((text) => !/^[A-Z][a-z]*[^s]$/.test(text)) ?? own[0];
    const isFirst = lines.slice(0, at).every((it) => isTitle(it.text) || isHeader(it.row));
    return hasBoth ? line.text === likeliest : /^(?:FE)?MALE$/.test(line.text) && isFirst;
  });
  return new Map(headings.map(({ line, group }) => [line, group]));
}

/** Above a list of "SURNAME, Given", a few lines with no comma and a gap under them are titles. */
function afterTitles(lines: Line[]): number {
  const hasComma = ({ name }: Line): boolean => name.includes(',');
  const at = lines.findIndex(hasComma);
  const [above, first] = [lines[at - 1], lines[at]];
  const hasGap = above && first && first.row.number > above.row.number + 1;
  return hasGap && lines.filter(hasComma).length > Math.max(at, 0.8 * (lines.length - at)) ? at : 0;
}

/** Where the pupils begin: after a header, at the first of two headings, or at number 1. */
function startOf(lines: Line[], headings: Map<Line, Group>, header: Row[]): number {
  const afterHeader = lines.findIndex(({ row }) => row.number > (header.at(-1)?.number ?? 0));
  if (header.length > 0) return afterHeader < 0 ? lines.length : afterHeader;
  const firstHeading = lines.findIndex((line) => headings.has(line));
  if (new Set(headings.values()).size === 2) return firstHeading;

  const numbered = lines.filter(({ number }) => number !== undefined);
  if (numbered.length < 2 || numbered.length <= lines.length / 3) return afterTitles(lines);
  // "7 - Rizal" may stand above them.
  const [first, second, third] = numbered;
  const hasTitle = first?.number !== 1 && second?.number === 1 && third?.number === 2;
  return lines.findIndex((line) => line === (hasTitle ? second : first));
}

/** For a line with no number, after these pupils of its group. */
function isRemark({ name, heads, row }: Line, above: Line[], next?: Line): boolean {
  const last = above.at(-1);
  const isApart = last !== undefined && row.number > last.row.number + 1;
  const isUnderNumbers = above.some(({ number }) => number !== undefined);
  // A late arrival follows straight on, or is written as the others are.
  if (isUnderNumbers && isApart && !name.includes(',')) return true;
  if (next && isPost(next.text) && (isApart || isUnderNumbers)) return true;
  if (heads && /\d|s$/i.test(row.cells.join(''))) return true;
  const isSectionName = !last && next && /^(?:\d{1,2}|[IVX]+) ?[-–] ?\p{L}/u.test(name);
  return isSectionName || isPost(name) || isTitle(name);
}

/** What each row that was understood is: a pupil, or a group's heading. */
export function readBlock(
  rows: Row[],
  block: Block,
  { header, blocks }: Layout,
): Map<Row, Listed | Group> {
  const lines = linesOf(rows, block, header.length > 0);
  const headings = findHeadings(lines, blocks.length > 1);
  const start = startOf(lines, headings, header);
  const taken = new Map<Row, Listed | Group>();
  let group: Group | undefined;
  let inGroup: Line[] = [];
  let sinceTotal: Listed[] = [];
  let isInFooter = false;

  function isPupil(line: Line, next?: Line): boolean {
    const { name, number } = line;
    if (!isWordy(name) || name.length > LONGEST_PUPIL_NAME) return false;
    // The list may go on, on the next page.
    if (isInFooter) return number === (inGroup.at(-1)?.number ?? NaN) + 1 && !isTitle(name);
    return number !== undefined || !isRemark(line, inGroup, next);
  }

  for (const [at, line] of lines.entries()) {
    const { row, text, name, number } = line;
    const heading = headings.get(line);
    if (heading && (!isInFooter || lines[at + 1]?.number === 1)) {
      taken.set(row, heading);
      [group, inGroup, isInFooter] = [heading, [], false];
    } else if (at < start) {
      continue;
    } else if (header.some(({ cells }) => cells.join() === row.cells.join())) {
      isInFooter = false;
    } else if (isTotal(text) && /[^\p{L}]/u.test(row.cells.join(' '))) {
      // The attendance form names each group only in the total under it.
      for (const pupil of sinceTotal) pupil.group ??= groupIn(text);
      sinceTotal = [];
    } else if (number === undefined && (isFooter(row.cells) || isFooter([text]))) {
      isInFooter = taken.size > 0;
    } else if (isPupil(line, lines[at + 1])) {
      const pupil = { name, group: line.sex ?? group };
      taken.set(row, pupil);
      sinceTotal.push(pupil);
      inGroup.push(line);
      isInFooter = false;
    }
  }
  return taken;
}
