import temml from 'temml';
import { findSign } from '../notation/signs';
import { isSign, type Accent, type Row, type Scripts, type TableNode } from '../notation/tree';
import { pairBrackets } from '../reading/brackets';
import { parse } from '../reading/parse';
import { operand, type Meaning, type Token } from '../reading/token';
import { joinNeighbours, leafTokens, token } from './tokens';

/** A macro can double itself at each step, so a line of TeX could fill the memory. */
const DEFINES_MACRO = /\\(?:[egx]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])/;

/** Reads TeX into the tree that plain text is read into, or nothing if it cannot. */
export function readTex(tex: string): Row | undefined {
  if (DEFINES_MACRO.test(tex)) return undefined;
  try {
    // Only the text and structure of Temml's output are kept, so no link or style reaches the page.
    const mathml: TemmlNode = temml.__renderToMathMLTree(tex, {
      // Some environments exist only in display mode, which would drop a bare line break.
      displayMode: tex.includes('\\begin'),
      macros: { '\\mbox': '\\text' },
      throwOnError: true,
      trust: false,
      wrap: 'none',
    });
    const row = toRow(mathml);
    return row.length > 0 ? row : undefined;
  } catch {
    return undefined;
  }
}

/** A node of Temml's MathML tree. A text node has only `text`; a fragment only `children`. */
export interface TemmlNode {
  type?: string;
  text?: string;
  attributes?: Record<string, string | undefined>;
  classes?: string[];
  children?: TemmlNode[];
}

const ACCENTS: Record<string, Accent> = {
  '‾': 'bar',
  '→': 'arrow',
  '↔': 'line',
  '⌢': 'arc',
  '⏜': 'arc',
  ˆ: 'hat',
  '^': 'hat',
  '~': 'tilde',
  '˜': 'tilde',
  '˙': 'dot',
  '¨': 'double dot',
};

const NOTHING: TemmlNode = { children: [] };

/** Turns MathML into tokens and hands them to the parser of plain text. Throws if it cannot. */
function toRow(node: TemmlNode): Row {
  const row = parse(pairBrackets(joinNeighbours(toTokens(node))));
  if (!row) throw new Error('The TeX makes no expression.');
  return row;
}

function textOf(node: TemmlNode): string {
  return node.text ?? (node.children ?? []).map(textOf).join('');
}

function toTokens(node: TemmlNode): Token[] {
  const children = node.children ?? [];
  const [first = NOTHING, second = NOTHING, third = NOTHING] = children;

  switch (node.type) {
    case undefined:
    case 'math':
    case 'mrow':
    case 'mstyle':
    case 'mpadded':
    case 'mtd':
      return children.flatMap(toTokens);
    case 'mi':
    case 'mn':
    case 'mo':
    case 'mtext':
      return leafTokens(node.type, textOf(node), node.attributes?.mathvariant === 'normal');
    case 'mspace':
      return leafTokens('mtext', isWordSpace(node) ? ' ' : '', false);
    case 'mphantom':
      return [];
    case 'mfrac':
      return [token(readFraction(node, toRow(first), toRow(second)))];
    case 'msqrt':
      return [token(operand({ kind: 'root', radicand: toRow({ children }) }))];
    case 'mroot':
      return [token(operand({ kind: 'root', radicand: toRow(first), index: toRow(second) }))];
    case 'msub':
    case 'munder':
      return [...baseTokens(first), ...scriptTokens('below', second)];
    case 'msup':
      // `\overset{\frown}{AB}` arrives as a power.
      if (textOf(second) === '⌢') return overTokens(first, second);
      return [...baseTokens(first), ...scriptTokens('above', second)];
    case 'msubsup':
    case 'munderover':
      return [
        ...baseTokens(first),
        ...scriptTokens('below', second),
        ...scriptTokens('above', third),
      ];
    case 'mover':
      return overTokens(first, second);
    case 'menclose':
      return enclosedTokens(node);
    case 'mtable':
      return [token(operand(readTable(node)))];
    default:
      throw new Error(`<${node.type}> is not supported.`);
  }
}

/** Temml also writes thin spaces, which our own layout replaces. */
function isWordSpace({ attributes }: TemmlNode): boolean {
  return parseFloat(attributes?.width ?? '') > 0.2;
}

function readFraction(node: TemmlNode, numerator: Row, denominator: Row): Meaning {
  if (node.attributes?.linethickness === '0px') {
    return operand({ kind: 'table', form: 'choose', rows: [[numerator], [denominator]] });
  }
  return operand({ kind: 'fraction', numerator, denominator });
}

/** An empty base, as in `{}_5C_2`, still needs something for its scripts to hang on. */
function baseTokens(base: TemmlNode): Token[] {
  const tokens = toTokens(base);
  return tokens.length > 0 ? tokens : [token(operand({ kind: 'word', text: '' }))];
}

/** TeX raises degrees and primes, which are raised already as characters. */
function scriptTokens(place: keyof Scripts, script: TemmlNode): Token[] {
  const text = textOf(script);
  // A long arrow is stretched by an empty script over its label.
  if (text === '' && script.type === 'mspace') return [];
  if (place === 'above' && (text === '∘' || text === '°')) return leafTokens('mi', '°', false);
  const sign = findSign(text);
  if (sign && '′″‴'.includes(sign)) return [token({ kind: 'sign', sign }, sign)];
  return [token({ kind: 'script', place, row: toRow(script) })];
}

function overTokens(base: TemmlNode, mark: TemmlNode): Token[] {
  const accent = ACCENTS[textOf(mark)];
  if (accent) return [token(operand({ kind: 'accent', accent, base: toRow(base) }))];
  return [...baseTokens(base), ...scriptTokens('above', mark)];
}

function enclosedTokens(node: TemmlNode): Token[] {
  const base = toRow({ children: node.children });
  const notation = node.attributes?.notation;
  if (notation === 'top') return [token(operand({ kind: 'accent', accent: 'bar', base }))];
  if (notation === 'bottom' && base.length === 0)
    return [token(operand({ kind: 'blank', text: '___' }))];
  // A strike changes the meaning, so dropping it would show something false.
  if (notation?.includes('strike')) throw new Error('Strikes are not supported.');
  return toTokens({ children: node.children });
}

function readTable({ children = [] }: TemmlNode): TableNode {
  const cells = children.map((line) => line.children ?? []);
  const rows = cells.map((line) => line.map(toRow));
  const isWorking = cells.flat().some(isAligned) || rows.flat(2).some((node) => isSign(node, '='));
  if (!isWorking) return { kind: 'table', form: 'matrix', rows };
  return { kind: 'table', form: 'lines', rows: rows.map((line) => [joinCells(line)]) };
}

function isAligned({ classes = [] }: TemmlNode): boolean {
  return classes.includes('tml-left') || classes.includes('tml-right');
}

/** One cell a line, so that a line can wrap as a whole. */
function joinCells(cells: Row[]): Row {
  return cells.reduce((line, cell) => {
    const startsCondition = [line.at(-1), cell[0]].every((node) => node && node.kind !== 'sign');
    return startsCondition ? [...line, { kind: 'sign', sign: ',' }, ...cell] : [...line, ...cell];
  }, []);
}
