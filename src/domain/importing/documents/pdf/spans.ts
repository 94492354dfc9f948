import { joinRuns, type Run } from '../../scripts';
import type { Span } from '../document';
import { distance, heightOf, type Glyph } from './ink';
import { withScripts, type Placed } from './scriptLevels';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}؟،]/u;
/** A line that begins with "1.", "b)" or "Question 2:" runs forwards, whatever follows. */
const LATIN_LABEL = /^\w{1,3}[.)](?!\d)|^[A-Z][a-z]+(?: \w+)?:/;
const MIRRORED: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[' };

type Spaced = Placed & { before: string };

/** A row's glyphs, given from left to right, as text. */
export function spansOf(glyphs: readonly Glyph[]): Span[] {
  const groups: Spaced[][] = [];
  for (const glyph of inReadingOrder(withGaps(withScripts(glyphs)))) {
    const group = groups.at(-1);
    const [first] = group ?? [];
    const isSame =
      first && !first.object && !glyph.object && (glyph.script || lookOf(first) === lookOf(glyph));
    if (isSame) group?.push(glyph);
    else groups.push([glyph]);
  }

  const spans: Span[] = [];
  for (const group of groups) {
    const [{ before, object, marks, colour }] = group as [Spaced];
    const last = spans.at(-1);
    if (object && 'unread' in object && last && 'unread' in last && before !== '\t') continue;
    if (before) spans.push({ text: before });
    // A small picture among words is an equation, and the sentence has a hole without it.
    if (object && 'picture' in object && isAmongWords(group[0] as Spaced, glyphs))
      spans.push({ unread: 'equation' });
    const text = object ? '' : withWholeTex(joinRuns(runsOf(group)));
    spans.push(object ?? { text, ...(marks.length > 0 && { marks }), ...(colour && { colour }) });
  }
  return spans;
}

function isAmongWords(picture: Glyph, glyphs: readonly Glyph[]): boolean {
  const near = glyphs.filter((it) => /\p{L}/u.test(it.text) && distance(it, picture) < 2 * it.size);
  const isAfterWord = near.filter((it) => it.left < picture.left).length > 1;
  return (
    heightOf(picture) < 3.5 * picture.size &&
    (isAfterWord || near.some((it) => it.left > picture.left && /\p{Ll}/u.test(it.text)))
  );
}

/** The 2 of 2½ or 2√3 belongs in the TeX. */
function withWholeTex(text: string): string {
  return text.replace(/(?<![\d.,])(\d+(?:[.,]\d+)?)\\\(/g, '\\($1').replace(/\\\)( ?)\\\(/g, '$1');
}

const lookOf = ({ marks, colour }: Glyph): string => `${[...marks].sort().join()} ${colour}`;

function runsOf(group: Spaced[]): Run[] {
  return group.flatMap(({ before, text, tex, script }, at): Run[] => {
    const previous = group[at - 1];
    const gap = {
      text: previous ? before : '',
      script: previous?.script === script ? script : undefined,
    };
    if (tex) return [gap, { text: `\\(${tex}\\)` }];
    const isDegree = script === 'super' && /^[o◦∘]$/.test(text) && /\d/.test(previous?.text ?? '');
    return [gap, isDegree ? { text: '°' } : { text, script }];
  });
}

function withGaps(glyphs: Placed[]): Spaced[] {
  let right: number | undefined;
  return glyphs.map((glyph, at) => {
    const last = glyphs[at - 1];
    const gap = (glyph.left - (right ?? glyph.left)) / Math.max(glyph.size, last?.size ?? 0);
    right = Math.max(right ?? glyph.right, glyph.right);
    // A justified line stretches its single spaces.
    const widestSpace = glyph.spaces === 1 || glyph.isMonospace ? 1.4 : 0.9;
    if (gap > widestSpace || (at === 1 && last?.text === '•')) return { ...glyph, before: '\t' };
    const isSpaced =
      gap > (glyph.spaces > 0 ? 0.05 : 0.16) && !(glyph.script && !last?.script && gap < 0.2);
    return { ...glyph, before: isSpaced ? ' '.repeat(glyph.spaces > 1 && gap > 0.45 ? 2 : 1) : '' };
  });
}

/** Arabic and Hebrew run the other way, but the numbers and Latin words among them do not. */
function inReadingOrder(glyphs: Spaced[]): Spaced[] {
  const isBackward = ({ text }: Spaced): boolean =>
    RIGHT_TO_LEFT.test(text) && !/\p{N}/u.test(text);
  const isForward = (glyph: Spaced): boolean =>
    /[\p{L}\p{N}]/u.test(glyph.text) && !isBackward(glyph);
  const backward = glyphs.filter(isBackward).length;
  if (backward === 0) return glyphs;

  // Some files name a bracket by its shape and some by its meaning. The leftmost closes the last pair.
  const areByShape = !/[)\]]/.test(glyphs.find(({ text }) => MIRRORED[text])?.text ?? '');
  const turned = (part: Spaced[]): Spaced[] =>
    part
      .map((it, at) => ({
        ...it,
        text: (areByShape && MIRRORED[it.text]) || it.text,
        before: (part[at + 1] ?? part[0] ?? it).before,
      }))
      .reverse();
  const start = glyphs
    .slice(0, 24)
    .map(({ before, text }) => before + text)
    .join('');
  // Digits belong to either direction, so only letters count.
  const forward = glyphs.filter((it) => isForward(it) && /\p{L}/u.test(it.text)).length;
  const isMostlyBackward = !LATIN_LABEL.test(start) && backward > forward;
  const line = isMostlyBackward ? turned(glyphs) : [...glyphs];
  const [isInner, isOuter] = isMostlyBackward ? [isForward, isBackward] : [isBackward, isForward];
  for (let from = 0; from < line.length; from++) {
    if (!isInner(line[from] as Spaced)) continue;
    const stop = line.findIndex((it, at) => at > from && (isOuter(it) || it.before === '\t'));
    const end =
      line
        .slice(0, stop < 0 ? undefined : stop)
        .map(isInner)
        .lastIndexOf(true) + 1;
    line.splice(from, end - from, ...turned(line.slice(from, end)));
    from = end - 1;
  }
  return line;
}
