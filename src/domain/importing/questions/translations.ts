import { isSigned } from './bareChoices';
import { listAt, type Choice, type List } from './choices';
import { isAlike } from './labels';
import { bodyOf, isPlain, textOf, type Row } from './rows';
import { share } from './share';

// A bilingual test says each question and its choices again, under the same number.

interface Twice {
  stem: Row[];
  first: List;
  translation: Row[];
  second: List;
}

const MOST_STEM_ROWS = 8;

/** Takes each question's rows, and makes one question of two: both stems, then each choice in both. */
export function withTranslationsJoined(segments: Row[][]): Row[][] {
  const whole = withNumbersOnce(segments);
  const numbered = whole.filter(([first]) => first?.role === 'start');
  // In one script, a second list could be a question that has lost its number.
  const isBilingual = numbered.length > 1 && share(numbered, isSaidAlike) > 0.8;

  return whole.map((rows) => {
    const twice = twiceIn(rows);
    if (!twice || !(isBilingual || changesScript(twice))) return rows;
    const { stem, first, translation, second } = twice;
    const choices = first.choices.flatMap((choice, at) => rowsOfBoth(choice, second.choices[at]));
    return [...stem, ...translation, ...choices, ...rows.slice(second.to)];
  });
}

/** The translation may repeat the number. */
function withNumbersOnce(segments: Row[][]): Row[][] {
  const whole: Row[][] = [];
  for (const segment of segments) {
    const [first, ...others] = segment;
    const last = whole.at(-1) ?? [];
    const repeats = !!first?.label?.value && first.label.value === last[0]?.label?.value;
    const both = repeats ? [...last, bodyOf(first), ...others] : [];
    const twice = twiceIn(both);
    if (twice && changesScript(twice) && twice.second.from > last.length) whole.splice(-1, 1, both);
    else whole.push(segment);
  }
  return whole;
}

function twiceIn(rows: Row[]): Twice | undefined {
  const first = rows[0]?.role === 'start' ? letteredListFrom(rows, 1) : undefined;
  const second = first && letteredListFrom(rows, first.to);
  if (!first || !second || first.choices.length !== second.choices.length) return undefined;

  const stem = rows.slice(0, first.from);
  const translation = rows.slice(first.to, second.from);
  // A lone "Reasons:" is no translation.
  const isTranslation = translation.every(isPlain) && /\p{L}.*[^:]$/su.test(textOf(translation));
  // A star at the end of a choice would land in the middle.
  const isStarred = [first, second].some(({ choices }) => isSigned(choices.map((it) => it.first)));
  return isTranslation && !isStarred ? { stem, first, translation, second } : undefined;
}

function letteredListFrom(rows: Row[], from: number): List | undefined {
  for (let at = from; at <= from + MOST_STEM_ROWS; at++) {
    const list = listAt(rows, at);
    if (list?.family === 'letter') return list;
  }
  return undefined;
}

/** Statements and the choices that refer to them differ in their letters, or in what leads to them. */
function isSaidAlike(rows: Row[]): boolean {
  const twice = twiceIn(rows);
  const [one, other] = [twice?.first, twice?.second].map((list) => list?.choices[0]?.label);
  if (!twice || !one || !other || !isAlike(one, other)) return false;
  const [end, otherEnd] = [twice.stem, twice.translation].map((some) => textOf(some).slice(-1));
  return end === otherEnd;
}

function changesScript({ stem, translation }: Twice): boolean {
  return isLatin(stem) !== isLatin(translation);
}

/** Goes by the last row of words, as a heading above it may be in both scripts. */
function isLatin(rows: Row[]): boolean {
  const text = textOf(rows.filter((row) => /\p{L}{2}/u.test(row.text)).slice(-1));
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return count(/\p{sc=Latin}/gu) > count(/\p{L}/gu) / 2;
}

function rowsOfBoth({ first, body }: Choice, translation?: Choice): Row[] {
  const rows = [first, ...body.slice(1)];
  const text = textOf(translation?.body ?? []).replaceAll('\n', ' ');
  if (text === textOf(body)) return rows;
  return rows.map((row, at) => {
    if (at < rows.length - 1) return row;
    const added = ` / ${text}`;
    const marks = row.marks + row.marks.slice(-1).repeat(added.length);
    return { ...row, text: row.text + added, marks };
  });
}
