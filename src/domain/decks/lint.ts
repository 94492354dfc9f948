import { losesATerm } from '@/domain/answers/algebra/evaluate';
import { prepare } from '@/domain/answers/brief';
import { LONGEST_ANSWER } from '@/domain/answers/limits';
import { matchValues } from '@/domain/answers/matching/matchValues';
import { normalise } from '@/domain/answers/reading/normalise';
import { readValue } from '@/domain/answers/reading/readValue';
import { expressionsOf } from '@/domain/answers/reading/value';
import { answerLabel, type Card } from '@/domain/cards/card';
import { looseId } from '@/domain/cards/codes';
import { UNREAD } from '@/domain/importing/types';

export type LintProblem =
  | { code: 'duplicateId'; otherId: string }
  | { code: 'emptyProblem' }
  | { code: 'noKey' }
  | { code: 'severalRight' }
  | { code: 'choiceEqualsKey'; choice: string }
  | { code: 'repeatedChoice'; choice: string }
  | { code: 'absentFigure'; phrase: string }
  | { code: 'unread' }
  | { code: 'noAltText' };

export interface LintFinding {
  /** The card's index in the list. */
  index: number;
  problem: LintProblem;
}

export function lintDeck(cards: readonly Card[]): LintFinding[] {
  return [...lintEach(cards)].flatMap((problems, index) =>
    problems.map((problem) => ({ index, problem })),
  );
}

/** Each card's problems in turn, so that a caller can pause between cards. */
export function* lintEach(cards: readonly Card[]): Generator<LintProblem[]> {
  const firstIds = new Map<string, string>();

  for (const card of cards) {
    const problems = lintCard(card);
    const id = looseId(card.qrId);
    const otherId = firstIds.get(id);
    if (otherId) problems.unshift({ code: 'duplicateId', otherId });
    else firstIds.set(id, card.qrId);
    yield problems;
  }
}

const FIGURE = '(?:figure|diagram|picture|image|illustration|graph|chart|drawing|photo|map)';
/** "A figure with four sides" and "the graph of y = x" need no picture, so a pointer is required. */
const POINTS_AT_FIGURE = new RegExp(
  [
    String.raw`\b${FIGURE}s? (?:above|below|shown|(?:on|at|to) the (?:left|right))\b(?! (?:the|a|an) )`,
    String.raw`\b(?:this|following|given|accompanying|attached|above) ${FIGURE}\b`,
    String.raw`\b(?:refer(?:ring)? to|look at|see|study|use|using|in|from|according to|based on) the ${FIGURE}\b(?! of\b)`,
    String.raw`\bthe ${FIGURE} shows\b`,
    String.raw`\b(?:see|in) fig(?:ure|\.) ?\d+`,
    String.raw`\b(?:pictured|(?:shown|drawn) (?:above|below|here))(?=[.,?]|$)`,
    String.raw`\bas shown(?=[.,]|$)`,
    String.raw`\bsa larawan\b|(?:다음|위|아래) ?그림`,
  ].join('|'),
  'i',
);

/** What is wrong with one card, leaving aside the rest of its deck. */
export function lintCard(card: Card): LintProblem[] {
  const problems: LintProblem[] = [];
  if (!card.problemText.trim()) problems.push({ code: 'emptyProblem' });

  const rightCount = card.answers.filter(({ isCorrect }) => isCorrect).length;
  const hasKey = card.answers.length > 0 ? rightCount > 0 : card.key.trim() !== '';
  if (!hasKey) problems.push({ code: 'noKey' });
  if (rightCount > 1) problems.push({ code: 'severalRight' });

  for (const choice of repeatedChoices(card)) problems.push({ code: 'repeatedChoice', choice });
  for (const choice of choicesEqualToKey(card)) problems.push({ code: 'choiceEqualsKey', choice });

  const texts = [card.problemText, card.key, ...card.answers.map(({ text }) => text)];
  if (texts.some((text) => text.includes(UNREAD))) problems.push({ code: 'unread' });

  const pictured = [card, ...card.answers].filter(({ imageRes }) => imageRes);
  const phrase =
    pictured.length === 0 && !card.figure && POINTS_AT_FIGURE.exec(card.problemText)?.[0];
  if (phrase) problems.push({ code: 'absentFigure', phrase });
  if (pictured.some(({ imageAlt }) => !imageAlt?.trim())) problems.push({ code: 'noAltText' });
  return problems;
}

function repeatedChoices({ answers }: Card): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const answer of answers.filter(({ isCorrect }) => !isCorrect)) {
    const label = answerLabel(answer).trim();
    if (label && seen.has(label)) repeated.add(label);
    seen.add(label);
  }
  return repeated;
}

const WHOLE_NUMBER = /^(?:0|[1-9]\d*)$/;
/** "30-40 years" is no subtraction. */
const RANGE = /^\D*\d[\d.,]*[-–]\d[\d.,]*(?: \D*|%)?$/;
/** More than floating point can tell apart. */
const TOO_MANY_DIGITS = /(?:\d[.,]?){14}/;
const COULD_BE_MATH = /[\p{N}π√+^*/=<>]/u;
/** Longer than any school problem; the checker's patterns are not made for more. */
const LONGEST_PROBLEM = 2000;

/**
 * The wrong choices that a pupil could defend, such as 6/8 beside 3/4. Where the card asks for a
 * form, such as lowest terms, the same value in another form is a fair wrong choice.
 */
function choicesEqualToKey(card: Card): string[] {
  const key = card.answers.find(({ isCorrect }) => isCorrect)?.text.trim();
  if (!key) return [];

  const wrong = card.answers
    .filter(({ isCorrect, imageRes }) => !isCorrect && !imageRes)
    .map(({ text }) => text.trim());
  const equalsKey = valueTest(key, card);
  return wrong.filter((text) => text === key || (isWorthReading(text, key) && equalsKey(text)));
}

/** Reading mathematics is the slow part, and most choices do not need it. */
function isWorthReading(text: string, key: string): boolean {
  const both = [text, key];
  if (both.some((side) => side.length > LONGEST_ANSWER || !COULD_BE_MATH.test(side))) return false;
  if (both.some((side) => TOO_MANY_DIGITS.test(side))) return false;
  return ![WHOLE_NUMBER, RANGE].some((kind) => both.every((side) => kind.test(side)));
}

function valueTest(key: string, card: Card): (text: string) => boolean {
  let expected: ReturnType<typeof prepare> | undefined;

  return (text) => {
    expected ??= prepare(key, { ...card, problemText: card.problemText.slice(-LONGEST_PROBLEM) });
    const { value, brief } = expected;
    const choice = value && readValue(normalise(text), brief.conventions);
    if (!value || choice?.kind !== value.kind) return false;
    // Such values can be shown to differ, but never to be equal.
    if ([value, choice].flatMap(expressionsOf).some(losesATerm)) return false;
    return matchValues(choice, value, { ...brief, isRounded: false }) === 'same';
  };
}
