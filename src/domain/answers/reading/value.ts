import { variablesOf, type Expression } from '../algebra/expression';
import type { Unit } from './units';

interface Remarked {
  /** What was said of the value, as written: "the area is", `sin A`, `x`. */
  remarks?: string;
}

/** A number or an expression, with whatever was written around it. */
export interface Amount extends Remarked {
  kind: 'amount';
  expression: Expression;
  unit?: Unit;
  /** Written in several units, as `1 h 30 min` is. The expression then counts the first. */
  isCompound?: boolean;
  /** The `x` of `x = 9`. */
  name?: string;
  /** The words after it, such as `boats` or `north`. */
  label: string[];
  /** What it was said to equal: the `3/8` of `3/8 = 37.5%`. */
  steps?: Amount[];
}

/** `a > b` is held as `b < a`. */
export interface Relation extends Remarked {
  kind: 'relation';
  left: Expression;
  sign: '=' | '≠' | '<' | '≤';
  right: Expression;
}

export interface Ratio extends Remarked {
  kind: 'ratio';
  terms: Expression[];
}

/** A point, an interval, a set, a sequence or several solutions. */
export interface List extends Remarked {
  kind: 'list';
  items: Value[];
  joiner: ',' | 'and' | 'or';
  /** Both brackets, such as `(]`; empty where there are none. */
  brackets: string;
}

export type Value = Amount | Relation | Ratio | List;

export function expressionsOf(value: Value): Expression[] {
  switch (value.kind) {
    case 'amount':
      return [value.expression];
    case 'relation':
      return [value.left, value.right];
    case 'ratio':
      return value.terms;
    case 'list':
      return value.items.flatMap(expressionsOf);
  }
}

/** Its variables, without the name that it was given. */
export function lettersOf(value: Value): string[] {
  return expressionsOf(value).flatMap(variablesOf);
}

export function unitOf(value: Value): Unit | undefined {
  return value.kind === 'amount' ? value.unit : undefined;
}

/** Sees `y = 2x` as the equation that it also is. */
export function asRelation(value: Value): Relation | undefined {
  if (value.kind === 'relation') return value;
  if (value.kind !== 'amount' || !value.name) return undefined;
  const left: Expression = { type: 'symbol', name: value.name };
  return { kind: 'relation', left, sign: '=', right: value.expression };
}

/** Everything said before and after a value. */
export function wordingOf(value: Value): string {
  return [value.remarks ?? '', ...(value.kind === 'amount' ? value.label : [])].join(' ').trim();
}
