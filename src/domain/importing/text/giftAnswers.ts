import { MOST_OPTIONS, unsupported, type Graded, type Option } from '../exports/graded';
import { around, between, numberIn } from '../exports/typedKeys';
import { plainField, type Field } from '../markup/field';
import type { Omission } from '../types';
import { htmlToText } from './html';

const TRUE_OR_FALSE = /^(T|TRUE|F|FALSE)\s*(?:#([^#]*)(?:#(.*))?)?$/is;
const OPTION = /^([=~]?)\s*(?:%(-?\d+(?:[.,]\d+)?)%)?(.*)$/s;

/** Reads what stands between a question's braces. */
export function readAnswers(
  braced: string,
  isHtml = false,
): Omit<Graded, 'stem'> | { omission: Omission } {
  const [written = '', general = ''] = braced.split('####');
  const body = written.trim();
  const solution = readField(general, isHtml);
  if (body === '') return unsupported('essay');
  if (body.split(/[=~]/, MOST_OPTIONS).length === MOST_OPTIONS)
    return { omission: { code: 'tooLong' } };

  const [, truth, ifWrong = '', ifRight = ''] = TRUE_OR_FALSE.exec(body) ?? [];
  if (truth) {
    const options = ['True', 'False'].map((text): Option => {
      const isCorrect = text[0] === truth[0]?.toUpperCase();
      const feedback = readField(isCorrect ? ifRight : ifWrong, isHtml);
      return { field: plainField(text), credit: isCorrect ? 100 : 0, feedback };
    });
    return { kind: 'choice', options, solution };
  }

  if (body.startsWith('#')) {
    const options = splitOptions(body.slice(1).trim()).map((it) => readOption(it, isHtml));
    const numbers = options.filter(({ field }) => /\d/.test(field.text));
    return { kind: 'typed', options: numbers.map(asNumber), solution };
  }
  const parts = splitOptions(body);
  const options = parts.map((part) => readOption(part, isHtml));
  const hasChoices = parts.some((part) => part.startsWith('~'));
  if (!hasChoices && options.length > 1 && options.every(({ field }) => field.text.includes('->')))
    return unsupported('matching');
  return { kind: hasChoices ? 'choice' : 'pattern', options, solution };
}

/** An equals sign inside an answer should be escaped, and in real files seldom is. */
function splitOptions(body: string): string[] {
  const byLine = body.split(/\n(?=[=~])/);
  const isOnePerLine = byLine.length > 1 && !byLine.some((line) => /\s~\S/.test(line));
  if (isOnePerLine) return byLine;

  const strict = body.split(/(?=[=~])/);
  if (/^[=~]\s/.test(body)) return strict;
  const lenient = body.split(/(?=~)|(?<=\s)(?==\S)/);
  const hasKey = !body.startsWith('~') || lenient.some((option) => /^(?:=|~%\d)/.test(option));
  return hasKey ? lenient : strict;
}

export function readOption(option: string, isHtml: boolean): Option {
  const [, mark = '', percent, rest = ''] = OPTION.exec(option.trim()) ?? [];
  // A hash at the very start, as in a colour, cannot begin feedback.
  const hash = rest.indexOf('#', 1);
  const unstated = mark === '~' ? 0 : 100;
  return {
    field: readField(hash < 0 ? rest : rest.slice(0, hash), isHtml),
    credit: percent ? parseFloat(percent) : unstated,
    feedback: readField(hash < 0 ? '' : rest.slice(hash + 1), isHtml),
  };
}

/** `3`, `3:2` or `1..5`. */
export function asNumber(option: Option): Option {
  const { text } = option.field;
  const [first = '', second] = text.split(/\.\.|:/);
  const number = text.includes('..')
    ? between(numberIn(first), numberIn(second))
    : around(first, numberIn(second));
  return { ...option, ...number };
}

const ESCAPED = '~=#{}:\\n';
/** Unicode sets these aside for a program's own use. */
const FIRST_STAND_IN = 0xfdd0;
/** `\n` is a line break, except where it starts a TeX command. */
const ESCAPE = /\\([~=#{}:\\]|n(?!(?:eq?|u|ot|otin|abla|eg)\b))/g;
const STAND_IN = /[\ufdd0-\ufdd7]/g;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;

/** Hides escaped marks, so that what is left of them is all syntax. */
export function hideEscapes(text: string): string {
  return text.replace(ESCAPE, (_, mark: string) =>
    String.fromCharCode(FIRST_STAND_IN + ESCAPED.indexOf(mark)),
  );
}

export function asWritten(hidden: string): string {
  return hidden.replace(STAND_IN, (standIn) => `\\${markOf(standIn)}`);
}

function markOf(standIn: string): string {
  return ESCAPED.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN);
}

export function isHtml(field: string): boolean | undefined {
  const format = FORMAT.exec(field)?.[1];
  return format === undefined ? undefined : format.toLowerCase() === 'html';
}

/** A stem, an answer or feedback as text. It is in its question's format unless it names one. */
export function readField(field: string, inheritsHtml = false): Field {
  const text = field.replace(FORMAT, '').replace(STAND_IN, (standIn) => {
    const mark = markOf(standIn);
    return mark === 'n' ? '\n' : mark;
  });
  return (isHtml(field) ?? inheritsHtml) ? htmlToText(text) : plainField(text);
}
