import * as v from 'valibot';
import type { WordPair } from '../map';
import { sensesOf } from '../questions/meanings';

const ISSUES = [
  'noEnglish',
  'noKorean',
  'oddEnglish',
  'oddKorean',
  'duplicate',
  'uncertain',
] as const;
type Issue = (typeof ISSUES)[number];

const LONGEST_SIDE = 80;
export const MOST_LIST_MEGABYTES = 2;

export const boxSchema = v.object({
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
});

export const rowSchema = v.object({
  id: v.string(),
  english: v.string(),
  korean: v.string(),
  review: v.picklist(['draft', 'edited', 'confirmed']),
  issues: v.array(v.picklist(ISSUES)),
  /** Where in a photo it was read. Absent for a row that was typed, pasted or imported. */
  source: v.optional(
    v.object({
      imageId: v.string(),
      /** In the pixels of the straightened page. */
      box: boxSchema,
      engine: v.string(),
      pipelineVersion: v.number(),
      isUncertain: v.boolean(),
    }),
  ),
});

/** A pair under review. */
export type Row = v.InferOutput<typeof rowSchema>;
export type NewRow = Pick<Row, 'english' | 'korean'> & Partial<Row>;

export const toNewRow = ({ en, ko }: WordPair): NewRow => ({ english: en, korean: ko });

const PLAIN_ENGLISH = /^(?=.*\p{sc=Latin})[\p{sc=Latin}\d\s'’.,;:%/()~!?&…-]+$/u;
/** A digit that touches a small letter is a slip, as in "b0ok", unless it is in "2nd" or "1990s". */
const STRAY_DIGIT = /[a-z]\d|\d(?!(?:st|nd|rd|th|s)\b)[a-z]/;
const LONE_NUMBER = /(?:^|\s)\d[\d-]*(?:\s|$)/;
/** A Latin capital is usual in a pattern such as "A와 B", and a small letter is not. */
const PLAIN_KOREAN = /^(?=.*[가-힣])[가-힣A-Z\d\s.,;:%·/()[\]~∼～!?…-]+$/u;

const normalise = (text: string): string => text.normalize('NFC').trim().replace(/\s+/g, ' ');

export function pairOf({ english, korean }: Row): WordPair {
  return { en: normalise(english), ko: normalise(korean) };
}

function hasOpenBracket(text: string): boolean {
  return text.split(/[([]/).length !== text.split(/[)\]]/).length;
}

function isOdd(text: string, plain: RegExp): boolean {
  const isPlain = plain.test(text) && !hasOpenBracket(text) && text.length <= LONGEST_SIDE;
  return text !== '' && !isPlain;
}

/** A number that only the English has may be what is left of a list's numbering. */
function hasStrayDigit({ en, ko }: WordPair): boolean {
  return STRAY_DIGIT.test(en) || (LONE_NUMBER.test(en) && !/\d/.test(ko));
}

/** The rows, each with its issues found anew. */
export function withIssues(rows: readonly Row[]): Row[] {
  const seen = new Set<string>();
  return rows.map((row) => {
    const { en, ko } = pairOf(row);
    const word = sensesOf(en).join();
    const found: Record<Issue, boolean> = {
      noEnglish: en === '',
      noKorean: ko === '',
      oddEnglish: isOdd(en, PLAIN_ENGLISH) || hasStrayDigit({ en, ko }),
      oddKorean: isOdd(ko, PLAIN_KOREAN),
      duplicate: en !== '' && seen.has(word),
      // Whoever has changed a row has looked at it.
      uncertain: row.source?.isUncertain === true && row.review === 'draft',
    };
    seen.add(word);
    return { ...row, issues: ISSUES.filter((issue) => found[issue]) };
  });
}

/** A pair with a side missing has to be fixed or removed. */
export function canConfirm({ issues }: Row): boolean {
  return !issues.includes('noEnglish') && !issues.includes('noKorean');
}

export function isFlagged(row: Row): boolean {
  return row.issues.length > 0 && !(row.review === 'confirmed' && canConfirm(row));
}

/** The index of the first flagged row after this one, going round to the top. -1 if none is. */
export function nextFlagged(rows: readonly Row[], after: number): number {
  const below = rows.findIndex((row, index) => index > after && isFlagged(row));
  return below < 0 ? rows.findIndex(isFlagged) : below;
}

/** The pairs to publish. A pair that is there twice, to the letter, goes once. */
export function wordsOf(rows: readonly Row[]): WordPair[] {
  const pairs = rows.map(pairOf);
  return [...new Map(pairs.map((pair) => [`${pair.en}\n${pair.ko}`, pair])).values()];
}
