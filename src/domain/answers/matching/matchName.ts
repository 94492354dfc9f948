import type { Brief } from '../brief';
import { variablesIn } from '../problem';
import { unitOf, wordingOf, type Value } from '../reading/value';
import { isFiller, wordsIn } from '../reading/vocabulary';
import { QUANTITIES, quantityIn } from './rivals';

/** What a pupil may call any unknown, if the problem has no use for the letter. */
const ANY_UNKNOWN = /^[xnθ]$/;

/** The name that a pupil gave her answer. Her `bc = 5` names a side as `BC = 5` does. */
export function nameOf(value: Value, { problem }: Brief): ReturnType<typeof nameIn> {
  const inCapitals = (word: string): string =>
    arePoints(word, problem) ? word.toUpperCase() : word;
  const remarks = (value.remarks ?? '')
    .replace(/^[fgh]\(x\)/, 'y')
    .replace(/\b[a-z]{2,3}$/, inCapitals);
  const found = nameIn(remarks);
  if (found.name || value.kind !== 'amount' || !value.name) return found;
  // The m of "slope m = 3".
  return { name: { of: '', letters: value.name.toLowerCase() }, rest: remarks.replace(/\S+$/, '') };
}

/** Whether a name such as `sin A`, `∠B`, `AC` or `x` can stand for what the card asks for. */
export function fitsName(name: MathName, key: Value, brief: Brief): boolean {
  const { asked, problem } = brief;
  const wanted = [nameIn(key.remarks ?? '').name, asked.name].filter((each) => each !== undefined);
  if (wanted.some((other) => areSameName(name, other))) return true;
  if (asked.hasParts && namesPart(name, key, brief)) return true;

  if (wanted.length > 0) return name.of === '' && standsIn(name.letters, wanted, problem);
  if (name.of === '∠')
    return isAngle(key, brief) && !problem.toLowerCase().includes(`∠${name.letters}`);
  if (name.of !== '') return false;
  return name.letters.length === 1
    ? fitsLetter(name.letters, key, brief)
    : fitsLetters(name.letters, brief);
}

function namesPart({ letters }: MathName, key: Value, { asked }: Brief): boolean {
  const isCoordinate = /^[xyz]$/.test(letters) && !asked.name?.of;
  return (
    isCoordinate ||
    asked.words.includes(letters) ||
    isInitial(letters, [...wordsIn(wordingOf(key)), ...asked.words])
  );
}

/** An angle or a side may be called x, and f(3) may be called y, but k may be called only k. */
function standsIn(letters: string, wanted: MathName[], problem: string): boolean {
  if (letters === 'y') return wanted.some((name) => name.letters.includes('('));
  const wantsLetter = wanted.some((name) => name.of === '' && name.letters.length === 1);
  return !wantsLetter && ANY_UNKNOWN.test(letters) && !usesLetter(letters, problem);
}

function isAngle(key: Value, { asked }: Brief): boolean {
  return unitOf(key)?.dimension === 'angle' || asked.dimensions?.includes('angle') === true;
}

function fitsLetter(letter: string, key: Value, brief: Brief): boolean {
  const { asked, problem } = brief;
  const quantity = quantityIn([...asked.words, ...asked.related]);
  const isUsed = usesLetter(letter, problem);
  // A is an area even where a corner is A, but it is no other angle.
  const isCustomary = quantity?.letters.includes(letter) && !(isUsed && isAngle(key, brief));
  if (isCustomary) return true;
  if (isUsed) return standsForAnswer(letter, brief);
  const isSolvedFor = /\bsol(?:ve|ution)/i.test(problem) && problem.includes('=');
  if (isSolvedFor || quantity?.dimensions.length === 0) return false;

  const isOtherQuantity = QUANTITIES.some(({ letters }) => letters.startsWith(letter));
  const named = [...asked.subject, ...asked.related, ...wordsIn(wordingOf(key))];
  return !quantity || !isOtherQuantity || isInitial(letter, named);
}

/** `GCF` is made of the question's initials, and `AM` of the ends of what it asks about. */
function fitsLetters(letters: string, { asked, problem }: Brief): boolean {
  const initials = asked.words.map((word) => word.charAt(0)).join('');
  if (initials.includes(letters) || asked.words.includes(letters)) return true;
  const isSide = letters.length === 2 && asked.dimensions?.includes('length') === true;
  if (!isSide || wordsIn(problem).includes(letters)) return false;
  return !arePoints(letters, problem) || [...letters].every((end) => asked.points.includes(end));
}

/** The problem's own letter names the answer where it is the one unknown, or is said to be it. */
function standsForAnswer(letter: string, { asked, problem }: Brief): boolean {
  const says = (pattern: string): boolean => new RegExp(pattern, 'i').test(problem);
  const isGiven = says(String.raw`(?:when|if|for|at) ${letter} ?= ?-?[\d.]+`);
  if (isGiven || asked.isRewriting || (asked.isCount && asked.words.includes(letter))) return false;

  const isDefined = says(
    String.raw`\blet ${letter}\b|\b${letter}(?:-intercept| (?:is|represents) the)`,
  );
  const hasFormula =
    says(String.raw`(?<![-+*/∠] ?|\w|(?:sin|cos|tan) )${letter} ?=`) && !quantityIn(asked.words);
  const isOneUnknown =
    variablesIn(problem).every((other) => other === letter) && problem.includes('=');
  return isDefined || hasFormula || isOneUnknown || asked.subject.length === 0;
}

function usesLetter(letter: string, problem: string): boolean {
  return variablesIn(problem).some((other) => other.toLowerCase() === letter);
}

function arePoints(letters: string, problem: string): boolean {
  const points = (problem.match(/(?<![a-z])[A-Z]+(?![a-z])/g) ?? []).join('');
  return [...letters.toUpperCase()].every((letter) => points.includes(letter));
}

function isInitial(letter: string, words: string[]): boolean {
  return words.some((word) => !isFiller(word) && word.startsWith(letter));
}

/** A name such as `sin A`, `∠ABC`, `AB`, `f(3)` or `x`, in lower case. */
export interface MathName {
  /** `sin` and its like, `∠`, or nothing. */
  of: string;
  letters: string;
}

const NAME = new RegExp(
  [
    String.raw`\b(?<ratio>[Ss]in|[Cc]os|[Tt]an|SIN|COS|TAN|csc|sec|cot)(?:e|ine|gent)?(?: of)?(?: angle)? ?\(? ?∠?(?<ofAngle>[A-Za-zθ]|[A-Z]{3}|theta)(?![A-Za-z])\)?`,
    String.raw`(?:\b[mM] ?)?(?:\(?∠ ?|\b(?:[Aa]ngle|ANGLE) (?!(?:is|of|in|at|to|she|he|it|was|and|IS|po|ay)\b))(?<angle>[A-Za-z]{1,3}|\d)\b`,
    String.raw`\b(?<plain>[a-z]\(-?\d+\)|m?[A-Z]{2,3}\b|(?<!')(?!I |[aA] (?!is\b|at\b)\p{L})[A-Za-z](?![\p{L}-]))|(?<greek>\p{Script=Greek})`,
  ].join('|'),
  'u',
);
/** What may come before the name of the thing asked for: "the length of side AB". */
const LEADS_TO_NAME =
  /^(?:long|length|side|segment|point|vertex|coordinates|solve|evaluate|compute|calculate|determine|size)$/;

/** The name that a question or a lead-in is about, and its other words. */
export function nameIn(text: string): { name?: MathName; rest: string } {
  const found = NAME.exec(text);
  const lead = wordsIn(text.slice(0, found?.index));
  const { ratio = '', ofAngle, angle, greek = '', plain = greek } = found?.groups ?? {};
  const isWord = plain.length > 1 && isFiller(plain.toLowerCase()) && plain !== 'BE';
  if (!found || isWord || !lead.every((word) => isFiller(word) || LEADS_TO_NAME.test(word)))
    return { rest: text };

  const letters = (ofAngle ?? angle ?? plain).toLowerCase().replace('theta', 'θ');
  const name = { of: angle ? '∠' : ratio.toLowerCase(), letters };
  return { name, rest: text.slice(found.index + found[0].length) };
}

/** ∠ABC is ∠CBA and ∠B, and a bare `B` will do for any of them. */
function areSameName(typed: MathName, asked: MathName): boolean {
  const isAngle = [typed, asked].some(({ of }) => of === '∠');
  if (typed.of !== asked.of && !(isAngle && `${typed.of}${asked.of}` === '∠')) return false;
  const [ours, theirs] = [typed.letters, asked.letters.replace(/^m(?=...$)/, '')];
  const isVertexOf = (letter: string, angle: string): boolean =>
    asked.of !== '' && angle.length === 3 && angle[1] === letter;
  const spellings = [ours, [...ours].reverse().join(''), isAngle ? ours.replace(/^m/, '') : ours];
  return spellings.includes(theirs) || isVertexOf(ours, theirs) || isVertexOf(theirs, ours);
}
