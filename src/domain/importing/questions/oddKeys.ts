import { isLetter, isNumber } from './labels';
import { asAnswer, cut, isPlain, type Row } from './rows';
import { share } from './share';
import { ANSWER, ASKS, ENDS_ASKING, REVEAL } from './words';

// Keys that only their place shows, and keys that stand where the choices should.

const MOST_CHOICES = 8;
const POINTER = /^(?:[-=>*#@!]{2,3}|[=>#@!→])\s?(?=\S)/;

export function readOddKeys(rows: Row[]): void {
  moveKeysBelowChoices(rows);
  moveKeysOutOfLists(rows);
  moveKeysBelowBareChoices(rows);
  dropNumbersOfAnswerHeadings(rows);
  labelRepeatedChoices(rows);
  labelAlternateAnswers(rows);
  labelFoldedAnswers(rows);
}

/** A lone letter below every stem, with as many bare lines after each, is the key to those lines. */
function moveKeysBelowChoices(rows: Row[]): void {
  const places = rows.flatMap(({ text }, at) => (/^[A-E]$/i.test(text) ? at : []));
  const [first = 0, second = 0] = places;
  const count = second - first - 2;
  const isRegular =
    places.every((at, index) => at === first + index * (count + 2)) &&
    places.at(-1) === rows.length - count - 1;
  if (count < 2 || !isRegular || rows.some(({ role }) => role === 'answer')) return;
  const varies = new Set(places.map((at) => rows[at]?.text)).size > 1;
  if (!varies || share(places, (at) => ASKS.test(rows[at - 1]?.text ?? '')) <= 0.5) return;
  for (const at of places) {
    const [key, ...choices] = rows.slice(at, at + count + 1);
    if (key) rows.splice(at, count + 1, ...choices, asAnswer(key));
  }
}

/** A key that is written beside one choice must not cut off those below it. */
function moveKeysOutOfLists(rows: Row[]): void {
  for (let at = 1; at < rows.length - 1; at++) {
    const [above, key, below] = rows.slice(at - 1, at + 2);
    if (key?.role !== 'answer' || !isLetter(above?.label) || !isLetter(below?.label)) continue;
    if (below.label.value === above.label.value + 1 && /[^_]/.test(key.text.replace(ANSWER, '')))
      rows.splice(at, 2, below, key);
  }
}

/** The 3 of a heading "Answer 3" below question 3 is not the third choice. */
function dropNumbersOfAnswerHeadings(rows: Row[]): void {
  let question: number | undefined;
  rows.forEach((row, at) => {
    if (isNumber(row.label)) question = row.label.value;
    const isHeading = !!row.heading || rows[at + 1]?.role === 'answer';
    const [, words = '', number] = /^([\p{L} ]+) (\d+)$/u.exec(row.text) ?? [];
    const isLabel = row.role === 'answer' && ANSWER.test(words);
    if (isHeading && isLabel && Number(number) === question)
      rows[at] = { ...cut(row, 0, words.length), role: 'answer' };
  });
}

/** Questions on every other line have their answers between them. */
function labelAlternateAnswers(rows: Row[]): void {
  const asks = ({ text }: Row): boolean => ENDS_ASKING.test(text);
  const [stems = [], keys = []] = [0, 1].map((side) => rows.filter((_, at) => at % 2 === side));
  if (!rows.every(isPlain) || stems.length !== keys.length || keys.length < 3) return;
  if (share(stems, asks) <= 0.6 || keys.some(asks)) return;
  keys.forEach((key, at) => (rows[2 * at + 1] = asAnswer(key)));
}

/** The lines below an answer are its choices if it is one of them. */
function moveKeysBelowBareChoices(rows: Row[]): void {
  for (let at = 1; at < rows.length; at++) {
    const key = rows[at];
    if (key?.role !== 'answer' || !ASKS.test(rows[at - 1]?.text ?? '')) continue;
    const near = rows.slice(at + 1, at + 1 + MOST_CHOICES);
    const end = near.findIndex((row) => row.followsBlank || !isPlain(row) || ASKS.test(row.text));
    const choices = end < 0 ? near : near.slice(0, end);
    if (choices.length < 2 || !choices.some(({ text }) => text === key.text.replace(ANSWER, '')))
      continue;
    rows.splice(at, choices.length + 1, ...choices, key);
    at += choices.length;
  }
}

/** Below bare choices, one of them again with a sign in front. */
function labelRepeatedChoices(rows: Row[]): void {
  rows.forEach((row, at) => {
    const lead = isPlain(row) && POINTER.exec(row.text)?.[0];
    if (!lead || rows[at + 1]?.followsBlank === false) return;
    const key = cut(row, lead.length);
    const near = rows.slice(Math.max(0, at - 4), at);
    const above = near.slice(near.map(({ text }) => ENDS_ASKING.test(text)).lastIndexOf(true) + 1);
    if (/\p{L}{2}/u.test(key.text) && above.some(({ text }) => text === key.text))
      rows[at] = asAnswer(key);
  });
}

/** "Show answer" straight below a question labels the plain text that it unfolds. */
function labelFoldedAnswers(rows: Row[]): void {
  rows.forEach((row, at) => {
    if (row.role !== 'detail' || !REVEAL.test(row.text) || /solution/i.test(row.text)) return;
    const [text, after] = rows.slice(at + 1, at + 3);
    const isAnswer = text && isPlain(text) && !ENDS_ASKING.test(text.text) && !text.heading;
    if (isAnswer && after?.role !== 'answer' && ENDS_ASKING.test(rows[at - 1]?.text ?? ''))
      rows[at] = asAnswer({ ...row, text: '' });
  });
}
