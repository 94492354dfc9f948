import { lettersIn, onlyNode, type Row } from './notation/tree';
import { markArguments } from './reading/functions';
import { readPlainText, type Passage } from './reading/passages';
import { ENDS_WITH_ARTICLE, NEVER_AFTER_ARTICLE } from './reading/vocabulary';
import { plainWords } from './speech/respelling';
import { speakExpression } from './speech/speakRow';
import { speakSymbols, type Voice } from './speech/voice';
import { awaitsTex, readTexIfLoaded, TEX_SPAN } from './tex/support';

/** A stretch of deck text: prose, or math with the words that are said for it. */
export type Segment = { kind: 'prose'; text: string } | MathSegment;

export interface MathSegment {
  kind: 'math';
  source: string;
  /** Absent when the source is to be shown as typed. */
  row?: Row;
  /** Set on a line of its own. */
  isDisplay?: boolean;
  /** Punctuation that touches the math, and so must stay on its line. */
  before: string;
  after: string;
  /** No word follows it directly. */
  endsClause: boolean;
  /** What is said, punctuation included, in the form that `narrate` gives. */
  narration: string;
}

type MathPassage = Exclude<Passage, { kind: 'prose' }>;

const TEX_DELIMITERS = /^(?:\\\(|\$\$)|(?:\\\)|\$\$)$/g;
const OPENING_PUNCTUATION = /[([“‘"']{1,3}$/;
const CLOSING_PUNCTUATION = /^[.,;:?!)\]”’"']{1,4}/;

/** A card's texts are each read to be shown, to be said, and again for the feedback. */
const MOST_REMEMBERED = 200;
const remembered = new Map<string, readonly Segment[]>();

export function toSegments(text: string): readonly Segment[] {
  const known = remembered.get(text);
  if (known) return known;

  const segments = readSegments(text);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!awaitsTex(text)) remembered.set(text, segments);
  return segments;
}

function readSegments(text: string): Segment[] {
  const passages = joinProse(readPassages(text));
  const rows = passages.flatMap((passage) => (passage.kind === 'math' ? [passage.row] : []));
  markArguments(rows);
  const isCaseNeeded = caseTest(passages);
  const segments: Segment[] = [];
  let prose = proseOf(passages[0]);

  passages.forEach((passage, index) => {
    if (passage.kind === 'prose') return;
    const following = proseOf(passages[index + 1]);
    const math = toMathSegment(passage, prose, following, isCaseNeeded);
    if (isPlainCapital(math)) {
      prose += math.source + following;
    } else {
      segments.push(
        { kind: 'prose', text: prose.slice(0, prose.length - math.before.length) },
        math,
      );
      prose = following.slice(math.after.length);
    }
  });
  segments.push({ kind: 'prose', text: prose });
  return segments.filter((segment) => segment.kind === 'math' || segment.text !== '');
}

function toMathSegment(
  passage: MathPassage,
  preceding: string,
  following: string,
  isCaseNeeded: Voice['isCaseNeeded'],
): MathSegment {
  const before = OPENING_PUNCTUATION.exec(preceding.slice(-3))?.[0] ?? '';
  const after = CLOSING_PUNCTUATION.exec(following)?.[0] ?? '';
  const endsClause = after !== '' || following === '' || following.startsWith('\n');
  const isAdjective = isMeasure(passage) && isBetweenArticleAndNoun(preceding, following);
  const voice: Voice = { isCaseNeeded, isAdjective, endsClause };
  const narration = before + speakPassage(passage, voice) + after;
  const { row, isDisplay } = passage.kind === 'math' ? passage : {};
  return {
    kind: 'math',
    source: passage.source,
    row,
    isDisplay,
    before,
    after,
    endsClause,
    narration,
  };
}

/** The C of "Vitamin C" looks and sounds the same as prose, and reads more smoothly as prose. */
function isPlainCapital({ source, before, after, narration }: MathSegment): boolean {
  return /^[A-Z]$/.test(source) && narration === before + source + after;
}

function proseOf(passage: Passage | undefined): string {
  return passage?.kind === 'prose' ? passage.source : '';
}

function isBetweenArticleAndNoun(before: string, after: string): boolean {
  const nextWord = /^[ -](\p{L}+)/u.exec(after)?.[1];
  const isNoun = nextWord !== undefined && !NEVER_AFTER_ARTICLE.has(nextWord);
  return isNoun && ENDS_WITH_ARTICLE.test(before.slice(-6));
}

function readPassages(text: string): Passage[] {
  // Splitting on a capturing pattern puts the TeX at the odd places.
  return text
    .split(TEX_SPAN)
    .flatMap((part, index) => (index % 2 ? readTexSpan(part) : readPlainText(part)));
}

function readTexSpan(source: string): Passage {
  const row = readTexIfLoaded(source.slice(2, -2));
  return row
    ? { kind: 'math', source, row, isDisplay: source.startsWith('$$') }
    : { kind: 'symbols', source };
}

function joinProse(passages: Passage[]): Passage[] {
  const joined: Passage[] = [];
  for (const passage of passages) {
    const last = joined.at(-1);
    if (last?.kind === 'prose' && passage.kind === 'prose') last.source += passage.source;
    else joined.push({ ...passage });
  }
  return joined;
}

/**
 * "Capital" is said where the text uses a letter in both cases. It is also said in a text with no
 * words: that is usually an answer, and the answer beside it may differ only by case.
 */
function caseTest(passages: Passage[]): Voice['isCaseNeeded'] {
  const hasWords = passages.some(({ kind, source }) => kind === 'prose' && /\p{L}/u.test(source));
  const letters = new Set(
    passages.flatMap((passage) => (passage.kind === 'math' ? lettersIn(passage.row) : [])),
  );
  return (capital) => letters.has(capital.toLowerCase()) || (!hasWords && /[A-Z]/.test(capital));
}

function isMeasure(passage: Passage): boolean {
  if (passage.kind !== 'math') return false;
  const [amount, unit, ...rest] = passage.row;
  return (
    onlyNode(passage.row)?.kind === 'money' ||
    (amount !== undefined && unit?.kind === 'unit' && rest.length === 0)
  );
}

function speakPassage(passage: MathPassage, voice: Voice): string {
  switch (passage.kind) {
    case 'math':
      return speakExpression(passage.row, voice);
    case 'range':
      return `${speakExpression(passage.from, voice)} to ${speakExpression(passage.to, voice)}`;
    case 'symbols':
      return speakSymbols(passage.source.replace(TEX_DELIMITERS, ''));
  }
}

/** Deck text as plain words: those that a screen reader finds in `MathText`. */
export function speak(text: string): string {
  return plainWords(narrate(text));
}

/** The same words for the announcer and the voice, with a mark on each letter that voices misread. */
export function narrate(text: string): string {
  return narrationOf(toSegments(text));
}

export function narrationOf(segments: readonly Segment[]): string {
  const parts = segments.map((segment) =>
    segment.kind === 'prose' ? segment.text : segment.narration,
  );
  return parts
    .map((part, index) => (wouldRunTogether(parts[index - 1], part) ? ` ${part}` : part))
    .join('');
}

function wouldRunTogether(left: string | undefined, right: string): boolean {
  return /[\p{L}\d.,;:?!)]$/u.test(left?.slice(-2) ?? '') && /^[\p{L}\d]/u.test(right);
}
