import { roleOf, type Bracket, type FunctionName, type Sign } from './signs';
import type { Currency, UnitFactor } from './units';

/** An expression, left to right. Plain text and TeX are both read into this one shape. */
export type Row = MathNode[];

export type MathNode =
  | NumberNode
  | { kind: 'letter'; letter: string }
  /** Capitals that name a segment or a figure: `AB`, `PQRS`. */
  | { kind: 'points'; letters: string }
  /** A word used as a quantity: `length × width`. */
  | { kind: 'word'; text: string }
  | { kind: 'blank'; text: string }
  /** A space that the author left between two operands. */
  | { kind: 'gap' }
  | SignNode
  | UnitNode
  | MoneyNode
  | GroupNode
  | FractionNode
  | { kind: 'mixed'; whole: NumberNode; fraction: FractionNode }
  | RootNode
  | ScriptsNode
  | CallNode
  | AccentNode
  | TableNode;

export interface NumberNode {
  kind: 'number';
  digits: string;
  /** Digits under a bar, after `digits`. */
  barred?: string;
  /** Ends in an ellipsis. */
  trailsOff?: boolean;
}

export interface SignNode {
  kind: 'sign';
  sign: Sign;
  /** An operator with nothing on its left, as in `−3`. */
  isUnary?: boolean;
}

/** `m/s` has both parts; the `/kg` of `₱50/kg` has only `per`. */
export interface UnitNode {
  kind: 'unit';
  unit?: UnitFactor;
  per?: UnitFactor;
}

export interface MoneyNode {
  kind: 'money';
  currency: Currency;
  amount: Row;
}

export interface GroupNode {
  kind: 'group';
  open: Bracket;
  close: Bracket;
  body: Row;
  /** It holds what the function before it is of: the `(z)` of `p(z)`. */
  isArgument?: boolean;
}

export interface FractionNode {
  kind: 'fraction';
  numerator: Row;
  denominator: Row;
}

export interface RootNode {
  kind: 'root';
  index?: Row;
  radicand: Row;
}

export interface Scripts {
  above?: Row;
  below?: Row;
}

export interface ScriptsNode extends Scripts {
  kind: 'scripts';
  base: MathNode;
}

export interface CallNode extends Scripts {
  kind: 'call';
  name: FunctionName;
  argument: Row;
}

export type Accent = 'bar' | 'arrow' | 'line' | 'arc' | 'hat' | 'tilde' | 'dot' | 'double dot';

export interface AccentNode {
  kind: 'accent';
  accent: Accent;
  base: Row;
}

export interface TableNode {
  kind: 'table';
  /** `lines` are the steps of a working, and `choose` is a binomial coefficient. */
  form: 'matrix' | 'lines' | 'cases' | 'choose';
  rows: Row[][];
}

export function onlyNode(row: Row | undefined): MathNode | undefined {
  return row?.length === 1 ? row[0] : undefined;
}

export function isSign(node: MathNode | undefined, ...signs: Sign[]): boolean {
  return node?.kind === 'sign' && signs.includes(node.sign);
}

/** Whether the node stands for a value, unlike a sign, a unit or a gap. */
export function isOperand(node: MathNode | undefined): boolean {
  if (node?.kind === 'sign') return roleOf(node.sign) === 'value';
  if (node?.kind === 'scripts') return isOperand(node.base);
  return node !== undefined && node.kind !== 'unit' && node.kind !== 'gap';
}

export function isInfix(node: MathNode | undefined): boolean {
  if (node?.kind !== 'sign' || node.isUnary) return false;
  return ['operator', 'relation'].includes(roleOf(node.sign));
}

export function isParenthesised(node: MathNode | undefined): node is GroupNode & { open: '(' } {
  return node?.kind === 'group' && node.open === '(' && node.close === ')';
}

export function hasCommas(row: Row): boolean {
  return row.some((node) => isSign(node, ','));
}

/** The value of a row that is one whole number. */
export function wholeNumber(row: Row | undefined): number | undefined {
  const node = onlyNode(row);
  return node?.kind === 'number' && /^\d+$/.test(node.digits) ? Number(node.digits) : undefined;
}

export function isProperFraction(node: MathNode | undefined): boolean {
  if (node?.kind !== 'fraction') return false;
  return (wholeNumber(node.numerator) ?? Infinity) < (wholeNumber(node.denominator) ?? 0);
}

/** Drops parentheses that a fraction bar, a radical or a raised position makes needless. */
export function withoutParentheses(row: Row): Row {
  const node = onlyNode(row);
  if (!isParenthesised(node)) return row;
  return node.body.length === 0 || hasCommas(node.body) ? row : node.body;
}

export function coreOf(node: MathNode): MathNode {
  return node.kind === 'scripts' ? node.base : node;
}

export function letterOf(node: MathNode): string {
  return node.kind === 'letter' ? node.letter : '';
}

export function isMinusOne(row: Row | undefined): boolean {
  return row !== undefined && isSign(row[0], '−') && wholeNumber(row.slice(1)) === 1;
}

function childrenOf(node: MathNode): Row[] {
  switch (node.kind) {
    case 'money':
      return [node.amount];
    case 'group':
      return [node.body];
    case 'fraction':
      return [node.numerator, node.denominator];
    case 'root':
      return [node.index ?? [], node.radicand];
    case 'scripts':
      return [[node.base], node.below ?? [], node.above ?? []];
    case 'call':
      return [node.below ?? [], node.above ?? [], node.argument];
    case 'accent':
      return [node.base];
    case 'table':
      return node.rows.flat();
    default:
      return [];
  }
}

/** The row and every row inside it. */
export function rowsIn(row: Row): Row[] {
  return [row, ...row.flatMap(childrenOf).flatMap(rowsIn)];
}

/** Every variable in the row, at any depth. */
export function lettersIn(row: Row): string[] {
  return row.flatMap((node) =>
    node.kind === 'letter' ? node.letter : childrenOf(node).flatMap(lettersIn),
  );
}
