import { splitSentences } from '../splitSentences';
import { toSegments, type Segment } from './segments';

/**
 * Deck text, a sentence at a time. It is read whole and then cut, so no cut falls inside math, and
 * what one sentence says of a letter holds in the others.
 */
export function toSentences(text: string): Segment[][] {
  const segments = toSegments(text);
  const lengths = splitSentences(segments.map(standIn).join('')).map(({ length }) => length);
  const waiting = segments.toReversed();
  return lengths.map((length) => take(waiting, length));
}

/**
 * Math counts as a number, which can start or end a sentence. It keeps what bears on a full stop
 * beside it: a sign that goes on from "4 in.", a unit, or a lone capital that may be an initial.
 */
function standIn(segment: Segment): string {
  if (segment.kind === 'prose') return segment.text;
  const { before, source, after } = segment;
  if (/^[A-Z]$/.test(source)) return before + source + after;
  const sign = /^[×÷=]/.exec(source)?.[0] ?? '';
  const unit = / [a-z]{2,3}$/.exec(source)?.[0] ?? '';
  return `${before}${sign}000${unit}${after}`;
}

/** Takes so many characters off the end of the stack, and puts back what is left of any prose. */
function take(stack: Segment[], length: number): Segment[] {
  const taken: Segment[] = [];
  for (let room = length; room > 0;) {
    const segment = stack.pop();
    if (!segment) break;
    if (segment.kind === 'prose' && segment.text.length > room) {
      taken.push({ kind: 'prose', text: segment.text.slice(0, room) });
      stack.push({ kind: 'prose', text: segment.text.slice(room) });
    } else {
      taken.push(segment);
    }
    room -= standIn(segment).length;
  }
  return taken;
}
