import { hasStarredLetters, isText2qtiFeedback } from './feedback';
import { isNumber } from './labels';
import { asAnswer, bodyOf, cut, type Row } from './rows';

// Lines that are written for a quiz program, or by one, and not for the pupil.

const FEWEST_COMMENTS = 4;
const NUMERIC_KEY = /^=\s+-?[\d.]+(?:\s\+-\s[\d.]+%?)?$/;
const ESSAY_BOX = /^(?:#{4}|\^{4})$/;
/** What Moodle and Canvas show between a question's number and its text. */
const STATUS =
  /^(?:(?:partially |in)?correct|complete|not (?:yet )?answered|answer saved|(?:remove flag|flag question|not flagged)+|question text|mark(?:ed| [\d.,]+) out of [\d.,]+|(?:[\d.]+ ?\/ ?)?[\d.]+ (?:pts?|points?))$/i;
const ABOUT_ATTEMPT =
  /^(?:your answer is (?:partially |in)?correct\.?|clear my choice|you answered)$/i;
const ABOVE_RIGHT_CHOICE = /^correct(?:!| answer)$/i;

/** A block of `#` lines at the top explains the file, and may show a question as an example. */
export function withCommentsAside(rows: Row[]): Row[] {
  const end = rows.findIndex(
    ({ heading, text, followsBlank }, at) =>
      (heading !== 1 && text !== '#') || (at > 0 && followsBlank),
  );
  if (end < FEWEST_COMMENTS) return rows;
  return rows.map((row, at) => (at < end ? { ...row, role: 'detail', heading: undefined } : row));
}

/** text2qti writes a title above a question, and below it `= 5`, `* Lima` or an essay's `####`. */
export function withText2qtiRead(rows: Row[]): Row[] {
  const hasStars = hasStarredLetters(rows);
  let isInTypedKeys = false;
  return rows.map((row, at): Row => {
    const [above, below] = [rows[at - 1], rows[at + 1]];
    if (row.isCode) return row;
    const isBelowStem = isNumber(above?.label);
    const isLast =
      !below || below.followsBlank || isNumber(below.label) || isText2qtiFeedback(below);
    if (NUMERIC_KEY.test(row.text) && isBelowStem && isLast) return asAnswer(cut(row, 1));
    if (hasStars && ESSAY_BOX.test(row.text)) return asAnswer({ ...row, text: 'open-ended' });

    const isStarred = hasStars && row.label?.name === '*';
    isInTypedKeys = isStarred && (isInTypedKeys || (isBelowStem && !hasChoicesBelow(rows, at)));
    if (isInTypedKeys) return isBelowStem ? asAnswer(bodyOf(row)) : { ...row, role: 'detail' };
    const isTitle = row.text.startsWith('Title:') && below?.text.startsWith('Points:');
    return isTitle ? { ...row, role: 'detail' } : row;
  });
}

function hasChoicesBelow(rows: Row[], at: number): boolean {
  const next = rows.slice(at, at + 12).find(({ label }) => label && label.name !== '*');
  return !!next && !isNumber(next.label);
}

/** AST-Test writes `I:` above a question and `S:` before it. */
export function withAstTestRead(rows: Row[]): Row[] {
  if (!rows.some(({ text }) => text.startsWith('+:'))) return rows;
  return rows.map((row): Row => {
    if (row.text.startsWith('I:')) return { ...row, role: 'detail' };
    return row.text.startsWith('S:') ? { ...row, text: `Q${row.text.slice(1)}` } : row;
  });
}

/** A quiz copied from its page in Moodle or Canvas comes with the page's own words. */
export function withPageWordsAside(rows: Row[]): Row[] {
  const read: Row[] = [];
  let isAboveStem = false;
  let hasStatus = false;
  for (const row of rows) {
    const above = read.at(-1);
    if (isNumber(row.label)) {
      const { text } = bodyOf(row);
      isAboveStem = row.label.kind === 'word' && (!text || STATUS.test(text));
      read.push(isAboveStem ? { ...cut(row, 0, row.label.length), label: row.label } : row);
    } else if (isAboveStem && STATUS.test(row.text)) {
      hasStatus = true;
      read.push({ ...row, role: 'detail' });
    } else {
      isAboveStem = false;
      if (hasStatus && above && ABOVE_RIGHT_CHOICE.test(above.text) && !row.role && !row.label)
        read.splice(-1, 1, { ...row, text: `${row.text} ✓`, followsBlank: above.followsBlank });
      else if (!hasStatus) read.push(row);
      else if (!ABOUT_ATTEMPT.test(row.text)) read.push(withTickForWord(row));
    }
  }
  return read;
}

/** Moodle's tick and cross beside the pupil's choice are copied as words. */
function withTickForWord(row: Row): Row {
  return { ...row, text: row.text.replace(/ Correct$/, ' ✓').replace(/ Incorrect$/, '') };
}
