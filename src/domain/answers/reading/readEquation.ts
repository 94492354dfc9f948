import { isConstant, variablesOf, type Expression } from '../algebra/expression';
import { areVariables, foldCase, type Conventions } from './conventions';
import { readAmount } from './readAmount';
import type { Amount, Value } from './value';
import { changesValue, wordsIn } from './vocabulary';

/** What can stand before an equals sign only to say what the answer is. */
const NAMES = [
  /^(?![Pp]\d)\p{L}(?:_\w+|\d+|'+)?$/u,
  /^[a-zA-Z](?:\^\(?-1\)?|')? ?\((?:[a-z]|-?\d+|[A-Za-z ]{2,})\)$/,
  /^(?:m? ?[∠△] ?\w+|m? ?\(∠\w+\)|\|?[A-Z]{2,3}\|?|dy\/dx)$/,
  /^(?:sin|cos|tan|csc|sec|cot) ?\(? ?(?:∠? ?[a-zθ]{1,3}|theta) ?\)?$/i,
  /^[A-Za-z][a-z]{3,}(?: [a-z]{2,}){0,2}$/,
];
const VARIABLE = /^\p{L}(?:_\d+)?$/u;

/** Reads an equation, a named value such as `sin A = 3/5`, or working such as `18/2 = 9`. */
export function readEquation(text: string, conventions: Conventions): Value | undefined {
  const sides = text.split('=').map((side) => side.trim());
  const [first = '', ...rest] = sides;
  const named =
    readNamed(first, rest, conventions) ??
    readNamed(rest.at(-1) ?? '', sides.slice(0, -1), conventions);
  if (named) return named;

  const [left, right] = sides.map((side) => readAmount(side, conventions)?.expression);
  if (sides.length === 2 && left && right && !isSum(left, right, conventions))
    return { kind: 'relation', left, sign: '=', right };
  return /[\d+*/]/.test(first) || left ? readWorking(sides, conventions) : undefined;
}

/** `18/2 = 9` is a sum and its result. So is `24km/2h = 12`, whose letters are not the card's. */
function isSum(left: Expression, right: Expression, conventions: Conventions): boolean {
  const strays = variablesOf(left).filter((letter) => !areVariables(letter, conventions));
  return isConstant(right) && (isConstant(left) || (conventions.isPupils && strays.length > 1));
}

function isName(written: string, conventions: Conventions): boolean {
  const isShortWord = /^[a-z]{2,3}$/i.test(written) && !areVariables(written, conventions);
  // With no vowel it may be the product in `xy = 6`, unless the card has other letters.
  const isAbbreviation = isShortWord && (/[aeiou]|gc|lc/i.test(written) || conventions.isPupils);
  return isAbbreviation || NAMES.some((pattern) => pattern.test(written));
}

function readNamed(written: string, steps: string[], conventions: Conventions): Amount | undefined {
  const amount = isName(written, conventions) ? readWorking(steps, conventions) : undefined;
  const name = foldCase(written, conventions).replace(/^[fgh]\(x\)$/, 'y');
  if (!amount || variablesOf(amount.expression).includes(name)) return undefined;
  return {
    ...amount,
    name: VARIABLE.test(name) ? name : undefined,
    remarks: `${written} ${amount.remarks}`.trim(),
  };
}

/** The last step is the result. A formula on the way to it, such as `opp/hyp`, is passed over. */
function readWorking(written: string[], conventions: Conventions): Amount | undefined {
  const earlier = written.slice(0, -1);
  const result = readAmount(written.at(-1) ?? '', conventions);
  if (!result || wordsIn(earlier.join(' ')).some(changesValue)) return undefined;

  const keeps = ({ expression }: Amount): boolean =>
    isConstant(expression) ||
    (!isConstant(result.expression) && areVariables(variablesOf(expression).join(''), conventions));
  const names = earlier.filter((step) => NAMES.some((pattern) => pattern.test(step)));
  const steps = earlier.flatMap((step) => readAmount(step, conventions) ?? []).filter(keeps);
  return { ...result, steps, remarks: names.join(' ') };
}
