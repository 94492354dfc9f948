import { isConstant, type Expression } from '../algebra/expression';
import type { Conventions } from './conventions';
import { inSigns } from './phrasing';
import { readAmount } from './readAmount';
import { readEquation } from './readEquation';
import { keepsValue, splitSentence } from './sentence';
import { settleSeparators } from './tokens';
import type { Amount, List, Relation, Value } from './value';
import { wordsIn } from './vocabulary';
import { areOneValue } from './working';

const NAME_OF_POINT_OR_SET = /^(?:[A-Z]'? ?|[A-Z ']+= ?)(?=[({][^()]*,)/i;
const SECOND_FORM = /^([^(].*?) ?\((?:= ?|or |about |approx\.? )?(.+)\)$/i;
/** A list of points is the deepest that an answer goes. */
const DEEPEST_LIST = 2;

/** More values, links or steps than any answer has; it bounds the pairing of items. */
const MOST_SEPARATORS = 50;

/** Reads normalised text as mathematics, if it is. */
export function readValue(text: string, conventions: Conventions): Value | undefined {
  const signs = inSigns(text, conventions);
  const separators = signs.match(/[,;:=<>≤≥≠]/g) ?? [];
  return separators.length > MOST_SEPARATORS ? undefined : readSentence(signs, conventions, 0);
}

function readSentence(text: string, conventions: Conventions, depth: number): Value | undefined {
  const sentence = splitSentence(text, conventions);
  if (sentence && !keepsValue(sentence)) return undefined;
  const value = readListOrItem(sentence?.core ?? text, conventions, depth);
  return value && sentence ? withWords(value, sentence.before, sentence.after) : value;
}

/** In "length 8 and width 5 tiles", the outer words belong to the first item and the last. */
function withWords(value: Value, before: string, after: string): Value {
  if (value.kind === 'list' && value.brackets === '') {
    const last = value.items.length - 1;
    const items = value.items.map((item, index) =>
      withWords(item, index === 0 ? before : '', index === last ? after : ''),
    );
    return { ...value, items };
  }
  const remarks = `${before} ${value.remarks ?? ''}`.trim();
  if (value.kind !== 'amount') return { ...value, remarks: `${remarks} ${after}`.trim() };
  return { ...value, remarks, label: [...value.label, ...wordsIn(after)] };
}

function readListOrItem(text: string, conventions: Conventions, depth: number): Value | undefined {
  const name = NAME_OF_POINT_OR_SET.exec(text)?.[0] ?? '';
  const unnamed = text.slice(name.length);
  const list = depth < DEEPEST_LIST ? splitList(unnamed, conventions) : undefined;
  // "1 hour and 30 minutes" is one amount.
  const whole = list?.joiner === 'or' ? undefined : readItem(text, conventions);
  if (!list || (whole?.kind === 'amount' && whole.isCompound)) return whole;

  const itemConventions = { ...conventions, itemCount: undefined, echoes: '' };
  const items = list.parts.map((part) => readSentence(part, itemConventions, depth + 1));
  if (!items.every((item) => item !== undefined)) return undefined;
  return {
    kind: 'list',
    items: shareExclusion(items),
    joiner: list.joiner,
    brackets: list.brackets,
    remarks: name,
  };
}

/** `x ≠ 2, -2` excludes both. */
function shareExclusion(items: Value[]): Value[] {
  const [first] = items;
  if (first?.kind !== 'relation' || first.sign !== '≠') return items;
  return items.map((item) =>
    item.kind === 'amount' ? { ...first, right: item.expression } : item,
  );
}

function readItem(written: string, conventions: Conventions): Value | undefined {
  const text = settleSeparators(written, conventions);
  if (text.split('±').length === 2) {
    const items = ['+', '-'].map((sign) => readItem(text.replace('±', sign), conventions));
    if (!items.every((item) => item !== undefined)) return undefined;
    return { kind: 'list', items, joiner: 'or', brackets: '' };
  }
  if (/[<>≤≥≠]/.test(text)) return readInequality(text, conventions);
  const twice = readSecondForm(text, conventions);
  if (twice) return twice;
  if (text.includes('=')) return readEquation(text, conventions);
  if (!text.includes(':')) return readAmount(text, conventions);

  const terms = readExpressions(text.split(':'), conventions);
  return terms && { kind: 'ratio', terms };
}

/** `3/4 (0.75)` is one value written twice, and no product. */
function readSecondForm(text: string, conventions: Conventions): Amount | undefined {
  const [, first = '', second = ''] = SECOND_FORM.exec(text) ?? [];
  if (first === second) return undefined;
  const [ours, other] = [first, second].map((form) =>
    form.includes('=') ? readEquation(form, conventions) : readAmount(form, conventions),
  );
  if (ours?.kind !== 'amount' || other?.kind !== 'amount') return undefined;
  const isTwice = isConstant(ours.expression) && areOneValue(ours, other);
  return isTwice ? { ...ours, steps: [...(ours.steps ?? []), other] } : undefined;
}

function readExpressions(texts: string[], conventions: Conventions): Expression[] | undefined {
  const expressions = texts.map((text) => readAmount(text, conventions)?.expression);
  return expressions.every((expression) => expression !== undefined) ? expressions : undefined;
}

/** A chain such as `-2 < x ≤ 5` is the list of its links. */
function readInequality(text: string, conventions: Conventions): Value | undefined {
  const sides = readExpressions(text.split(/[<>≤≥≠]/), conventions) ?? [];
  const items = (text.match(/[<>≤≥≠]/g) ?? []).flatMap((sign, index): Relation[] => {
    const [left, right] = sides.slice(index);
    if (!left || !right) return [];
    if (sign === '<' || sign === '≤' || sign === '≠')
      return [{ kind: 'relation', left, sign, right }];
    return [{ kind: 'relation', left: right, sign: sign === '>' ? '<' : '≤', right: left }];
  });
  return items.length > 1 ? { kind: 'list', items, joiner: 'and', brackets: '' } : items[0];
}

type ListText = Pick<List, 'joiner' | 'brackets'> & { parts: string[] };

/** A comma with a digit on each side may be part of a number, so it is not among these. */
const CLEAR_SEPARATOR = /,? (?:and|or|by|&) |;|(?<!\d),|,(?!\d)|(?<== ?-?[\d./]+) (?=[a-z] ?=)/gi;
const ANY_SEPARATOR = /,? (?:and|or|&) |[;,]/gi;
const SEPARATOR_OR_SPACE = /[;,] ?| /g;

/** Cuts text into the values it lists. Gives nothing where it holds only one. */
function splitList(text: string, conventions: Conventions): ListText | undefined {
  const brackets = enclosingBrackets(text);
  const inside = brackets ? text.slice(1, -1).trim() : text;
  const { itemCount } = conventions;

  const clear = splitOutsideBrackets(inside, CLEAR_SEPARATOR);
  const atEveryComma = splitOutsideBrackets(inside, ANY_SEPARATOR);
  const atSpaces = splitOutsideBrackets(inside, SEPARATOR_OR_SPACE);
  const isSpacedList = atSpaces.every((part) => /^-?[\d./]+$/.test(part));
  const candidates =
    isSpacedList && itemCount !== 1 ? [clear, atEveryComma, atSpaces] : [clear, atEveryComma];

  const hasListCommas =
    clear.length === 1 && (brackets !== '' || settleSeparators(inside, conventions).includes(','));
  const parts =
    candidates.find((candidate) => candidate.length === itemCount && itemCount > 1) ??
    (hasListCommas ? atEveryComma : clear);
  if (parts.length === 1 && brackets !== '{}') return undefined;
  return { parts, brackets, joiner: joinerOf(inside) };
}

function joinerOf(text: string): List['joiner'] {
  if (/ or /i.test(text)) return 'or';
  return / (?:and|by|&) /i.test(text) ? 'and' : ',';
}

/** The outer pair of `(2, 5]`; nothing for `(x + 1)(x + 2)`. */
function enclosingBrackets(text: string): string {
  const depths = depthsOf(text);
  const isEnclosed = depths.at(-1) === 0 && depths.indexOf(0) === text.length - 1;
  return isEnclosed && text.length > 1 ? `${text.at(0)}${text.at(-1)}` : '';
}

function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const depths = depthsOf(text);
  const parts: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(separator)) {
    if (depths[index] !== 0) continue;
    parts.push(text.slice(start, index));
    start = index + mark.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

/** How many brackets are open after each character. */
function depthsOf(text: string): number[] {
  let depth = 0;
  return text.split('').map((character) => {
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth--;
    return depth;
  });
}
