import { STARRED } from './answers';
import { questionsIn } from './cells';
import type { ColumnRole, Columns, Layout, Row } from './columns';
import { holdsMarks, withPoints } from './findPoints';
import { guessKey, LEAST_FIT, MOST_CHOICES, shareOf, TIME_LIMIT, type KeyGuess } from './guessKey';
import { plainName, roleNamed, stemOf } from './headerNames';
import { guessKeyStyle, resolveKey } from './keys';

const SAMPLE_ROWS = 40;
const MOST_GUESSED_COLUMNS = 16;
const MOST_WRONG_CHOICES = 5;
const CAPITALS = /^(?=.*\p{Lu}{3})\P{Ll}+$/u;
const CODE = /^[a-z]{1,8}[-_]?\d+$/i;
const BLANK_OR_COUNT = /^\d*(?:\.0*)?$/;

/** Number, question, four answers, time limit and key. */
const BLOOKET: Layout = {
  format: 'blooket',
  columns: {
    roles: ['ignore', 'question', 'choice', 'choice', 'choice', 'choice', 'ignore', 'key'],
    keyStyle: 'position',
    headerRow: 0,
  },
  isUnclear: false,
};

/** Works out a sheet's columns from what they hold, where no header that we know names them. */
export function guessColumns(allRows: readonly Row[]): Layout {
  const filled = allRows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const rows = filled
    .slice(0, SAMPLE_ROWS)
    .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell.trim()) }));
  if (isBlooket(rows)) return BLOOKET;

  const used = [...Array(MOST_GUESSED_COLUMNS).keys()].filter((at) =>
    filled.some(({ cells }) => cells[at]),
  );
  const question = questionColumn(rows, used);
  const roles = Array<ColumnRole>((used.at(-1) ?? 0) + 1).fill('ignore');
  roles[question] = 'question';

  const headerRow = namesSeries(rows) || isAboveCount(rows) ? (rows[0]?.number ?? 0) : 0;
  const body = headerRow ? rows.slice(1) : rows;
  const after = used.filter((at) => at > question);
  const marked = withMarks(body, roles, after) ?? withList(body, roles, after);
  if (marked) return { format: 'sheet', columns: { ...marked, headerRow }, isUnclear: true };

  const found = guessKey(rows, question, used);
  if (found) return withKey(rows, roles, found);

  const answers = withoutTags(rows, after);
  if (areChoicesInOrder(rows, answers)) {
    for (const at of answers) roles[at] = 'choice';
    return { format: 'sheet', columns: { roles, keyStyle: 'text', headerRow }, isUnclear: true };
  }

  // Gimkit's order, or two-sided cards with tags. A list of names and ages is neither.
  const [key, ...more] = answers;
  const couldBeQuiz = used.length <= 3 || shareOf(rows, question, /[?=_]|(?: \S+){3}/) >= 0.5;
  if (key !== undefined && couldBeQuiz) {
    roles[key] = 'key';
    const wrong = more.length > 1 ? more.slice(0, MOST_WRONG_CHOICES) : [];
    for (const at of wrong) roles[at] = 'wrongChoice';
  }
  const isPair = used.length === 2;
  const columns = { roles, keyStyle: 'text', headerRow } as const;
  return { format: isPair ? 'pairs' : 'sheet', columns, isUnclear: !isPair };
}

/** After a few choices, a column that keeps repeating itself holds a topic or a level. */
function withoutTags(rows: Row[], after: number[]): number[] {
  const isTag = (at: number): boolean =>
    shareOf(rows, at, /^(?!all |none ).*\p{L}/iu) === 1 && repeats(rows, at);
  const first = after.findIndex((at, place) => place > 3 && isTag(at));
  return first < 0 ? after : after.slice(0, first);
}

/** Where choices have letters or one has a mark, or they end with "None of these", the right one does not always come first. */
function areChoicesInOrder(rows: Row[], after: number[]): boolean {
  const endsList = (at: number): boolean =>
    shareOf(rows, at, /^(?:all|none) of the(?:se| above)/i) > 0;
  const areLettered = after.every((at) => shareOf(rows, at, /^\(?[a-f][.)]/i) > 0.5);
  const isOneMarked = [STARRED, CAPITALS].some((mark) => {
    const marked = rows.filter(
      ({ cells }) => after.filter((at) => mark.test(cells[at] ?? '')).length === 1,
    );
    return marked.length > 0.7 * rows.length;
  });
  const isListed = areLettered || isOneMarked || after.slice(-1).some(endsList);
  return after.length > 2 && after.length <= MOST_CHOICES && isListed;
}

/** A header in any language numbers its answers: "Väärä 1, Väärä 2". */
function namesSeries([first, second]: Row[]): boolean {
  const hasSeries = ({ cells }: Row): boolean => {
    const names = cells.map(plainName);
    return names.some(
      (name, at) =>
        / 1$/.test(name) && stemOf(name).length > 1 && names[at + 1] === `${stemOf(name)} 2`,
    );
  };
  return (
    !!first &&
    !!second &&
    hasSeries(first) &&
    !hasSeries(second) &&
    !first.cells.join().includes('?')
  );
}

/** The first column counts from 1 in the second row. */
function isAboveCount([first, ...others]: Row[]): boolean {
  const counts = others.slice(0, 3).every(({ cells }, at) => Number(cells[0]) === at + 1);
  return (
    others.length > 1 &&
    counts &&
    /^\D+$/.test(first?.cells[0] ?? '') &&
    !first?.cells.join().includes('?')
  );
}

type Meaning = Omit<Columns, 'headerRow'>;

/** Each choice has a column of 0 and 1. */
function withMarks(rows: Row[], roles: ColumnRole[], after: number[]): Meaning | undefined {
  const isMarks = (at: number): boolean =>
    holdsMarks(rows, at) && shareOf(rows, at, /^(?:[01]|\D*)$/) === 1;
  const choices = after.filter((at) => !isMarks(at));
  if (choices.length < 2) return undefined;
  const scored = withPoints(
    roles.map((role, at) => (choices.includes(at) ? 'choice' : role)),
    rows,
  );
  return scored && { roles: scored, keyStyle: 'text' };
}

/** One column lists the choices, and the one before or after it is the key. */
function withList(rows: Row[], roles: ColumnRole[], after: number[]): Meaning | undefined {
  const [first, second] = after;
  if (first === undefined || second === undefined) return undefined;
  for (const [list, key] of [
    [first, second],
    [second, first],
  ] as const) {
    const tried = Object.assign([...roles], { [list]: 'choice', [key]: 'key' });
    const keyed = questionsIn(rows, tried).filter(({ choices }) => choices.length > 2);
    const { keyStyle, fit } = guessKeyStyle(keyed);
    if (fit * keyed.length >= LEAST_FIT * rows.length && keyed.length > 0)
      return { roles: tried, keyStyle };
  }
  return undefined;
}

function isBlooket(rows: Row[]): boolean {
  const asked = rows.filter(({ cells }) => cells[1]);
  const patterns = { 0: BLANK_OR_COUNT, 6: TIME_LIMIT, 7: /^[1-4](?:[,. ]+[0-4])*$/ };
  return Object.entries(patterns).every(
    ([at, pattern]) => shareOf(asked, Number(at), pattern) > 0.9,
  );
}

/** The first column of questions, or else the first that holds no count, code or repeated tag. */
function questionColumn(rows: Row[], columns: number[]): number {
  if (columns.length <= 2) return columns[0] ?? 0;
  const worded = columns.filter((at) => shareOf(rows, at, BLANK_OR_COUNT) < 0.6);
  const isOwnText = (at: number): boolean => shareOf(rows, at, CODE) < 0.9 && !repeats(rows, at);
  const asking = worded.find((at) => shareOf(rows, at, /[?？؟]$|_{2}/) >= 0.5);
  return asking ?? worded.find(isOwnText) ?? worded[0] ?? 0;
}

function repeats(rows: Row[], column: number): boolean {
  return new Set(rows.map(({ cells }) => cells[column])).size <= 0.6 * rows.length;
}

function withKey(rows: Row[], roles: ColumnRole[], found: KeyGuess): Layout {
  const { key, choices, keyStyle } = found;
  for (const at of choices) roles[at] = 'choice';
  roles[key] = 'key';

  // A header in another language has a word where the other rows have a key.
  const { number = 0, cells = [] } = rows[0] ?? {};
  const [firstKey = '', ...firstChoices] = [key, ...choices].map((at) => cells[at] ?? '');
  const isHeader =
    /\p{L}{2}/u.test(firstKey) && resolveKey(firstKey, firstChoices, keyStyle).length === 0;

  const fit = (found.fit * rows.length) / (rows.length - Number(isHeader));
  // Were the question itself taken for a choice, every letter would name the one before its own.
  const lengthOf = (at: number): number => rows.map((row) => row.cells[at]).join('').length;
  const isLongest = lengthOf(roles.indexOf('question')) >= lengthOf(choices[0] ?? 0);
  const isTopic =
    isHeader && roleNamed(plainName(cells[roles.indexOf('question')] ?? '')) === 'topic';
  const isSure = keyStyle === 'letter' && fit >= 0.9 && !found.isAmbiguous && isLongest && !isTopic;
  const columns = { roles, keyStyle, headerRow: isHeader ? number : 0 };
  return { format: 'sheet', columns, isUnclear: !isSure };
}
