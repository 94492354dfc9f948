import type { Answer } from '@/domain/cards/card';
import { asOneKey } from './alternatives';
import { prepare, type Expected } from './brief';
import { isDecimal, isPlainNumber } from './forms/simplicity';
import { LONGEST_ANSWER } from './limits';
import { matchValues } from './matching/matchValues';
import { hasOtherBasis } from './matching/matchWording';
import { matchWords } from './matching/matchWords';
import { compact, normalise } from './reading/normalise';
import { readValue } from './reading/readValue';
import { expressionsOf, type Value } from './reading/value';
import type { Judgement, Match, Question, RetryReason } from './types';

type WrongChoice = Expected & { choice: Answer };

/** Normalising doubles `²` into `^2`, but turns some ligatures into whole sentences. */
const LONGEST_NORMALISED = 2 * LONGEST_ANSWER;
const TOO_LONG = retry({ code: 'tooLong', limit: LONGEST_ANSWER });

/** What a pupil may have meant by something that is wrong as written. */
const SECOND_READINGS: [written: RegExp, meant: string, RetryReason][] = [
  // `1/2x` and `√2x`, for `1/(2x)` and `√(2x)`.
  [/(?<=\d\/|√)\d+(?:[a-zπ](?:\^\d+)?|√\d+|\([^()]*\))+/gi, '($&)', { code: 'needsBrackets' }],
  // `x+3/x+4`, with the slash for a whole fraction bar.
  [/^([^/]+)\/([^/]+)$/, '($1)/($2)', { code: 'needsBrackets' }],
  // `4(1/3)`, for a mixed number.
  [/(\d) ?\((\d+\/\d+)\)/, '$1 $2', { code: 'wrongForm', form: 'mixedNumber' }],
  // "36, so it is (x − 6)²", with the answer first.
  [/,? so .*/i, '', { code: 'severalGuesses' }],
  // `3/4 (0.7)`, for one value written twice.
  [/ \([^()]+\)$/, '', { code: 'severalGuesses' }],
];

export function checkAnswer(question: Question, typed: string): Judgement {
  if (typed.length > LONGEST_ANSWER) return TOO_LONG;
  const text = normalise(typed);
  if (text.length > LONGEST_NORMALISED) return TOO_LONG;
  if (text === '') return retry({ code: 'empty' });

  const rightChoices = question.answers
    .filter(({ isCorrect }) => isCorrect)
    .map((choice) => choice.text);
  const rightTexts = new Set([question.key, ...rightChoices, ...question.acceptableAnswers]);
  const rights = asOneKey([...rightTexts].map((answer) => prepare(answer, question)));
  const wrongs = question.answers
    .filter(({ isCorrect }) => !isCorrect)
    .map((choice) => ({ ...prepare(choice.text, question), choice }));

  return judgeAsWritten(text, rights, wrongs) ?? judgeByMeaning(text, rights, wrongs);
}

/** The card's own wording settles it, even where a wrong choice has the key's value. */
function judgeAsWritten(
  text: string,
  rights: Expected[],
  wrongs: WrongChoice[],
): Judgement | undefined {
  const isWritten = (expected: Expected): boolean => compact(expected.text) === compact(text);
  if (rights.some(isWritten)) return { verdict: 'correct' };
  const wrong = wrongs.find(isWritten);
  return wrong && { verdict: 'incorrect', choice: wrong.choice };
}

function judgeByMeaning(text: string, rights: Expected[], wrongs: WrongChoice[]): Judgement {
  const matches = rights.map((right) => match(text, right));
  const right = rights[matches.indexOf('same')];
  // A wrong choice is the same mistake in whatever form it is typed.
  const wrong = wrongs.find((choice) => match(text, byValueAlone(choice)) === 'same');
  if (right) return judgeRightValue(text, right, wrong);

  const reason = matches.find((result) => typeof result === 'object');
  const doubt = reason ? undefined : doubtAbout(text, rights);
  if (doubt) return retry(doubt);

  const hasRightValue = reason?.code === 'wrongForm' || reason?.code === 'unfinished';
  const isWrittenAs = (answer: Expected): boolean => isSameExpression(text, answer);
  const inWrongForm = rights.some(isWrittenAs) ? undefined : wrongs.find(isWrittenAs);
  const chosen = hasRightValue ? inWrongForm : wrong;
  if (chosen) return { verdict: 'incorrect', choice: chosen.choice };

  const isNearMiss = hasRightValue || reason?.code === 'wrongUnit';
  const repeats = (key: Expected): boolean =>
    copiesWording(text, key) || (isNearMiss && isQuoted(text, key.brief.problem));
  if (rights.some(repeats)) return retry({ code: 'repeatsQuestion' });
  return reason ? retry(reason) : { verdict: 'incorrect' };
}

function judgeRightValue(text: string, right: Expected, alsoEquals?: WrongChoice): Judgement {
  if (alsoEquals && match(text, byValueAlone(right)) !== 'same') {
    // The card rules out this value, though it rounds to the key.
    return { verdict: 'incorrect', choice: alsoEquals.choice };
  }
  // "20%" fits both "20% increase" and "20% decrease".
  if (alsoEquals && match(alsoEquals.text, right) === 'different')
    return retry({ code: 'ambiguous' });
  if (hasOtherBasis(text, right.text, right.brief)) return retry({ code: 'otherWords' });
  return copiesExpression(text, right)
    ? retry({ code: 'repeatsQuestion' })
    : { verdict: 'correct' };
}

function match(text: string, { text: expectedText, value, brief, isException }: Expected): Match {
  if (!value) return matchWords(text, expectedText, brief);
  const typed = readValue(text, brief.conventions);
  if (!typed) return { code: 'unreadable' };
  return isException && !isWrittenAlike(typed, value)
    ? 'different'
    : matchValues(typed, value, brief);
}

function byValueAlone(expected: Expected): Expected {
  return {
    ...expected,
    brief: { ...expected.brief, forms: [], wantsResult: false, isRounded: false },
  };
}

/** Tells a wrong choice from the key where only its form is wrong, as with 6/8 for 3/4. */
function isSameExpression(text: string, { value, brief }: Expected): boolean {
  const typed = value && readValue(text, brief.conventions);
  return value !== undefined && typed !== undefined && isWrittenAlike(typed, value);
}

function isWrittenAlike(typed: Value, value: Value): boolean {
  return JSON.stringify(expressionsOf(typed)) === JSON.stringify(expressionsOf(value));
}

function doubtAbout(text: string, rights: Expected[]): RetryReason | undefined {
  const doubt = SECOND_READINGS.find(([written, meant]) => {
    const reread = text.replace(written, meant);
    return reread !== text && rights.some((right) => match(reread, right) === 'same');
  });
  return doubt?.[2];
}

function retry(reason: RetryReason): Judgement {
  return { verdict: 'retry', reason };
}

const EDGE_BEFORE = String.raw`(?<![\w.(]|[-+*/^] ?)`;
const EDGE_AFTER = String.raw`(?![\w()]|\.\d| ?[-+*/^])`;

/** Whether the problem holds the text as a whole expression, not as a piece of a longer one. */
function isQuoted(text: string, problem: string): boolean {
  const squeezed = text.replaceAll(' ', '').toLowerCase();
  if (!problem.replaceAll(' ', '').toLowerCase().includes(squeezed)) return false;

  const escaped = [...squeezed].map((mark) => mark.replace(/[$()*+./?[\\\]^{|}]/, '\\$&'));
  return new RegExp(EDGE_BEFORE + escaped.join(' ?') + EDGE_AFTER, 'i').test(problem);
}

/** The problem's own expression has the key's value, but is no answer to it. */
function copiesExpression(text: string, key: Expected): boolean {
  const { problem, conventions } = key.brief;
  if (!isQuoted(text, problem) || isQuoted(key.text, problem)) return false;

  const typed = readValue(text, conventions);
  if (typed?.kind !== 'amount' || key.value?.kind !== 'amount') return false;
  const isDivisionToDo = !isDecimal(typed.expression) && /^-?\d+$/.test(key.text);
  const isStillInWords = !/\d/.test(text) && /\b(?:figures|numerals?|digits|form)\b/i.test(problem);
  return isDivisionToDo || isStillInWords || !isPlainNumber(typed.expression);
}

/** The whole problem typed back, or the number that it asks to have written another way. */
function copiesWording(text: string, { value, brief: { problem } }: Expected): boolean {
  const isNumberToRewrite = !value && /^[\d,.]+$/.test(text) && isQuoted(text, problem);
  return isNumberToRewrite || compact(text).toLowerCase() === compact(problem).toLowerCase();
}
