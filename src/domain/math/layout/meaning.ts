import type { Row } from '../notation/tree';
import { rowElement, type MathElement } from './mathml';

const FUNCTION_APPLICATION: MathElement = { tag: 'mo', children: '\u2061' };
const OVERLINE: MathElement = { tag: 'mo', children: '¯' };

/**
 * An expression as one piece of MathML for a screen reader: without the spacing and styles that draw
 * it, and with markup for what only they would show.
 */
export function meaningOf(row: Row): MathElement[] {
  return undress(rowElement(row));
}

function undress({ tag, children, means }: MathElement): MathElement[] {
  if (tag === 'mspace') return [];
  if (typeof children === 'string') {
    // As one name, the corners of kite MATH would be read as a word.
    if (means !== 'points') return [{ tag, children }];
    return [{ tag: 'mrow', children: [...children].map((point) => ({ tag, children: point })) }];
  }

  const parts = children.flatMap((child) =>
    tag === 'mrow' && isArgument(child)
      ? [FUNCTION_APPLICATION, ...undress(child)]
      : undress(child),
  );
  if (means === 'overline') return [{ tag: 'mover', children: [...parts, OVERLINE] }];
  // Each needless row is one more level for a reader to step into.
  if (tag === 'mrow' && parts.length === 1) return parts;
  return [{ tag, children: parts }];
}

/** In `f(x)²` the argument is the base of the power. */
function isArgument({ tag, children, means }: MathElement): boolean {
  const base = tag === 'msup' && typeof children !== 'string' ? children[0] : undefined;
  return (base?.means ?? means) === 'argument';
}
