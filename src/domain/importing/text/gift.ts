import { outcomeOf, unsupported } from '../exports/graded';
import { addWithinLimit } from '../limits';
import { isEmpty, plainField } from '../markup/field';
import { BLANK, type Entry, type Reading } from '../types';
import { asWritten, hideEscapes, isHtml, readAnswers, readField } from './giftAnswers';
import { linesOf, type Line } from './split';

interface Block {
  line: number;
  lines: string[];
  category: string;
  /** Braces opened and not yet closed. */
  depth: number;
  hasAnswers: boolean;
}

/** Braces that hold answers, as against those of a set or of TeX. */
const ANSWERS = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/i;
const TITLE = /^::(.*?)::/s;
const CATEGORY = /^\$CATEGORY:(.*)/i;

export function looksLikeGift(sample: string): boolean {
  // Flashcards have no blank lines between them, so one set on one card would mark them all.
  const lines = Array.from(linesOf(sample), ({ text }) => text);
  const flashcards = lines.filter(
    (line) => line.includes('\t') && !/^[:=~/]/.test(line) && !ANSWERS.test(line),
  );
  if (flashcards.length > lines.length / 2) return false;

  const blocks = blocksOf(sample).map((block) => block.lines.join('\n'));
  const questions = blocks.filter((text) => ANSWERS.test(text) || /^::.*\{|\{\s*\}$/s.test(text));
  return questions.length > blocks.length / 4;
}

export function readGift(text: string): Reading {
  return { format: 'gift', entries: blocksOf(text).map(entryOf) };
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  let category = '';
  let hasGap = false;

  for (const line of linesOf(hideEscapes(text))) {
    hasGap ||= line.followsBlank;
    const path = CATEGORY.exec(line.text)?.[1];
    if (path !== undefined) category = topicOf(path);
    if (path !== undefined || line.text.startsWith('//')) continue;

    if (!block || startsQuestion({ ...line, followsBlank: hasGap }, block)) {
      block = { line: line.number, lines: [], category, depth: 0, hasAnswers: false };
      addWithinLimit(blocks, block);
    }
    block.lines.push(line.text);
    block.depth += line.text.split('{').length - line.text.split('}').length;
    block.hasAnswers ||= opensAnswers(line.text);
    hasGap = false;
  }
  return blocks;
}

function opensAnswers(line: string): boolean {
  return ANSWERS.test(line) || line.endsWith('{') || line.endsWith('{}');
}

/** GIFT wants a blank line between questions and none inside one. People do both. */
function startsQuestion({ text, followsBlank }: Line, block: Block): boolean {
  if (TITLE.test(text) || (text.startsWith('::') && block.hasAnswers)) return true;
  if (block.depth > 0) return followsBlank && !/^[=~#}]/.test(text);
  if (block.hasAnswers) return followsBlank || opensAnswers(text);

  const isOnlyTitle = block.lines.length === 1 && block.lines[0]?.replace(TITLE, '') === '';
  return followsBlank && !isOnlyTitle && !text.startsWith('{');
}

export function topicOf(path: string): string {
  const last = readField(path.split('/').at(-1) ?? '').text;
  return /^(?:\$\w+\$|top|Default for .*)$/.test(last) ? '' : last;
}

function entryOf({ line, lines, category }: Block): Entry {
  const whole = lines.join('\n');
  const title = readField(TITLE.exec(whole)?.[1] ?? '').text;
  const text = whole.replace(TITLE, '');
  const place = { unit: 'line', number: line } as const;

  const open = openingBrace(text);
  const close = closingBrace(text, open);
  const before = open < 0 ? text : text.slice(0, open);
  const after = close < 0 ? '' : text.slice(close + 1);
  const stem = readField(withBlank(before, after));
  const about = { place, source: asWritten(whole) };

  if (open < 0) return { ...about, omission: { code: 'notAQuestion' } };
  if (close < 0) return { ...about, omission: { code: 'unclosed', mark: '{' } };
  if (ANSWERS.test(after) || /\{\d*:[A-Z_]+:/.test(text))
    return { ...about, ...unsupported('severalBlanks') };

  const answers = readAnswers(text.slice(open + 1, close), isHtml(text));
  if ('omission' in answers) return { ...about, ...answers };
  const question = { stem: isEmpty(stem) ? plainField(title) : stem, title, details: { category } };
  return { ...about, ...outcomeOf({ ...question, ...answers }) };
}

function openingBrace(text: string): number {
  const marked = text.search(ANSWERS);
  return marked < 0 ? text.lastIndexOf('{') : marked;
}

function closingBrace(text: string, open: number): number {
  if (open < 0) return -1;
  for (let index = open, depth = 0; index < text.length; index++) {
    if (text[index] === '{') depth++;
    if (text[index] === '}' && --depth === 0) return index;
  }
  const last = text.lastIndexOf('}');
  return last > open ? last : -1;
}

/** Answers in the middle of a sentence leave a blank. Stray marks or a comment after them do not. */
function withBlank(before: string, after: string): string {
  const rest = after.replace(/(?:^|\s)\/\/.*/, '').trimEnd();
  const endsSentence = /^\s*[.?!]$/.test(rest) && !/[.?!]$/.test(before.trimEnd());
  const hasWords = /[\p{L}\p{N}%°]/u.test(readField(rest, isHtml(before)).text);
  return endsSentence || hasWords ? before + BLANK + rest : before;
}
