import { hasStarredLetters, isText2qtiFeedback } from './feedback';
import { isFirstChoice, isLetter, isNumber } from './labels';
import { asAnswer, bodyOf, cut, isPlain, type Row } from './rows';
import { ANSWER, CHOICES_LABEL, ENDS_SENTENCE } from './words';

// Lines that are written for a quiz program, or by one, and not for the pupil.

const FEWEST_COMMENTS = 4;
const NUMERIC_KEY = /^=\s+-?[\d.]+(?:\s(?:\+-|±)\s[\d.]+%?)?$/;
const ESSAY_BOX = /^(?:#{4}|\^{4})$/;
const RESPONDUS_TYPE = /^Type: ?(MC|TF|MR|MA|MT|E|F|S|FIB)$/;
/** Words of Moodle's page that no test would have as a line. */
const PAGE_WORDS =
  /^(?:not (?:yet )?answered|answer saved|(?:remove flag|flag question|not flagged)+|question text|mark(?:ed| [\d.,]+) out of [\d.,]+)$/i;
const ABOUT_ATTEMPT =
  /^(?:your answer is (?:partially |in)?correct\.?|clear my choice|you answered)$/i;
/** These are the page's only between a question's number and its text. */
const STATUS = /^(?:(?:partially |in)?correct|complete|(?:[\d.]+ ?\/ ?)?[\d.]+ (?:pts?|points?))$/i;
const MOST_STATUS_LINES = 5;
const ABOVE_RIGHT_CHOICE = /^correct(?:!| answer)$/i;

/** A comment, or a block of `#` lines, at the top explains the file, and may show a question as an example. */
export function withCommentsAside(rows: Row[]): Row[] {
  const hashes = rows.findIndex(
    ({ heading, text, followsBlank }, at) =>
      (heading !== 1 && text !== '#') || (at > 0 && followsBlank),
  );
  const isComment = !!rows[0] && !rows[0].isCode && rows[0].text.startsWith('/*');
  const end = isComment ? rows.findIndex(({ text }) => text.endsWith('*/')) + 1 : hashes;
  if (!isComment && end < FEWEST_COMMENTS) return rows;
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
    if (NUMERIC_KEY.test(row.text) && isBelowStem && isLast)
      return asAnswer(cut({ ...row, text: row.text.replace('±', '+-') }, 1));
    if (hasStars && ESSAY_BOX.test(row.text)) return asAnswer({ ...row, text: 'open-ended' });

    const isStarred = hasStars && row.label?.name === '*';
    isInTypedKeys = isStarred && (isInTypedKeys || (isBelowStem && !hasChoicesBelow(rows, at)));
    if (isInTypedKeys) return isBelowStem ? asAnswer(bodyOf(row)) : asAlternative(row);
    const isTitle =
      row.text.startsWith('Title:') &&
      (isNumber(below?.label) || below?.text.startsWith('Points:'));
    return isTitle ? { ...row, role: 'detail' } : row;
  });
}

function asAlternative(row: Row): Row {
  return { ...bodyOf(row), text: `Also accept: ${bodyOf(row).text}`, marks: '', role: 'detail' };
}

/** Below Respondus's `Type: F` the letters list typed answers, and below `Type: E` a model essay. */
export function withRespondusRead(rows: Row[]): Row[] {
  let announced: string | undefined;
  let type = '';
  return rows.map((row): Row => {
    announced = RESPONDUS_TYPE.exec(row.text)?.[1] ?? announced;
    if (isNumber(row.label)) [type, announced] = [announced ?? '', undefined];
    if (!isLetter(row.label)) return row;
    if (type === 'E') return asAnswer({ ...cut(row, 0), text: 'open-ended' });
    if (!/^[FS]/.test(type)) return row;
    return isFirstChoice(row.label) ? asAnswer(bodyOf(row)) : asAlternative(row);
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
  let stemStart = 0;
  let isPage = false;
  rows.forEach((row, at) => {
    const above = read.at(-1);
    if (isPage && ABOUT_ATTEMPT.test(row.text)) return;
    if (row.label?.kind === 'word') {
      const { text } = bodyOf(row);
      const isBare = !text || isStatus(text);
      if (isBare) stemStart = at + 1 + statusLinesBelow(rows, at, row);
      if (headsChoices(rows, at, text)) read.push({ ...cut(row, 0), text: 'Choices:' });
      else read.push(isBare ? { ...cut(row, 0, row.label.length), label: row.label } : row);
    } else if (at < stemStart || (!row.isCode && PAGE_WORDS.test(row.text))) {
      isPage = true;
      read.push({ ...cut(row, 0), role: 'detail' });
    } else if (
      isPage &&
      above &&
      ABOVE_RIGHT_CHOICE.test(above.text) &&
      above.role !== 'detail' &&
      isPlain(row)
    )
      read.splice(-1, 1, { ...row, text: `${row.text} ✓`, followsBlank: above.followsBlank });
    else read.push(isPage ? withTickForWord(row) : row);
  });
  return read;
}

function isStatus(text: string): boolean {
  return STATUS.test(text) || PAGE_WORDS.test(text);
}

/** In any language, Moodle's lines give the marks and end by naming the question: "Fragetext". */
function statusLinesBelow(rows: Row[], at: number, { text: heading }: Row): number {
  const lines = rows.slice(at + 1, at + 1 + MOST_STATUS_LINES).map(({ text }) => text);
  const countWhile = (test: (text: string) => boolean): number =>
    [...lines.map(test), false].indexOf(false);
  const short = lines.slice(
    0,
    countWhile((text) => text.length < 40 && !ENDS_SENTENCE.test(text)),
  );
  const word = /\p{L}{3,}/u.exec(heading.toLowerCase())?.[0] ?? '\n';
  const last = short
    .map((text) => text.toLowerCase().includes(word) && !/\d/.test(text))
    .lastIndexOf(true);
  const hasMarks = short.slice(0, last + 1).some((text) => /\d[.,]\d\d\b/.test(text));
  return Math.max(countWhile(isStatus), hasMarks ? last + 1 : 0);
}

/** For screen readers, Moodle says the number again above the choices: "Question 2 Answer". */
function headsChoices(rows: Row[], at: number, words: string): boolean {
  const isLabel = CHOICES_LABEL.test(words) || ANSWER.exec(words)?.[0] === words;
  const [first, second] = rows.slice(at + 1, at + 9).filter(({ label }) => label);
  return isLabel && isFirstChoice(first?.label) && isLetter(second?.label);
}

/** Moodle's tick and cross beside the pupil's choice are copied as words. */
function withTickForWord(row: Row): Row {
  return { ...row, text: row.text.replace(/ Correct$/, ' ✓').replace(/ Incorrect$/, '') };
}
