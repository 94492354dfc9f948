import { valueOf } from './algebra/evaluate';
import { wantedForms } from './forms/answerForms';
import { LONGEST_ANSWER } from './limits';
import { askedIn, askedUnitIn, countedPartIn, variablesIn, WORDING, type Asked } from './problem';
import { areVariables, type Conventions } from './reading/conventions';
import { normalise } from './reading/normalise';
import { spellInDigits } from './reading/phrasing';
import { MOST_LABEL_WORDS } from './reading/readAmount';
import { readValue } from './reading/readValue';
import { asEcho } from './reading/sentence';
import type { Unit } from './reading/units';
import {
  asRelation,
  expressionsOf,
  lettersOf,
  unitOf,
  wordingOf,
  type Value,
} from './reading/value';
import { isFiller, wordsIn } from './reading/vocabulary';
import type { Question, WantedForm } from './types';

/** What a card asks of an answer, as a teacher would gather it before marking. */
export interface Brief {
  /** Normalised. */
  problem: string;
  /** How to read what the pupil typed. */
  conventions: Conventions;
  asked: Asked;
  forms: WantedForm[];
  /** The problem's own operation may not be left undone. */
  wantsResult: boolean;
  /** The unit that the question names: "in square feet", "how many hours". */
  askedUnit?: Unit;
  asksToConvert: boolean;
  asksForOrder: boolean;
  asksForSet: boolean;
  /** The key is a rounded value, so a more precise one is right too. */
  isRounded: boolean;
  allowTypos: boolean;
}

/** One of the card's own answers, ready to compare with. */
export interface Expected {
  /** Normalised. */
  text: string;
  /** Absent where the answer is words. */
  value?: Value;
  /** Accepted though it is not in the form asked for, and so only as it is written. */
  isException?: boolean;
  brief: Brief;
}

const MOST_WORDS_BEFORE_A_VALUE = 6;
const CLOCK_TIME = /^\d{1,2}:[0-5]\d(?: ?[ap]\.?m)?$/i;
/** "The mean is 7" and "a loss of ₱20" state a value, where "Figure 2" is a name. */
const INTRODUCES_VALUE = /\b(?:is|are|was|be|has|of|by)\b|=|^\S{1,3}$|[∠(]|^(?:sin|cos|tan)/i;
const ONLY_LETTERS = /^[\p{L} ,'-]+$/u;

export function prepare(answer: string, question: Question): Expected {
  const text = normalise(answer);
  const problem = normalise(question.problemText);
  const allowTypos = question.allowTypos !== false;
  const ownConventions = conventionsForCard(text, problem);
  const isMath = !isWords(text, problem, ownConventions, allowTypos);
  const read = isMath ? readValue(text, ownConventions) : undefined;
  const value = read && isMostlyValue(read, text) ? read : undefined;
  const forms = value ? wantedForms(problem, value, question.answerForm) : [];

  return {
    text,
    value,
    brief: {
      problem,
      conventions: value
        ? conventionsForPupil(value, forms, problem, ownConventions)
        : ownConventions,
      asked: askedIn(problem),
      forms,
      wantsResult: !question.answerForm && !forms.includes('equation'),
      askedUnit: askedUnitFor(value, problem, question),
      asksToConvert: question.answerForm !== 'any' && WORDING.conversion.test(problem),
      asksForOrder: WORDING.order.test(problem),
      asksForSet: WORDING.set.test(problem),
      isRounded: WORDING.rounding.test(`${problem} ${text}`) || question.answerForm === 'rounded',
      allowTypos,
    },
  };
}

/** Catches the words that would also read as mathematics: "ox", "IV", "3:45", a spelling of "six". */
function isWords(
  text: string,
  problem: string,
  conventions: Conventions,
  allowTypos: boolean,
): boolean {
  if (text.length > LONGEST_ANSWER) return true;
  if (CLOCK_TIME.test(text)) return WORDING.clock.test(problem) || /m$/i.test(text);
  if (!ONLY_LETTERS.test(text) || text.length === 1) return false;
  if (!allowTypos || WORDING.spelling.test(problem) || /^[A-Z]+$/.test(text)) return true;
  const isShortRun = /^[a-z]{2,3}$/i.test(text) && !/^(?:one|two|six|ten|pi)$/i.test(text);
  return isShortRun && !areVariables(text, conventions);
}

/** A key such as "Its angles add up to 180°" holds a number, but is a statement. */
function isMostlyValue(value: Value, text: string): boolean {
  if (value.kind === 'list')
    return value.items.every((item) => isLabelledPart(item) || isMostlyValue(item, text));
  if (value.kind === 'amount' && value.label.length > MOST_LABEL_WORDS) return false;
  const words = wordsIn(value.remarks ?? '');
  const isNamed = text.includes('=') || INTRODUCES_VALUE.test(value.remarks ?? '');
  return words.every(isFiller) || (isNamed && words.length <= MOST_WORDS_BEFORE_A_VALUE);
}

/** The "radius 5" of "center (2, 1), radius 5". */
function isLabelledPart(item: Value): boolean {
  return item.kind !== 'relation' && wordsIn(wordingOf(item)).length === 1;
}

function conventionsForCard(answer: string, problem: string): Conventions {
  const inProblem = variablesIn(problem);
  const onCard = new Set([...inProblem, ...variablesIn(answer)]);
  const casedLetters = [...onCard].filter(
    (letter) => letter !== letter.toUpperCase() && onCard.has(letter.toUpperCase()),
  );
  // An author sets a unit apart: `5 m` is metres even where the problem has a variable m.
  const spacedUnit = /\d ([a-z])(?:\^\d)?$/i.exec(answer)?.[1]?.toLowerCase();
  // And `5n` is no force.
  const coefficientOf = answer.match(/(?<=\d)[ajnvw]\b/g) ?? [];
  const variables = [...inProblem, ...coefficientOf].map((letter) => letter.toLowerCase());

  return {
    variables: new Set(variables.filter((letter) => letter !== spacedUnit)),
    casedLetters: new Set(casedLetters),
    prefersDecimalComma: false,
    itemCount: WORDING.pair.test(problem) && /^-?\d+,\d\d?$/.test(answer) ? 2 : undefined,
    isPupils: false,
    echoes: '',
    countedPart: countedPartIn(`${problem} ${answer}`),
  };
}

function conventionsForPupil(
  key: Value,
  forms: WantedForm[],
  problem: string,
  card: Conventions,
): Conventions {
  const inKey = lettersOf(asRelation(key) ?? key).map((name) => name.toLowerCase());
  // The capitals of a figure name its corners.
  const inProblem = variablesIn(problem).filter((letter) => card.variables.has(letter));
  // The line `y = 5` is also `y = 0x + 5`.
  const axes = forms.includes('equation') ? ['x', 'y'] : [];
  const numbers = expressionsOf(key).map(valueOf);

  return {
    variables: new Set(unitOf(key) ? lettersOf(key) : [...inKey, ...inProblem, ...axes]),
    casedLetters: card.casedLetters,
    prefersDecimalComma:
      numbers.every((number) => Math.abs(number) < 1000) && !numbers.every(Number.isInteger),
    itemCount: key.kind === 'list' ? key.items.length : 1,
    isPupils: true,
    echoes: key.kind === 'list' ? '' : asEcho(spellInDigits(problem)),
    countedPart: card.countedPart,
  };
}

function askedUnitFor(
  key: Value | undefined,
  problem: string,
  question: Question,
): Unit | undefined {
  if (key?.kind !== 'amount' || (key.unit && question.answerForm === 'any')) return undefined;
  const asked = askedUnitIn(problem);
  // "How far does it go in hours?" names a unit, but not the answer's.
  return key.unit && asked?.dimension !== key.unit.dimension ? undefined : asked;
}
