import { isBracket } from '../notation/signs';
import type { Row } from '../notation/tree';
import { pairBrackets } from './brackets';
import { decideLetters } from './letters';
import { parse } from './parse';
import { decidePunctuation } from './punctuation';
import { scan } from './scan';
import {
  hasSign,
  isClearOperator,
  isGlued,
  PROSE,
  sourceOf,
  startsOperand,
  withMeaning,
  type Token,
} from './token';

/** A stretch of text of one sort. `source` is what the author typed. */
export type Passage =
  | { kind: 'prose'; source: string }
  | { kind: 'math'; source: string; row: Row; isDisplay?: boolean }
  /** Math that makes no expression; it is shown as typed. */
  | { kind: 'symbols'; source: string }
  | { kind: 'range'; source: string; from: Row; to: Row };

/** Finds the math in text that has no markup. Joining the passages' sources gives the text back. */
export function readPlainText(text: string): Passage[] {
  const tokens = demoteStrayMarks(pairBrackets(decidePunctuation(decideLetters(scan(text)))));
  return splitRuns(tokens).flatMap(readRun);
}

/** Outside brackets a comma is prose, and so is a bracket or bar that no math needs. */
function demoteStrayMarks(tokens: Token[]): Token[] {
  let depth = 0;
  return tokens.map((token, index) => {
    if (token.kind === 'open') depth++;
    if (token.kind === 'close') depth--;
    if (token.kind !== 'sign' || depth > 0) return token;
    const isStray =
      hasSign(token, ',', ';') || (isBracket(token.sign) && isStrayBracket(tokens, index));
    return isStray ? withMeaning(token, PROSE) : token;
  });
}

/** The bracket of "a) first" or ":)", or the bar of "yes | no". */
function isStrayBracket(tokens: Token[], index: number): boolean {
  const [earlier, previous, token, next] = [-2, -1, 0, 1].map((offset) => tokens[index + offset]);
  if (token?.text === '|') return [previous, next].some((side) => !side || side.kind === 'prose');
  const startsItem = !earlier || earlier.kind === 'prose' || !isGlued(previous);
  const isOperated = isClearOperator(next) || hasSign(next, '/') || next?.kind === 'script';
  return token?.text === ')' && startsItem && !isOperated && !isClearOperator(earlier);
}

/** Groups the tokens into runs that are all prose or all math. */
function splitRuns(tokens: Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    if (run && (run[0]?.kind === 'prose') === (token.kind === 'prose')) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

function readRun(run: Token[]): Passage[] {
  const text = sourceOf(run);
  if (run[0]?.kind === 'prose' || needsNoTypesetting(text.trim())) return [prose(text)];
  if (startsWithItemNumber(run))
    return [prose(sourceOf(run.slice(0, 3))), ...readMath(run.slice(3))];
  return readMath(run);
}

function prose(source: string): Passage {
  return { kind: 'prose', source };
}

/** The "(2)" of "(2) x + 1 = 5". */
function startsWithItemNumber([open, label, close, next]: Token[]): boolean {
  const isLabel =
    open?.kind === 'open' && /^(?:\d\d?|[a-e])$/.test(label?.text ?? '') && close?.text === ')';
  return isLabel && !isGlued(next) && startsOperand(next) && next?.kind !== 'open';
}

/** Numbers and dollar amounts are read well by every voice, and look best in the text's own font. */
function needsNoTypesetting(text: string): boolean {
  const isNumbers = /^\$?[\d.,\s]*$/.test(text) && !text.includes('..');
  const isLabel = /^[([]\d*[)\]]$/.test(text);
  return isNumbers || isLabel || ['/', '*', '-'].includes(text);
}

function readMath(run: Token[]): Passage[] {
  const space = run[0]?.space ?? '';
  const source = sourceOf(run).slice(space.length);
  const isOnlySigns = run.every((token) => token.kind === 'sign');
  const passage = isOnlySigns ? undefined : (readExpression(run, source) ?? readRange(run, source));
  return [prose(space), passage ?? { kind: 'symbols', source }];
}

function readExpression(run: Token[], source: string): Passage | undefined {
  const row = parse(run);
  return row && { kind: 'math', source, row };
}

function readRange(run: Token[], source: string): Passage | undefined {
  const inner = withoutOuterBrackets(run);
  const dash = inner.findIndex((token) => token.kind === 'range');
  if (dash === -1) return undefined;
  const [from, to] = [parse(inner.slice(0, dash)), parse(inner.slice(dash + 1))];
  return from && to && { kind: 'range', source, from, to };
}

function withoutOuterBrackets(run: Token[]): Token[] {
  return run[0]?.kind === 'open' && run.at(-1)?.kind === 'close' ? run.slice(1, -1) : run;
}
