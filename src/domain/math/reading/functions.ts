import { roleOf } from '../notation/signs';
import {
  coreOf,
  hasCommas,
  isInfix,
  isMinusOne,
  isOperand,
  isParenthesised,
  isSign,
  letterOf,
  lettersIn,
  onlyNode,
  rowsIn,
  type GroupNode,
  type MathNode,
  type Row,
} from '../notation/tree';

/* `p(z)` is a function's value and `a(b + c)` a product, and only custom tells them apart. */

const ALWAYS_A_FUNCTION = /^[fg]$/;
/** Before one value, as in `q(3)`. The other letters are more often factors: `m(3) + b`. */
const OFTEN_A_FUNCTION = /^[dhp-wA-Zφψσ]$/;
/** Before a sum in x, as in `p(x + 1)`. A, B and C are the numerators of partial fractions. */
const USUALLY_A_FUNCTION = /^[hpqF-HP-R]$/;
/** What a function is commonly of: a variable, a time, a count, an angle, a set. */
const USUAL_INPUT = /^[xztnθA-Z]$/;

/** Something with brackets directly after it. */
interface Candidate {
  name: MathNode;
  letter: string;
  brackets: GroupNode;
  /** A factor stands before it: the 2 of `2p(3)`. */
  hasCoefficient: boolean;
  /** It is the whole left side of an equation. */
  isDefined: boolean;
}

/** What the rest of a text shows of its letters. */
interface Evidence {
  functions: Set<string>;
  values: Set<string>;
}

/** Marks the brackets that hold a function's argument, in all the expressions of one text. */
export function markArguments(expressions: Row[]): void {
  const rows = expressions.flatMap(rowsIn);
  const candidates = rows.flatMap(candidatesIn);
  const evidence: Evidence = {
    functions: new Set(candidates.filter(provesFunction).map(({ letter }) => letter)),
    values: new Set(rows.flatMap(valuesIn)),
  };
  for (const candidate of candidates) {
    if (isApplied(candidate, evidence)) candidate.brackets.isArgument = true;
  }
}

function bracketsOf(node: MathNode | undefined): GroupNode | undefined {
  const core = node && coreOf(node);
  return isParenthesised(core) ? core : undefined;
}

function candidatesIn(row: Row): Candidate[] {
  return row.flatMap((name, index) => {
    const brackets = bracketsOf(row[index + 1]);
    if (!brackets) return [];
    const previous = row[index - 1];
    return {
      name,
      letter: letterOf(coreOf(name)),
      brackets,
      hasCoefficient: isOperand(previous) && !bracketsOf(previous),
      isDefined: index === 0 && isSign(row[2], '='),
    };
  });
}

/** The letters that are worked with as numbers: the p of `2p + 1`, but not of "the function p". */
function valuesIn(row: Row): string[] {
  if (row.length === 1) return [];
  const isBare = (index: number): boolean =>
    !bracketsOf(row[index + 1]) && !isSign(row[index + 1], '′', '″', '∘');
  return row.filter((_, index) => isBare(index)).map((node) => letterOf(coreOf(node)));
}

/** `x(x + 1)` and `p²(q)`: a function is not of itself, and takes no power but −1. */
function isFactor({ name, letter, brackets }: Candidate): boolean {
  const hasPower = name.kind === 'scripts' && name.above !== undefined && !isMinusOne(name.above);
  const isInOwnBrackets = brackets.body.some(
    (node, index) => letterOf(coreOf(node)) === letter && !bracketsOf(brackets.body[index + 1]),
  );
  return letter === '' || letter === 'π' || hasPower || isInOwnBrackets;
}

function inputOf({ brackets }: Candidate): string {
  const node = onlyNode(brackets.body);
  return node ? letterOf(node) : '';
}

/** `v(t)` anywhere, or `k(x) = …`, makes the letter a function throughout the text. */
function provesFunction(candidate: Candidate): boolean {
  if (isFactor(candidate)) return false;
  const input = inputOf(candidate);
  const signs = [
    OFTEN_A_FUNCTION.test(candidate.letter),
    USUAL_INPUT.test(input),
    candidate.isDefined,
  ];
  return input !== '' && signs.filter(Boolean).length > 1;
}

function isApplied(candidate: Candidate, evidence: Evidence): boolean {
  const { name, letter, brackets } = candidate;
  const core = coreOf(name);
  if (core.kind === 'word') return true;
  if (isParenthesised(name)) return combinesFunctions(name.body, evidence) && isOneValue(brackets);
  if (letter === '') return false;
  if (ALWAYS_A_FUNCTION.test(letter) || holdsNoNumber(brackets.body)) return true;
  if (isFactor(candidate)) return false;
  return evidence.functions.has(letter) || looksApplied(candidate, evidence);
}

/** `(f + g)(x)` and `(p ∘ q)(2)`. */
function combinesFunctions(body: Row, { functions }: Evidence): boolean {
  if (body.some((node) => isSign(node, '∘'))) return true;
  const letters = lettersIn(body);
  const isFunction = (letter: string): boolean => /[fgh]/.test(letter) || functions.has(letter);
  return letters.length > 1 && letters.every(isFunction);
}

/** A list, an event or a set cannot be multiplied: `d(A, B)`, `P(X > 2)`, `n(A ∪ B)`. */
function holdsNoNumber(body: Row): boolean {
  const isLogical = (node: MathNode): boolean =>
    node.kind === 'sign' && (roleOf(node.sign) === 'relation' || isSign(node, '∪', '∩', '|'));
  return hasCommas(body) || body.some(isLogical);
}

/** No sum, so that a product would hardly need the brackets. */
function isOneValue({ body }: GroupNode): boolean {
  return !body.some(isInfix);
}

/** For a letter that the text does not prove to be a function. */
function looksApplied(candidate: Candidate, { values }: Evidence): boolean {
  const { letter, brackets, hasCoefficient, isDefined } = candidate;
  if (hasCoefficient) return false;
  if (USUAL_INPUT.test(inputOf(candidate))) return true;
  // A starting value or a term of a sequence: `y(0) = 1`, `a(1) = 3`.
  if (isDefined && /^[aty]$/.test(letter) && onlyNode(brackets.body)?.kind === 'number')
    return true;
  if (values.has(letter)) return false;
  if (isOneValue(brackets)) return OFTEN_A_FUNCTION.test(letter);
  return USUALLY_A_FUNCTION.test(letter) && /^[xtz]$/.test(lettersIn(brackets.body)[0] ?? '');
}
