import { isLetter, isNumber, valueOf } from './labels';
import { asAnswer, bodyOf, cut, isPlain, type Row } from './rows';
import { ENDS_ASKING, VERDICT } from './words';

// What a test says about each choice: below it, or in a second list after them all.

/** As text2qti and Respondus write it. */
const FEEDBACK = /^(?:\.{3}|[-+@~])\s+(?=\p{Lu})/u;
const LETTER_ALONE = /^(?:[-*•]\s+)?[A-H]$/;

const MOST_ROWS_OF_FEEDBACK = 40;

export function withFeedbackRead(lines: Row[]): Row[] {
  const rows = withFoldedFeedbackRead(lines);
  const hasFeedback = rows.some((row) => /^[.@~]/.test(row.text) && isText2qtiFeedback(row));
  if (hasStarredLetters(rows) && hasFeedback) return withFeedbackLast(rows, text2qtiFeedback);

  const verdicts = rows.filter((row, at) => verdictBelow(row, rows[at - 1]));
  const areBoth = new Set(verdicts.map(({ text }) => saysRight(text))).size === 2;
  return areBoth ? withFeedbackLast(rows, verdictFeedback) : withSecondListsRead(rows);
}

export function hasStarredLetters(rows: Row[]): boolean {
  return rows.some(({ label }) => label?.before === '*' && label.style === ')');
}

export function isText2qtiFeedback({ text, isCode }: Row): boolean {
  return !isCode && FEEDBACK.test(text) && !ENDS_ASKING.test(text);
}

function saysRight(text: string): boolean {
  return !!VERDICT.exec(text)?.groups?.right;
}

function verdictBelow(row: Row, above?: Row): boolean {
  const isBelowChoice = isLetter(above?.label) && !row.isCode && !row.label?.value;
  return isBelowChoice && VERDICT.test(bodyOf(row).text);
}

function text2qtiFeedback(row: Row, above?: Row): Row[] {
  if (!isText2qtiFeedback(row) || row.followsBlank) return [];
  const label = above?.label;
  const isOnWrong = isLetter(label) ? label.before !== '*' : /^[-@]/.test(row.text);
  return [{ ...cut(row, row.text.search(/\s/)), role: isOnWrong ? 'detail' : 'solution' }];
}

function verdictFeedback(row: Row, above?: Row): Row[] {
  return verdictBelow(row, above) ? rowsOfVerdict(above?.label?.name ?? '', bodyOf(row)) : [];
}

/** What is said of the right choice is the solution. A card has no place for the rest. */
function rowsOfVerdict(letter: string, said: Row): Row[] {
  if (!saysRight(said.text)) return [{ ...said, role: 'detail' }];
  const reason = cut(said, VERDICT.exec(said.text)?.[0].length ?? 0);
  return [asAnswer({ ...cut(said, 0), text: letter }), { ...reason, role: 'solution' }];
}

/** Moves feedback out from between the choices. */
function withFeedbackLast(rows: Row[], feedbackIn: (row: Row, above?: Row) => Row[]): Row[] {
  const ordered: Row[] = [];
  let held: Row[] = [];
  for (const row of rows) {
    const above = ordered.at(-1);
    const feedback = feedbackIn(row, above);
    held.push(...feedback);
    if (feedback.length > 0) continue;
    const goesOn = isLetter(row.label) && (row.label.value > 1 || !isLetter(above?.label));
    if (!goesOn && (isLetter(above?.label) || isNumber(row.label) || row.role === 'detail')) {
      for (const it of held) ordered.push(it);
      held = [];
    }
    ordered.push(row);
  }
  return ordered.concat(held);
}

/** Straight below the choices, each of their letters alone, and under it what is said of that choice. */
function withFoldedFeedbackRead(rows: Row[]): Row[] {
  const read: Row[] = [];
  for (let at = 0; at < rows.length;) {
    const folds = foldsFrom(rows, at);
    for (const [letter, said, ...more] of folds) {
      if (!letter || !said) continue;
      const role = saysRight(said.text) ? 'solution' : 'detail';
      read.push(...rowsOfVerdict(loneLetterOf(letter), said));
      read.push(...more.map((row): Row => ({ ...row, role })));
    }
    if (folds.length === 0) read.push(...rows.slice(at, at + 1));
    at += folds.flat().length || 1;
  }
  return read;
}

/** Each letter's row and the rows below it. None unless every choice has some. */
function foldsFrom(rows: Row[], from: number): Row[][] {
  const last = rows[from - 1];
  if (!isLetter(last?.label) || last.label.value < 2 || loneLetterOf(last)) return [];

  const count = last.label.value;
  const folds: Row[][] = [];
  for (const row of rows.slice(from, from + MOST_ROWS_OF_FEEDBACK)) {
    const open = folds.at(-1);
    const letter = loneLetterOf(row);
    if (letter && valueOf(letter) === folds.length + 1) folds.push([row]);
    else if (open && isPlain(row)) open.push(row);
    else break;
    // The last takes one row, as more could be the next question's.
    if (folds.length === count && open === folds.at(-1)) break;
  }
  return folds.length === count && folds.every(({ length }) => length > 1) ? folds : [];
}

function loneLetterOf({ text }: Row): string {
  return /^(?:(?:option|choice) )?\(?([a-h])[.):]?$/i.exec(text)?.[1] ?? '';
}

/** The letters again, with "Correct" or "Incorrect" where the choices' text was. */
function withSecondListsRead(rows: Row[]): Row[] {
  const read: Row[] = [];
  let areChoicesAbove = false;
  for (let at = 0; at < rows.length;) {
    const list = verdictsFrom(rows, at);
    // "A. Correct, B. Incorrect" may be a question's own two choices.
    const isSecond = areChoicesAbove && (list.length > 2 || rows[at - 1]?.role === 'answer');
    const taken = isSecond && list.some(({ label }) => isLetter(label)) ? list : [];
    for (const row of taken) read.push(...rowsOfVerdict(row.label?.name ?? '', bodyOf(row)));
    const row = rows[at];
    if (row && taken.length === 0) read.push(row);
    if (isNumber(row?.label)) areChoicesAbove = false;
    if (isLetter(row?.label) && row.label.value > 1) areChoicesAbove = true;
    at += taken.length || 1;
  }
  return read;
}

function verdictsFrom(rows: Row[], from: number): Row[] {
  const isVerdict = (row: Row): boolean =>
    LETTER_ALONE.test(row.text) || (isLetter(row.label) && VERDICT.test(bodyOf(row).text));
  const near = rows.slice(from, from + 8);
  const end = near.findIndex((row) => !isVerdict(row));
  return end < 0 ? near : near.slice(0, end);
}
