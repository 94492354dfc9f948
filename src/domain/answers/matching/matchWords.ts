import type { Brief } from '../brief';
import { changesValue, isFiller, wordsIn } from '../reading/vocabulary';
import type { Match } from '../types';
import { areSameFigure, areSameTime, areSynonyms, HEAD_NOUNS, VARIANTS } from './mathTerms';
import { pairUp } from './pairUp';
import { isTypoOf, singular, stemOf } from './spelling';

const LEAD_IN = /^(?:it's|its|it is|they are|they're|(?:the )?answer(?: is|:)|the \w+ (?:is|are)) /;
const CLAUSE = /^(.+?)(?: (?:is|are|was|forms|ay) | ?[:=] ?)(.+)$/i;
const REASON = /,? (?:because|since|kasi|dahil)\b.*/i;
const FIGURE_NAME = /(?<=[a-z]) [A-Z]{3,6}\b|^[A-Z]{3,6}(?= is )|\b(?:abcd?e?|ABCD?E?)\b/;
const DENIAL = /\b(?:not|non|hindi|never)\b|n't\b/i;
const YES_OR_NO = /^(?:yes|no|true|false|oo|opo|hindi|tama|mali)(?:$|[,.!]| (?:po|it|they)\b)/i;
const GIVING_UP = /^(?:idk|ewan|i (?:don'?t|do not) know|(?:hin)?di ko (?:po )?alam)\b/i;
const SEPARATOR = /,? (?:and|or|but|&) |[,;]|(?<=\p{L}) ?\/ ?(?=\p{L})/u;
/** Words, numbers and the signs that carry meaning. A hyphen before a digit is a minus. */
const WORD = /[\p{L}\p{M}]+|\d+(?:st|nd|rd|th)\b|\d+(?:\.\d+)?|-(?= ?\d)|[^\s\p{P}]|[/%*]/gu;
const ARTICLE = /^(?:a|an|the)$/;
const QUADRANT = /^q ?(?=[1-4]$|i{1,3}$|iv$)/;

/** The parts of an answer in words, each as its own words: "red and dark blue" has two parts. */
export function phrasesOf(text: string): string[][] {
  const plain = text.toLowerCase().replace(LEAD_IN, '').replace(QUADRANT, 'quadrant ');
  return plain
    .split(SEPARATOR)
    .map((phrase) => {
      const words = phrase.match(WORD) ?? [];
      return words.filter((word, index) => index === words.length - 1 || !ARTICLE.test(word));
    })
    .filter((words) => words.length > 0);
}

/** Compares answers in words. The typed one may stand in a sentence: "I think the lot is a kite". */
export function matchWords(typed: string, expected: string, brief: Brief): Match {
  const asWritten = matchPhrases(typed, expected, brief);
  if (asWritten === 'same' || !brief.allowTypos) return asWritten;
  // Where the key is itself a small word, "is are was" is three guesses and no sentence.
  if (wordsIn(expected).every(isFiller) && !YES_OR_NO.test(expected)) return asWritten;
  if (GIVING_UP.test(typed)) return { code: 'unreadable' };

  const cores = coresOf(typed, expected, brief);
  if (cores.some((core) => matchPhrases(core, expected, brief) === 'same')) return 'same';
  // "It is a function" is a yes, but only to someone who understands the question.
  const isRestated =
    YES_OR_NO.test(expected) &&
    typed.includes(' ') &&
    ![typed, ...cores].some((core) => YES_OR_NO.test(core));
  if (isRestated) return { code: 'otherWords' };
  if (asWritten !== 'different') {
    const isOneWrongAnswer =
      cores.some((core) => phrasesOf(core).length === 1) && !holds(typed, expected);
    return isOneWrongAnswer && !/ or /i.test(typed) ? 'different' : asWritten;
  }
  return holds(typed, expected) ? { code: 'otherWords' } : 'different';
}

/** What is left of a sentence, or of each side of its verb, without the words that only carry it. */
function coresOf(typed: string, expected: string, { problem }: Brief): string[] {
  const claim = typed
    .replace(REASON, '')
    .replace(FIGURE_NAME, (name) => (expected.includes(name) ? name : ''));
  const known = wordsIn(problem).map(stemOf);
  const isAside = (text: string): boolean =>
    wordsIn(text).every(
      (word) => !changesValue(word) && (isFiller(word) || known.includes(stemOf(word))),
    );
  const [, subject = '', predicate = ''] = CLAUSE.exec(claim) ?? [];
  const sides = [claim, isAside(subject) ? predicate : '', isAside(predicate) ? subject : ''];

  const kept = ['and', ...wordsIn(expected)];
  const isCarrier = (word: string): boolean =>
    isFiller(word) && !/^(?:no|yes|o?op?o|am)$/.test(word) && !kept.includes(word);
  return sides
    .map((side) =>
      side.replace(/[\p{L}']+/gu, (word) => (wordsIn(word).every(isCarrier) ? '' : word)),
    )
    .map((side) => side.replace(/^[\s,:=]+|[\s,!?]+$/g, '').replace(/ +/g, ' '))
    .filter((side) => side !== '');
}

/** Whether all of the key is there among other words, and is not denied. */
function holds(typed: string, expected: string): boolean {
  const wordsOf = (text: string): string[] => phrasesOf(text).flat().map(singular);
  const [ours, theirs] = [wordsOf(typed), wordsOf(expected)];
  const isDenied = DENIAL.test(typed) && !DENIAL.test(expected);
  return !isDenied && ours.length > theirs.length && theirs.every((word) => ours.includes(word));
}

function matchPhrases(typed: string, expected: string, brief: Brief): Match {
  if (areSameTime(typed, expected)) return 'same';
  if (brief.allowTypos && (areSynonyms(typed, expected) || areSameFigure(typed, expected)))
    return 'same';

  let ours = phrasesOf(typed);
  const theirs = phrasesOf(expected);
  if (ours.length === 0) return { code: 'unreadable' };
  const offersChoice = / or /i.test(typed) && !/ or /i.test(expected);
  if (offersChoice) return { code: 'severalGuesses' };
  if (ours.flat().join('') === theirs.flat().join('')) return 'same';
  // "Irregular convex" is "convex and irregular".
  const isRunTogether =
    ours.length === 1 && theirs.length > 1 && theirs.every(({ length }) => length === 1);
  if (isRunTogether) ours = withoutHeadNouns(ours.flat()).map((word) => [word]);
  if (ours.length > 1 && theirs.length === 1) return { code: 'severalGuesses' };

  return pairUp(ours, theirs, brief.asksForOrder, (phrase, wanted) =>
    isSamePhrase(phrase, wanted, brief) ? 'same' : 'different',
  );
}

function isSamePhrase(typed: string[], expected: string[], brief: Brief): boolean {
  if (typed.join('') === expected.join('')) return true;
  if (!brief.allowTypos) return false;

  const plain = (word: string): string => plainWord(word, brief);
  const ours = withoutQualifier(typed, expected).map(plain);
  const theirs = withoutQualifier(expected, typed).map(plain);
  if (areSameWords(ours, theirs)) return true;

  const [ourNoun, theirNoun] = [ours.find(isHeadNoun), theirs.find(isHeadNoun)];
  if (ourNoun && theirNoun && ourNoun !== theirNoun) return false;
  const [ourRest, theirRest] = [withoutHeadNouns(ours), withoutHeadNouns(theirs)];
  // A right isosceles triangle is an isosceles right one.
  const isAnyOrder = /triangle/i.test(`${brief.problem} ${theirNoun ?? ''}`);
  return (
    areSameWords(ourRest, theirRest) ||
    (isAnyOrder && areSameWords([...ourRest].reverse(), theirRest))
  );
}

/** Drops the "of addition" from "commutative property of addition" where the other has none. */
function withoutQualifier(words: string[], other: string[]): string[] {
  const at = words.indexOf('of');
  const isQualifier = at > 1 && isHeadNoun(words[at - 1] ?? '') && !other.includes('of');
  return isQualifier ? words.slice(0, at) : words;
}

function plainWord(word: string, { problem }: Brief): string {
  const unaccented = singular(word.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
  const variant = VARIANTS.get(word) ?? unaccented;
  // Only quadrants go by numeral, ordinal and digit alike.
  return /^\d$/.test(variant) && !/quadrant/i.test(problem) ? unaccented : variant;
}

function isHeadNoun(word: string): boolean {
  return HEAD_NOUNS.has(word);
}

function withoutHeadNouns(words: string[]): string[] {
  const rest = words.filter((word) => !isHeadNoun(word));
  return rest.length > 0 ? rest : words;
}

function areSameWords(typed: string[], expected: string[]): boolean {
  if (typed.join('') === expected.join('')) return true;
  if (typed.length !== expected.length) return false;
  return typed.every((word, at) => word === expected[at] || isTypoOf(word, expected[at] ?? ''));
}
