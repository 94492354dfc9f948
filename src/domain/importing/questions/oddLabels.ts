import { groupBy } from '@/domain/groupBy';
import { readBullets } from './bullets';
import { nextSignal } from './headings';
import { isFirstChoice, isLetter, isNumber, romanOf, valueOf, type Label } from './labels';
import { asAnswer, cut, type Row } from './rows';
import { share } from './share';
import { DETAIL, PART } from './words';

// Labels that one line cannot show, and the test as a whole does.

const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
/** As in "3.12", "А4.", "Kysymys 2:", "Question Two:" and "IV." */
const NUMBERINGS = [
  /^Q?\d{1,2}\.(\d{1,3})[.:)]?(?=\s|$)/,
  /^\p{L}{1,12}\s?(\d{1,3})\s?(?:[.:)](?!\d)|(?=\(\p{L}{2})|$)/u,
  /^question (\p{L}+)\s?[.:]/iu,
  /^([IVX]{1,4})[.)]/,
];
const NUMBERED_ANSWER = /^(?:A|Ans|Answer|Sagot)[\s.#]{0,2}(\d{1,3})\s?[.:)]/i;

export function readOddLabels(rows: Row[]): void {
  labelLoneLetters(rows);
  labelBareLetters(rows);
  labelLostStops(rows);
  readLookAlikes(rows);
  labelNumberedAnswers(rows);
  readBullets(rows);
  keepRareDetails(rows);
}

/** Copied from a web page, each letter has a line to itself above its choice. */
function labelLoneLetters(rows: Row[]): void {
  rows.forEach((_, first) => {
    const count = [...'ABCDEF?'].findIndex((name, at) => rows[first + 2 * at]?.text !== name);
    for (let at = 0; count > 2 && at < count; at++) {
      const row = rows[first + 2 * at];
      if (row) row.label = { kind: 'upper', name: row.text, value: at + 1, style: '', length: 1 };
    }
  });
}

/** Exam boards print `A text`, with no stop. Three such lines in order are no accident. */
function labelBareLetters(rows: Row[]): void {
  const values = rows.map(({ text, isCode }) =>
    !isCode && /^\p{Lu} /u.test(text) ? valueOf(text.charAt(0)) : 0,
  );
  const counts = rows.map((_, first) =>
    [1, 2, 3, 4, 5, 6, NaN].findIndex((value, at) => values[first + at] !== value),
  );
  if (!counts.some((count) => count >= 3)) return;
  counts.forEach((count, first) => {
    for (const [at, row] of rows.slice(first, count > 1 ? first + count : 0).entries()) {
      const name = row.text.charAt(0);
      row.label ??= { kind: 'upper', name, value: at + 1, style: ' ', length: 1 };
    }
  });
}

/** After `B. x`, a line that begins `C y` or `C, y` is the next choice. */
function labelLostStops(rows: Row[]): void {
  rows.forEach((row, at) => {
    const above = rows[at - 1]?.label;
    if (row.label || row.role || row.isCode || !isLetter(above) || above.value > 4) return;
    const name = String.fromCharCode(above.name.charCodeAt(0) + 1);
    const lead = /^\p{L}[,;]?\s/u.exec(row.text)?.[0];
    if (lead?.startsWith(name) && rows[at + 1]?.label?.name !== name) {
      row.label = {
        ...above,
        name,
        value: above.value + 1,
        length: lead.length,
        before: undefined,
      };
    }
  });
}

/** With no Б in the test, a Cyrillic В was typed for the Latin letter. */
function readLookAlikes(rows: Row[]): void {
  if (rows.some(({ text }) => /(?:^|[\s(])б[.)]|^б\s/i.test(text))) return;
  for (const { label } of rows) {
    if (label && /^[ве]$/i.test(label.name)) label.value = /в/i.test(label.name) ? 2 : 5;
  }
}

/** Whatever counts up above most lists of choices is the questions' number. */
export function labelOddNumbers(rows: Row[]): void {
  const leadsToChoices = (at: number): boolean => isFirstChoice(nextSignal(rows, at)?.label);
  if (rows.some(({ label }, at) => isNumber(label) && leadsToChoices(at))) return;
  const lists = rows.filter(({ label }) => isFirstChoice(label)).length;

  for (const pattern of NUMBERINGS) {
    const found = rows.flatMap((row, at) => {
      const [lead, name = ''] =
        (!row.role && !row.isCode && !PART.test(row.text) && pattern.exec(row.text)) || [];
      const value = Number(name) || romanOf(name) || NUMBER_WORDS.indexOf(name.toLowerCase()) + 1;
      const label: Label = { kind: 'word', name, value, style: '', length: lead?.length ?? 0 };
      return lead ? { row, at, label } : [];
    });
    const values = found.filter(({ at }) => leadsToChoices(at)).map(({ label }) => label.value);
    const countsUp = share(values.slice(1), (value, at) => value - 1 === values[at]) > 0.6;
    if (!countsUp || values.length <= lists / 2) continue;
    for (const { row, label } of found) row.label = label;
    return;
  }
}

/** "Answer 2:" is a question's own answer, one of a list of answers, or a choice. */
function labelNumberedAnswers(rows: Row[]): void {
  const matches = rows.map((row, at) =>
    row.label || row.isCode || isFirstChoice(rows[at + 1]?.label)
      ? null
      : NUMBERED_ANSWER.exec(row.text),
  );
  const areChoices =
    matches.filter((match, at) => match?.[1] === '1' && matches[at + 1]?.[1] === '2').length > 1;
  const first = matches.findIndex(Boolean);
  const question = rows
    .slice(0, first)
    .filter(({ label }) => isNumber(label))
    .at(-1)?.label;
  const areListed =
    !!question?.value &&
    question.value > Number(matches[first]?.[1]) &&
    rows.slice(first).every(({ label }) => label?.kind !== question.kind);
  matches.forEach((match, at) => {
    const row = rows[at];
    if (!match || !row) return;
    const [lead, name = ''] = match;
    if (areListed || (matches[at - 1] ?? matches[at + 1])) {
      const kind = areChoices ? 'circled' : 'word';
      row.label = { kind, name, value: Number(name), style: '', length: lead.length };
      row.role = undefined;
    } else rows[at] = asAnswer(cut(row, lead.length));
  });
}

/** "Time: 3 pm" is a detail of the test only if many questions have one. Otherwise a stem needs it. */
function keepRareDetails(rows: Row[]): void {
  const wordOf = ({ text }: Row): string => text.toLowerCase().replace(/[:：\t].*/s, ':');
  const details = rows.filter(
    ({ role, text }) => role === 'detail' && /[:：\t]/.test(DETAIL.exec(text)?.[0] ?? ''),
  );
  const questions = rows.filter(({ label }) => label?.value === 1).length;
  for (const alike of groupBy(details, wordOf).values()) {
    const isSure = /points?|pts|marks?|difficulty|^dif:|topic|^top:/.test(wordOf(alike[0]));
    if (!isSure && alike.length < Math.max(2, questions / 3))
      for (const row of alike) row.role = undefined;
  }
}
