import type { Language, WordPair } from '../map';
import { isSentence, languageOf, tidySide } from './sides';

const NUMBER = String.raw`\d+(?:[.:/~]\d+|,\d{3})*%?`;
/** "사과", "1월" or "A와". The 3 of "MP3플레이어" is not the Korean's. */
const KOREAN_WORD = String.raw`(?:\b[A-Z]|(?<![A-Z\d])${NUMBER})?\p{sc=Hangul}[\p{sc=Hangul}\d]*`;
/** "apple", "3D" or "MP3". The 1 of "January1월" is not the English's. */
const LATIN_WORD = String.raw`\d*\p{sc=Latin}+(?:(?<=[A-Z])\d+)?`;
const WORD = new RegExp(`[~∼～([]{0,2}(?:${KOREAN_WORD}|${LATIN_WORD}|${NUMBER})`, 'gu');

/** Latin that Korean borrows as it is, such as "TV" or "3D". */
const ABBREVIATION = /^(?=.*[A-Z])[A-Z\d]+$/;
const COUNTER = /^(?:[년월일주시분초개번배살세층명원도]|시간|개월|번째|세기|학년|퍼센트)$/;
const SEPARATOR = /[\t,;:=|–—]|\s[-/]|\s\s/;
/** How many words away to look for what a number or an abbreviation goes with. */
const REACH = 6;

interface Word {
  text: string;
  start: number;
  /** What stands between it and the next word. */
  gap: string;
  /** A number has none of its own. */
  language?: Language;
}

function wordsIn(line: string): Word[] {
  return [...line.matchAll(WORD)].map(({ 0: text, index: start }, at, all) => ({
    text,
    start,
    gap: line.slice(start + text.length, all[at + 1]?.index),
    language: languageOf(text),
  }));
}

/** Whether a Latin word is part of the meaning, as the last "C" is in "vitamin C 비타민 C". */
function isBorrowed({ text, gap }: Word, before: Word[], after: Word[]): boolean {
  if (!ABBREVIATION.test(text)) return false;
  const [previous, next] = [before.at(-1), after[0]];
  const goesOn = next?.language === 'en' && !SEPARATOR.test(gap);
  const joinsKorean = (word?: Word, between = ''): boolean =>
    word?.language === 'ko' && !SEPARATOR.test(between);
  const followsKorean = joinsKorean(previous, previous?.gap);
  if (goesOn || !(followsKorean || joinsKorean(next, gap))) return false;

  const isIt = (word: Word): boolean => word.text === text;
  const isInEnglishAfter = after.some((word, at) => isIt(word) && after[at + 1]?.language === 'en');
  if (text.length === 1 && followsKorean) return true;
  // In a list in capitals, "BYE BYE" is all English.
  const standsOut = /\d/.test(text) || [...before, ...after].some((it) => /[a-z]/.test(it.text));
  return standsOut && (before.some(isIt) || isInEnglishAfter);
}

/** A number goes with the word that no separator parts it from, or else with what it counts. */
function languageOfNumber(
  { text, gap }: Word,
  before: Word[],
  after: Word[],
): Language | undefined {
  const previous = before.findLast(({ language }) => language)?.language;
  const next = after.find(({ language }) => language);
  if (!previous || !next) return previous ?? next?.language;

  if (/^[.)]/.test(gap) || SEPARATOR.test(before.at(-1)?.gap ?? '')) return next.language;
  if (SEPARATOR.test(gap)) return previous;
  const isAmount = text.endsWith('%') || COUNTER.test(next.text);
  return next.language === 'en' || isAmount ? next.language : previous;
}

/** The line, cut wherever its language changes. */
function runsIn(line: string): string[] {
  const words = wordsIn(line);
  const languages = words.map((word, at) => {
    const before = words.slice(Math.max(0, at - REACH), at);
    const after = words.slice(at + 1, at + 1 + REACH);
    if (!word.language) return languageOfNumber(word, before, after);
    return isBorrowed(word, before, after) ? 'ko' : word.language;
  });
  const firsts = words.filter((_, at) => at > 0 && languages[at] !== languages[at - 1]);
  const cuts = [0, ...firsts.map(({ start }) => start)];
  return cuts.map((cut, at) => line.slice(cut, cuts[at + 1]));
}

/** Splits a line where its script changes, so that any separator will do, or none. */
export function pairsInLine(line: string): WordPair[] {
  const pairs: WordPair[] = [];
  for (const side of runsIn(line.normalize('NFC')).map(tidySide)) {
    const language = languageOf(side);
    if (!language) continue;
    const last = pairs.at(-1);
    if (last?.[language] === '') last[language] = side;
    else pairs.push({ en: '', ko: '', [language]: side });
  }
  // Sentences that follow a word are its examples.
  const opensWithWord = !isSentence(pairs[0]?.en ?? '');
  return pairs.filter(({ en }, at) => at === 0 || !(opensWithWord && isSentence(en)));
}
