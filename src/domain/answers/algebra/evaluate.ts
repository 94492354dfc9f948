import { seededRandom } from '@/domain/random';
import {
  CONSTANTS,
  isConstant,
  nodesOf,
  numeral,
  type Expression,
  type FunctionName,
} from './expression';

/** Small values show up a wrong constant term; large ones reach past the corner of `|x + 50|`. */
const SCALES = [1, 1, 2, 3, 5, 30, 2000];
const FEWEST_AGREEMENTS = 3;
/** An estimate whose error is a larger share of it than this proves nothing. */
const LARGEST_USEFUL_ERROR = 1e-7;
/** The error of an estimate is itself an estimate. */
const ERROR_MARGIN = 8;

/** Roots and logarithms need the positive points; `|x|` and `√(x²)` need the others. */
const POINTS: Point[] = SCALES.flatMap((scale, index) => [
  samplePoint(`positive ${index}`, (share) => scale * (0.2 + share)),
  samplePoint(`negative ${index}`, (share) => -scale * (0.2 + share)),
  samplePoint(`mixed ${index}`, (share) => scale * (2 * share - 1)),
]);

function samplePoint(seed: string, spread: (share: number) => number): Point {
  const values = new Map<string, number>();
  return (variable) => {
    const value = values.get(variable) ?? spread(seededRandom(`${variable} ${seed}`)());
    values.set(variable, value);
    return value;
  };
}

/** Whether two expressions agree at every fixed sample point where both are defined. */
export function areEquivalent(a: Expression, b: Expression): boolean {
  const points = isConstant(a) && isConstant(b) ? POINTS.slice(0, FEWEST_AGREEMENTS) : POINTS;
  let agreements = 0;
  for (const point of points) {
    const left = evaluate(a, point);
    const right = evaluate(b, point);
    if (!isUseful(left) || !isUseful(right)) continue;
    if (!agree(left, right)) return false;
    agreements++;
  }
  return agreements >= FEWEST_AGREEMENTS;
}

/** Whether a term is smaller than its sum's rounding error, as the 1 of `13.2^14 + 1` is. */
export function losesATerm(expression: Expression): boolean {
  const estimate = (part: Expression): Estimate => evaluate(part, () => Math.SQRT2);
  return nodesOf(expression).some((node) => {
    if (node.type !== 'sum') return false;
    const sum = estimate(node);
    const noise = 2 * ERROR_MARGIN * Math.max(sum.error, Math.abs(sum.value) * Number.EPSILON);
    return node.terms.map(estimate).some(({ value }) => value !== 0 && Math.abs(value) <= noise);
  });
}

/** The number other than zero that `b` must be multiplied by to give `a`, if there is one. */
export function constantRatio(a: Expression, b: Expression): number | undefined {
  let first: Estimate | undefined;
  let agreements = 0;
  for (const point of POINTS) {
    const ratio = divide(evaluate(a, point), evaluate(b, point));
    if (!isUseful(ratio)) continue;
    first ??= ratio;
    if (!agree(first, ratio) || agree(ratio, given(0))) return undefined;
    agreements++;
  }
  return agreements >= FEWEST_AGREEMENTS ? first?.value : undefined;
}

/** Whether `variable = solution` is the one solution of `residual = 0`. */
export function isOnlySolution(
  residual: Expression,
  variable: string,
  solution: Expression,
): boolean {
  let agreements = 0;
  for (const point of POINTS) {
    const solved = evaluate(solution, point).value;
    const residualAt = (value: number): number =>
      evaluate(residual, (name) => (name === variable ? value : point(name))).value;
    const step = 1 + Math.abs(solved);
    const below = residualAt(solved - step);
    const at = residualAt(solved);
    const above = residualAt(solved + step);
    // Zero at the solution and straight through it: a curve could cross zero a second time.
    const offset = (Math.abs(at) + Math.abs(above + below)) / Math.abs(above - below);
    if (Number.isNaN(offset)) continue;
    if (offset >= LARGEST_USEFUL_ERROR) return false;
    agreements++;
  }
  return agreements >= FEWEST_AGREEMENTS && !areEquivalent(residual, numeral(0));
}

function isUseful({ value, error }: Estimate): boolean {
  return Number.isFinite(value) && error <= LARGEST_USEFUL_ERROR * Math.max(1, Math.abs(value));
}

function agree(a: Estimate, b: Estimate): boolean {
  return Math.abs(a.value - b.value) <= ERROR_MARGIN * (a.error + b.error);
}

/** A floating-point result, and how far rounding may have moved it from the true value. */
interface Estimate {
  value: number;
  error: number;
}

/** Gives each variable a value. */
type Point = (variable: string) => number;

const FUNCTIONS: Record<FunctionName, (value: number) => number> = {
  arcsin: Math.asin,
  arccos: Math.acos,
  arctan: Math.atan,
  sqrt: Math.sqrt,
  cbrt: Math.cbrt,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  csc: (angle) => 1 / Math.sin(angle),
  sec: (angle) => 1 / Math.cos(angle),
  cot: (angle) => 1 / Math.tan(angle),
  abs: Math.abs,
  log: Math.log10,
  ln: Math.log,
};

/** Takes one step for each node, so `9^9^9^9` costs no more than `9+9+9+9`. */
function evaluate(expression: Expression, point: Point): Estimate {
  const at = (part: Expression): Estimate => evaluate(part, point);
  switch (expression.type) {
    case 'numeral':
      return given(expression.value);
    case 'mixed':
      return given(expression.whole + expression.top / expression.bottom);
    case 'symbol':
      return given(CONSTANTS.get(expression.name) ?? point(expression.name));
    case 'negation':
      return multiply(given(-1), at(expression.operand));
    case 'sum':
      return expression.terms.map(at).reduce((a, b) => combine(a, b, (x, y) => x + y));
    case 'product':
      return expression.factors.map(at).reduce(multiply);
    case 'quotient':
      return divide(at(expression.top), at(expression.bottom));
    case 'power':
      return combine(at(expression.base), at(expression.exponent), Math.pow);
    case 'call':
      return combine(at(expression.argument), given(0), FUNCTIONS[expression.name]);
  }
}

/** NaN unless the expression is constant. */
export function valueOf(expression: Expression): number {
  return evaluate(expression, () => NaN).value;
}

function divide(top: Estimate, bottom: Estimate): Estimate {
  return combine(top, bottom, (x, y) => x / y);
}

function multiply(a: Estimate, b: Estimate): Estimate {
  return combine(a, b, (x, y) => x * y);
}

function given(value: number): Estimate {
  return { value, error: Number.isSafeInteger(value) ? 0 : Math.abs(value) * Number.EPSILON };
}

/** Finds how the operands' errors carry through by nudging each in turn. */
function combine(a: Estimate, b: Estimate, operate: (x: number, y: number) => number): Estimate {
  const value = operate(a.value, b.value);
  const errorFromA = Math.abs(operate(a.value + a.error, b.value) - value);
  const errorFromB = Math.abs(operate(a.value, b.value + b.error) - value);
  return { value, error: errorFromA + errorFromB + given(value).error };
}
