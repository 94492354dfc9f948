import { areEquivalent, valueOf } from '../algebra/evaluate';
import { isConstant, nodesOf, placesOf, type Expression } from '../algebra/expression';
import { isPercent } from './units';
import type { Amount } from './value';

/** How far a result may be from `40 sin 35°` when the sine came from a table of two places. */
const TABLE_ERROR = 0.02;

/** Whether two amounts are one value written twice, as `3/8` and `37.5%` or `√2` and `1.41` are. */
export function areOneValue(a: Amount, b: Amount): boolean {
  const hasTwoUnits = a.unit !== undefined && b.unit !== undefined;
  if (hasTwoUnits && a.unit?.dimension !== b.unit?.dimension) return false;
  if (!isConstant(a.expression) || !isConstant(b.expression))
    return areEquivalent(a.expression, b.expression);

  const converts = hasTwoUnits || isPercent(a.unit) || isPercent(b.unit);
  const [ours, theirs] = [valueOf(a.expression), valueOf(b.expression)];
  const isClose = (ourSize: number, theirSize: number): boolean =>
    Math.abs(ours * ourSize - theirs * theirSize) <=
    Math.max(
      slackIn(a.expression, b.expression) * ourSize,
      slackIn(b.expression, a.expression) * theirSize,
    );
  return (converts && isClose(sizeOf(a), sizeOf(b))) || (!hasTwoUnits && isClose(1, 1));
}

function sizeOf({ unit }: Amount): number {
  return isPercent(unit) ? 0.01 : (unit?.size ?? 1);
}

/** A decimal may have been rounded or cut short, but one digit is too few to show it. */
function slackIn(expression: Expression, other: Expression): number {
  const size = Math.abs(valueOf(expression));
  const usesTable = nodesOf(expression).some((node) => 'name' in node && node.name === '°');
  if (usesTable) return size * TABLE_ERROR;
  const places = placesOf(expression);
  const step = 10 ** -places;
  if (places === 0 || step === 0 || size < 10 * step) return size * 1e-12;
  return Number.isFinite(placesOf(other)) ? step / 2 : step * 0.99;
}
