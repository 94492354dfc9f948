import type { Column } from '../layout/columns';
import type { Block } from '../layout/entries';
import type { Phrase } from '../layout/phrases';
import { best, spread } from '../numbers';
import type { Language } from '../types';
import { legibilityOf, withoutLatinMarks } from './cells';
import { isExtra } from './extraColumns';
import { splitColumn, splitLine } from './inlineLists';
import type { PageReader } from './pageReader';
import { hasStrayDigit, isLatinMark, isOnlyMark, cleanReading } from './text';

/** What a column holds. `other` is parts of speech, pronunciations, sentences and background. */
type Role = Language | `${Language}First` | 'number' | 'other';

/** How many cells of a column to read: five, then six more if those do not agree. */
const SAMPLES = [5, 6];
const ENOUGH_VOTES = 3;
const LEGIBLE = 0.6;
/** What the English model makes of empty tick boxes. */
const TICK_BOXES = /^[oOCDJLU0[\]|_ ]+$/;
/** The shorter of two columns that belong together has at least this share of the other's cells. */
const LEAST_MATCH = 0.4;

function isInlinePair(reader: PageReader, cell: Phrase, first: Language): boolean {
  const sides = splitLine(reader, cell, first);
  const [english] = sides.english;
  const [korean] = sides.korean.flatMap((side) => withoutLatinMarks(reader, side));
  if (!english || !korean) return false;
  const isWord = /[a-z]{3}|[A-Z]{3}/.test(
    cleanReading(reader.read(english, 'english'), 'english').text,
  );
  const isEnglish = isWord && legibilityOf(reader, english, 'english') > 0.8;
  return isEnglish && legibilityOf(reader, korean, 'korean') >= LEGIBLE;
}

function roleOfCell(reader: PageReader, cell: Phrase): Role {
  const { text } = reader.read(cell, 'english');
  const isNarrow = cell.width < 3 * reader.textHeight;
  const asEnglish = legibilityOf(reader, cell, 'english');
  const isSentence = /^[A-Z"“](\S* ){2,}\S+[.?!]$|(\S+ ){6}/.test(text);
  // A fleck at the paper's edge reads as a lone "i".
  const isWord = /^(?![[/]).*[a-z]{2}/i.test(text);
  const english = isWord && !isSentence ? 'english' : 'other';
  // The English model reads a Korean mark and its meaning as one short word, such as "[Eze".
  // So a cell of several words counts as a mark only if it is a Latin one.
  const isMark = isOnlyMark(text) && (isLatinMark(text) || cell.words.length === 1);
  if (isMark || TICK_BOXES.test(text)) return 'other';
  if (asEnglish > 0.85 && /[a-z]{3}/i.test(text) && cell.words.length === 1) return english;

  const [meaning = cell] = withoutLatinMarks(reader, cell);
  const asKorean = legibilityOf(reader, meaning, 'korean');
  const hasMoreThanMark = meaning.words.length > 1 && asKorean >= LEGIBLE;
  const koreanText = reader.read(meaning, 'korean').text;
  if (isOnlyMark(koreanText) && !hasMoreThanMark) return 'other';
  if (isNarrow && asKorean < LEGIBLE && /^\W?\d+\W?$/.test(text)) return 'number';

  // The Korean model reads English as digits, so a digit may mean that the cell has both languages.
  const isAllKorean = asKorean === 1 && !hasStrayDigit(koreanText, 'korean');
  if (cell.words.length > 1 && !isAllKorean) {
    if (isInlinePair(reader, cell, 'english')) return 'englishFirst';
    if (isInlinePair(reader, cell, 'korean')) return 'koreanFirst';
  }
  if (Math.max(asEnglish, asKorean) < LEGIBLE) return 'other';
  return asKorean >= asEnglish ? 'korean' : english;
}

/** What most of a few cells hold, leaving out the first, which may be a heading. */
function roleOf(reader: PageReader, column: Column): Role {
  const roles: Role[] = [];
  const votesFor = (role: Role): number => roles.filter((other) => other === role).length;
  const unread = new Set(column.slice(1));
  for (const size of SAMPLES) {
    for (const cell of spread([...unread], size)) {
      unread.delete(cell);
      const role = roleOfCell(reader, cell);
      roles.push(role);
      if (role !== 'other' && votesFor(role) >= ENOUGH_VOTES) return role;
    }
    if (votesFor('other') === roles.length) break;
  }
  // Poor print also reads as `other`, so `other` wins only with a clear majority.
  return best(roles, (role) => votesFor(role) * (role === 'other' ? 0.6 : 1)) ?? 'other';
}

/** Where one language has more columns than the other, its extras are `other`. */
function rolesOf(reader: PageReader, columns: Column[]): Role[] {
  const roles = columns.map((column) => roleOf(reader, column));
  const columnsIn = (role: Role): Column[] => columns.filter((_, at) => roles[at] === role);
  const [fewer = [], more = []] = [columnsIn('english'), columnsIn('korean')].sort(
    (a, b) => a.length - b.length,
  );
  if (fewer.length === 0 || fewer.length === more.length) return roles;

  const extras = more.filter((column) => isExtra(reader, column));
  if (more.length - extras.length < fewer.length) return roles;
  return columns.map((column, at) => (extras.includes(column) ? 'other' : (roles[at] ?? 'other')));
}

/** Pairs each column of words with its column of meanings, from left to right. */
export function findBlocks(reader: PageReader, columns: Column[]): Block[] {
  const blocks: Block[] = [];
  let waiting: { role: Language; column: Column } | undefined;
  /** Every block of a sheet starts with the same language. */
  let first: Language | undefined;

  const roles = rolesOf(reader, columns);
  for (const [at, column] of columns.entries()) {
    const role = roles[at] ?? 'other';
    const isMatch = (other: Column): boolean =>
      Math.min(other.length / column.length, column.length / other.length) >= LEAST_MATCH;

    if (role === 'englishFirst' || role === 'koreanFirst') {
      blocks.push(splitColumn(reader, column, role === 'englishFirst' ? 'english' : 'korean'));
    } else if (role === 'number') {
      if (waiting && isMatch(waiting.column)) waiting = undefined;
    } else if (role !== 'other') {
      const isLonger = !waiting || waiting.column.length < LEAST_MATCH * column.length;
      if (waiting && waiting.role !== role && isMatch(waiting.column)) {
        blocks.push({ english: waiting.column, korean: waiting.column, [role]: column });
        first = waiting.role;
        waiting = undefined;
      } else if (role === (first ?? role) && isLonger) {
        waiting = { role, column };
      }
    }
  }
  return blocks;
}
