import { valueOf } from '../algebra/evaluate';
import type { Brief } from '../brief';
import { isSameUnit, readUnit } from '../reading/units';
import { unitOf, wordingOf, type Value } from '../reading/value';
import { isFiller, wordsIn } from '../reading/vocabulary';
import type { Match } from '../types';
import { fitsName, nameOf } from './matchName';
import { compareMeanings, hasRival, isDownward } from './rivals';
import { isSameWord, singular } from './spelling';

const OTHER_WORDS: Match = { code: 'otherWords' };

/** Whether what is said of a value fits the key and the question. Words it cannot place do not. */
export function matchWording(typed: Value, expected: Value, brief: Brief): Match {
  if (wordingOf(typed) === '') return 'same';
  const { name, rest } = nameOf(typed, brief);
  if (name && !fitsName(name, expected, brief)) return OTHER_WORDS;

  const words = [...wordsIn(rest), ...(typed.kind === 'amount' ? typed.label : [])];
  const keyWords = wordsIn(wordingOf(expected));
  const { words: askedWords, hasParts } = brief.asked;
  const withKey = compareMeanings(words, keyWords, true);
  if (withKey.opposed.length > 0) return 'different';
  const withQuestion = compareMeanings(words, askedWords, hasParts);
  const isSettled = (meaning: string[]): boolean =>
    saysSign(meaning, expected) || meaning.some((word) => withKey.shared.includes(word));
  if (!withQuestion.opposed.every(isSettled)) return OTHER_WORDS;

  const known = [...keyWords, ...withKey.shared, ...withQuestion.shared];
  if (namesOtherThing(words, known, brief)) return OTHER_WORDS;
  if (countsOtherThing(typed, expected, known, brief))
    return unitOf(expected) ? { code: 'wrongUnit' } : OTHER_WORDS;
  const isPlaced = (word: string): boolean =>
    isFiller(word) ||
    saysSign([word], expected) ||
    known.some((other) => isSameWord(word, other)) ||
    fitsQuestion(word, words, expected, brief);
  return words.every(isPlaced) ? 'same' : OTHER_WORDS;
}

/** "₱50 per pack", where the question asks about each kilogram. */
export function hasOtherBasis(typed: string, key: string, { asked }: Brief): boolean {
  const basis = /(?:[₱$€]|php|peso).*(?:\/|\bper |\beach )([a-z]+)$/i.exec(typed)?.[1];
  const wording = `${asked.words.join(' ')} ${key}`;
  const wanted = wording.match(/(?<=\/|\b(?:per|each|every|one) )[a-z]+/gi) ?? [];
  const units = wanted.flatMap((word) => readUnit(word) ?? []);
  // Only a unit is sure enough to rule others out: "each pupil" may also be "per head".
  if (!basis || units.length === 0 || isAmong(basis, wanted)) return false;

  const unit = readUnit(basis);
  return !units.some((other) => unit && isSameUnit(unit, other));
}

function isAmong(word: string, others: string[]): boolean {
  return others.some((other) =>
    Math.min(word.length, other.length) === 1 ? word === other : isSameWord(word, other),
  );
}

/** A number that the problem gives, or only one of the two things that it asks for. */
function namesOtherThing(said: string[], known: string[], { asked }: Brief): boolean {
  const fitting = [...known, ...asked.words, ...asked.related];
  const namesGiven = (word: string): boolean =>
    hasRival(word) && asked.givens.includes(word.replace(/ed$/, 'e')) && !isAmong(word, fitting);
  return said.some(namesGiven) || asked.pair.filter((thing) => isAmong(thing, said)).length === 1;
}

/** "Below" only repeats the minus of a negative key. */
function saysSign(words: string[], expected: Value): boolean {
  return expected.kind === 'amount' && valueOf(expected.expression) < 0 && words.some(isDownward);
}

function fitsQuestion(
  word: string,
  said: string[],
  expected: Value,
  { asked, problem }: Brief,
): boolean {
  if (isAmong(word, [...asked.words, ...asked.related])) return true;
  const unit = readUnit(word);
  if (unit) {
    const named = [...asked.words, ...wordsIn(wordingOf(expected))].map(readUnit);
    return [unitOf(expected), ...named].some((other) => other && isSameUnit(unit, other));
  }
  if (hasRival(word)) return asked.hasParts && isAmong(word, wordsIn(problem));

  // Any other word of the problem is some other thing in it, unless the question names no thing.
  const isInProblem = isAmong(word, wordsIn(problem));
  if (isInProblem) return asked.subject.length === 0 || asked.hasParts;
  if (word.endsWith('ly')) return true;
  // A new word is harmless once the subject is named, unless it narrows it: "senior tickets", or
  // "cups of water".
  const at = said.indexOf(word);
  const describes = isAmong(said[at + 1] ?? '', asked.subject) && !word.endsWith('ed');
  const narrows =
    describes || (said[at - 1] === 'of' && isAmong(said[at - 2] ?? '', asked.subject));
  const namesSubject =
    asked.subject.length > 0 && asked.subject.every((noun) => isAmong(noun, said));
  return word.length > 2 && !narrows && (namesSubject || said.includes('answer'));
}

/** "20 tiles" for a number of sides, or "25 guests" for a percent. */
function countsOtherThing(typed: Value, key: Value, known: string[], { asked }: Brief): boolean {
  if (typed.kind !== 'amount' || typed.unit) return false;
  const end = typed.label.findIndex(isFiller);
  const phrase = typed.label.slice(0, end < 0 ? undefined : end);
  const nouns = phrase.filter((word) => !/^(?:more|fewer|left)$/.test(word));
  const isKeys = (noun: string): boolean => isAmong(noun, known) || saysSign([noun], key);
  if (nouns.length === 0 || nouns.some(isKeys)) return false;

  if (asked.isCount) return !nouns.some((noun) => isAmong(noun, asked.subject));
  const isMeasured = (unitOf(key) ?? asked.name ?? asked.dimensions) !== undefined;
  return isMeasured && nouns.some(isPlural);
}

function isPlural(noun: string): boolean {
  return singular(noun) !== noun && !/^(?:sav|earn)ings$/.test(noun);
}
