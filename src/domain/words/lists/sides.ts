import type { Language } from '../map';

/** No side of a pair is this long, and cutting it keeps the patterns quick. */
const LONGEST_CELL = 400;
/** A cell with more words than this, and no comma between them, is a sentence. */
const MOST_WORDS_A_SENSE = 5;

/** A number with no dot or bracket may be part of the word; see `withoutNumbering`. */
const NUMBERING = /^(?:\(?\d+\)|\d+\.(?!\d)|[①-⑳•*])\s*/;
const ENGLISH_MARK = '(?:n|v|vt|vi|a|adj|ad|adv|prep|conj|pron|int|noun|verb|adjective|adverb)';
const KOREAN_MARK = '(?:명|동|형|부|전|접|대|감)(?:사|용사)?';
const BRACKETED_MARK = new RegExp(`[([](?:${ENGLISH_MARK}\\.?|${KOREAN_MARK})[)\\]]`, 'gi');
const DOTTED_MARK = new RegExp(`(?:^|\\s)${ENGLISH_MARK}\\.(?=\\s|[가-힣]|$)`, 'g');
const PRONUNCIATION = /\[[^\]가-힣]*\]/g;
const SEPARATORS = /^[\s,;:=|/"–—-]+|[\s,;:=|/"–—-]+$/g;

const ONLY_A_MARK = new RegExp(`^(?:${ENGLISH_MARK}\\.?|${KOREAN_MARK})$`, 'i');
export const SECTION =
  /^(?:(?:day|unit|lesson|chapter|week|level) ?\d+|\d+ ?(?:과|강|단원|일차))$/i;
const PUNCTUATED = /^[A-Z가-힣]\S*(?: \S+)+[.?!]$/;

/** One side of a pair, without its number, part of speech, pronunciation or separators. */
export function tidySide(text: string): string {
  const bare = text
    .slice(0, LONGEST_CELL)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(SEPARATORS, '')
    .replace(NUMBERING, '');
  const unmarked = bare
    .replace(BRACKETED_MARK, '')
    .replace(PRONUNCIATION, '')
    .replace(DOTTED_MARK, ' ');
  return unmarked.replace(/\s+/g, ' ').replace(SEPARATORS, '');
}

/** A Korean gloss may hold Latin letters, and an English word never holds Hangul. */
export function languageOf(side: string): Language | undefined {
  if (/\p{sc=Hangul}/u.test(side)) return 'ko';
  return /\p{sc=Latin}/u.test(side) ? 'en' : undefined;
}

/** Whether a cell only files its word: under a part of speech, or a lesson. */
export function isMark(side: string): boolean {
  return ONLY_A_MARK.test(side) || SECTION.test(side);
}

export function isSentence(side: string): boolean {
  const isLong = side
    .split(/[,;]/)
    .some((sense) => sense.trim().split(' ').length > MOST_WORDS_A_SENSE);
  return isLong || PUNCTUATED.test(side);
}

/** Whether a cell holds a word with its meaning. A gloss such as "MP3 플레이어" does not. */
export function isMixed(cell: string): boolean {
  return languageOf(cell) === 'ko' && /[a-z]{2}|[A-Z]{4}|[가-힣][,;|] ?[A-Z]{2}/.test(cell);
}
