import { roleOf } from '../notation/signs';
import {
  coreOf,
  hasCommas,
  isInfix,
  isOperand,
  isParenthesised,
  isProperFraction,
  isSign,
  letterOf,
  onlyNode,
  wholeNumber,
  withoutParentheses,
  type GroupNode,
  type MathNode,
  type Row,
} from '../notation/tree';

/** A node's neighbours in its row, not counting gaps. */
export interface Place {
  previous?: MathNode;
  next?: MathNode;
  /** A space parts it from a neighbour, so brackets may be an aside and not a factor. */
  isSetApart?: boolean;
}

/** What is said between two nodes: nothing, a pause, "times" or "of". */
export function joint(left: MathNode, right: MathNode, isSpaced: boolean): string {
  const isNamedPoint =
    /^[A-Z]$/.test(letterOf(left)) && isParenthesised(right) && hasCommas(right.body);
  if (isNamedPoint) return ', ';
  if (isLeadingScripts(left)) return ' ';
  const isDerivative = isSign(left, '′', '″') && isParenthesised(right);
  if (isArgument(right) || (isDerivative && !isSpaced)) return ' of ';

  const pause = needsPause(left) && (right.kind !== 'unit' || left.kind === 'root') ? ', ' : ' ';
  return isProduct(left, right, isSpaced) ? `${pause}times ` : pause;
}

function isProduct(left: MathNode, right: MathNode, isSpaced: boolean): boolean {
  if (left.kind === 'unit') return !isSpaced && coreOf(right).kind === 'group';
  // After a space, a number or a bracket may start something new: "₱500 (25%)".
  const mayBeAside =
    right.kind === 'number' || (left.kind === 'group') !== (right.kind === 'group');
  if (isSpaced && mayBeAside && left.kind !== 'fraction') return false;
  return needsTimes(left, right);
}

/** A pause shows that the node is over: "3 over x, minus 4". */
function needsPause(node: MathNode): boolean {
  if (node.kind === 'fraction') return !isProperFraction(node);
  if (isParenthesised(node)) return isLoneFraction(node.body) && node.body.some(needsPause);
  if (node.kind === 'scripts' && node.base.kind !== 'sign')
    return [node.above, node.below].some((row) => row && !isSingle(row));
  return node.kind === 'root' || isAbsolute(node);
}

/** Whether the words are as clear without "open paren" and "close paren". */
export function canDropParentheses(
  group: GroupNode,
  { previous, next, isSetApart }: Place,
): boolean {
  if (!isParenthesised(group) || group.body.length === 0) return false;
  const isModified = next?.kind === 'sign' && roleOf(next.sign) === 'postfix';
  if (isModified) return false;
  if (hasCommas(group.body)) {
    const isOperatedOn = [previous, next].some((node) => isInfix(node) && !isSign(node, '='));
    const values = group.body.filter((node) => !isSign(node, ','));
    return !isOperatedOn && !isOperand(next) && !values.some(isInfix);
  }
  if (isSetApart && !isProperFraction(onlyNode(group.body))) return false;
  return isSingle(group.body) || isLoneFraction(group.body);
}

/* Which parts of an expression a listener can follow without hearing where they end. */

function isAtom(node: MathNode | undefined): boolean {
  if (node?.kind === 'sign') return roleOf(node.sign) === 'value';
  return ['number', 'letter', 'points', 'word', 'blank', 'money'].includes(node?.kind ?? '');
}

function withoutUnarySign(row: Row): Row {
  const [first] = row;
  return first?.kind === 'sign' && first.isUnary ? row.slice(1) : row;
}

/** One number or name, with or without a sign: `x`, `−3`. */
export function isSingle(row: Row): boolean {
  return isAtom(onlyNode(withoutUnarySign(row)));
}

/** One fraction, with or without a sign. It says for itself where it ends. */
function isLoneFraction(row: Row): boolean {
  return onlyNode(withoutUnarySign(row))?.kind === 'fraction';
}

/** A product that is said in one breath, with no "times" or brackets: `3x²y`, `b sin A`, `30°`. */
export function isTerm(row: Row): boolean {
  const nodes = row.filter((node) => node.kind !== 'gap');
  return nodes.every((node, index) => isShort(node) && !needsTimes(nodes[index - 1], node));
}

function isShort(node: MathNode): boolean {
  switch (node.kind) {
    case 'unit':
      return true;
    case 'sign':
      return ['prefix', 'postfix', 'value'].includes(roleOf(node.sign));
    case 'scripts':
      return isAtom(node.base) && [node.above, node.below].every((row) => !row || isSingle(row));
    case 'root':
      return isSingle(node.radicand);
    case 'call':
      return isTerm(withoutParentheses(node.argument));
    default:
      return isAtom(node);
  }
}

/** Whether two operands side by side would run together unless "times" is said between them. */
function needsTimes(left: MathNode | undefined, right: MathNode): boolean {
  if (!left || !isOperand(left) || !isOperand(right) || isArgument(right)) return false;
  const [leftCore, rightCore] = [coreOf(left), coreOf(right)];
  const endsOpenly = ['group', 'fraction', 'mixed', 'root', 'call'].includes(leftCore.kind);
  const endsInExponent =
    left.kind === 'scripts' && left.above && ![2, 3].includes(wholeNumber(left.above) ?? 0);
  const startsOpenly = ['group', 'fraction', 'mixed', 'root', 'number'].includes(rightCore.kind);
  return endsOpenly || endsInExponent || startsOpenly;
}

export function isArgument(node: MathNode | undefined): boolean {
  const core = node && coreOf(node);
  return core?.kind === 'group' && core.isArgument === true;
}

/** TeX hangs the scripts of `{}^{14}C` on nothing. */
export function isLeadingScripts(node: MathNode): boolean {
  return node.kind === 'scripts' && node.base.kind === 'word' && node.base.text === '';
}

export function isAbsolute(node: MathNode): boolean {
  return node.kind === 'group' && node.open === '|';
}
