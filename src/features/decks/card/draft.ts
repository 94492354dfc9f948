import { cardSchema } from '@/common/cards/library/storedDeck';
import { answerLabel, type Answer, type Card } from '@/domain/cards/card';
import { looseId } from '@/domain/cards/codes';
import { MOST_HINTS } from '@/domain/decks/readCard';
import { LONGEST_CARD } from '@/domain/importing/limits';
import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { LIMITS } from '../findings';
import { t } from '../locales';

export const KINDS = ['choices', 'typed'] as const;
export const FEWEST_CHOICES = 2;
/** As many as have a shortcut key. */
export const MOST_CHOICES = 9;
const USUAL_CHOICES = 4;

const { qrId, category, difficulty, problemText, imageRes, imageAlt, answers, solution } =
  cardSchema.entries;

/** A card as its form holds it. Both kinds of answer are kept, so switching loses nothing. */
export const draftSchema = v.object({
  ...{ qrId, category, difficulty, problemText, imageRes, imageAlt, answers, solution },
  ...v.pick(cardSchema, ['answerForm', 'allowTypos', 'keepOrder', 'figure', 'skill']).entries,
  kind: v.picklist(KINDS),
  title: v.string(),
  number: v.optional(v.string()),
  grade: v.string(),
  typedKey: v.string(),
  /** One on each line. */
  alsoAccepted: v.string(),
  /** Only a choice card that came with some has this field, since others would be out of sight. */
  alsoAcceptedWithChoices: v.optional(v.string()),
  /** One on each line. */
  hints: v.optional(v.string()),
  /** What the card asked when it came with a figure, hints or a skill. */
  original: v.optional(v.object({ problemText: v.string(), answers: v.string() })),
  /** The teacher has said that the figure and the hints suit the card as she has changed it. */
  doesHelpFit: v.optional(v.boolean()),
  /** The `versionOf` the saved card that the draft began from. */
  base: v.optional(v.string()),
  /** Counted from 1. Empty leaves the card where it is, or puts a new one last. */
  place: v.string(),
});

export type Draft = v.InferOutput<typeof draftSchema>;

export const blankAnswer = (): Answer => ({ text: '', isCorrect: false });

const blankAnswers = (): Answer[] => Array.from({ length: USUAL_CHOICES }, blankAnswer);

function answersAsText({ key, answers }: Card): string {
  return [key, ...answers.map(answerLabel).sort()].join('\n');
}

export function toDraft(card: Card, position: number): Draft {
  const { key, acceptableAnswers, ...fields } = card;
  const hasChoices = card.answers.length > 0;
  const original = { problemText: card.problemText, answers: answersAsText(card) };
  return {
    ...fields,
    kind: hasChoices || card.problemText === '' ? 'choices' : 'typed',
    answers: hasChoices ? card.answers.map((answer) => ({ ...answer })) : blankAnswers(),
    title: card.title ?? '',
    number: card.number?.toString(),
    grade: String(card.grade ?? ''),
    typedKey: key,
    alsoAccepted: acceptableAnswers.join('\n'),
    alsoAcceptedWithChoices: (hasChoices && acceptableAnswers.join('\n')) || undefined,
    hints: card.hints?.join('\n'),
    original: (card.figure ?? card.hints ?? card.skill) ? original : undefined,
    place: String(position + 1),
  };
}

/** Teachers write a run of cards on one topic, so a new card starts where the last left off. */
export function blankCard(id: string, last?: Card): Card {
  const { grade, category = '', difficulty = 3, allowTypos = true, number } = last ?? {};
  const empty = { problemText: '', answers: [], key: '', acceptableAnswers: [], solution: '' };
  return {
    qrId: id,
    grade,
    category,
    difficulty,
    allowTypos,
    number: number && number + 1,
    ...empty,
  };
}

const filled = (text: string | undefined): string | undefined => text?.trim() || undefined;

const linesOf = (text = ''): string[] => text.split('\n').flatMap((line) => filled(line) ?? []);

function pictureOf(holder: Pick<Card, 'imageRes' | 'imageAlt'>): typeof holder {
  return holder.imageRes ? { imageRes: holder.imageRes, imageAlt: filled(holder.imageAlt) } : {};
}

function choicesOf({ kind, answers: typed }: Draft): Answer[] {
  if (kind === 'typed') return [];
  return typed
    .filter((answer) => filled(answer.text) ?? answer.imageRes)
    .map((answer) => ({
      text: answer.text.trim(),
      isCorrect: answer.isCorrect,
      mistake: answer.isCorrect ? undefined : filled(answer.mistake),
      ...pictureOf(answer),
    }));
}

/** A problem that has been more than half rewritten is no longer known to be of its skill. */
function skillOf({ skill, problemText, original }: Draft): string | undefined {
  const before = original?.problemText ?? problemText;
  return distance(before, problemText) <= before.length / 2 ? skill : undefined;
}

export function toCard(draft: Draft): Card {
  const choices = choicesOf(draft);
  const right = choices.find(({ isCorrect }) => isCorrect);
  const choiceKey = right ? answerLabel(right) : '';
  const alsoAccepted = draft.kind === 'typed' ? draft.alsoAccepted : draft.alsoAcceptedWithChoices;
  const hints = linesOf(draft.hints);
  return {
    qrId: draft.qrId.trim(),
    grade: Number(draft.grade) || undefined,
    category: draft.category.trim(),
    difficulty: draft.difficulty,
    title: filled(draft.title),
    number: /^\s*\d{1,6}\s*$/.test(draft.number ?? '') ? Number(draft.number) : undefined,
    problemText: draft.problemText.trim(),
    ...pictureOf(draft),
    figure: draft.figure,
    answers: choices,
    keepOrder: (choices.length > 0 && draft.keepOrder) || undefined,
    key: draft.kind === 'typed' ? draft.typedKey.trim() : choiceKey,
    acceptableAnswers: linesOf(alsoAccepted),
    answerForm: draft.answerForm,
    allowTypos: draft.allowTypos,
    hints: hints.length > 0 ? hints : undefined,
    solution: draft.solution.trim(),
    skill: skillOf(draft),
  };
}

/** What was written for the problem and answers as they were, and may show their old numbers. */
export function doubtfulHelp(draft: Draft): 'figure' | 'hints' | 'both' | undefined {
  const { original } = draft;
  if (!original) return undefined;
  const card = toCard(draft);
  if (card.problemText === original.problemText && answersAsText(card) === original.answers)
    return undefined;
  if (card.figure) return card.hints ? 'both' : 'figure';
  return card.hints && 'hints';
}

export type DraftErrors = Partial<
  Record<'problem' | 'choices' | 'key' | 'hints' | 'help' | 'id' | 'number' | 'grade', string>
>;

const WHOLE_NUMBER_OR_NOTHING = /^\s*\d*\s*$/;

function problemError(card: Card): string | undefined {
  if (card.problemText === '') return t('card.errors.noProblem');
  // A longer card could be exported, but not imported again.
  const texts = JSON.stringify(card, (field, value) => (field === 'imageRes' ? '' : value));
  return texts.length > LONGEST_CARD ? t('card.errors.tooLong', LIMITS) : undefined;
}

function choicesError({ answers }: Card): string | undefined {
  if (answers.length < FEWEST_CHOICES) return t('card.errors.fewChoices');
  if (answers.some(({ text, imageAlt }) => !text && !imageAlt))
    return t('card.errors.namelessChoice');
  return answers.some(({ isCorrect }) => isCorrect) ? undefined : t('card.errors.noRightChoice');
}

function idError(id: string, others: readonly Card[]): string | undefined {
  if (id === '') return t('card.errors.noId');
  const twin = others.find(({ qrId }) => looseId(qrId) === looseId(id));
  return twin && t('card.errors.duplicateId', { other: twin.qrId });
}

/** What would make the card unplayable, in the order of the form. `others` is for a new card. */
export function draftErrors(draft: Draft, others: readonly Card[]): DraftErrors {
  const card = toCard(draft);
  const isTyped = draft.kind === 'typed';
  const doubtful = draft.doesHelpFit ? undefined : doubtfulHelp(draft);
  const hasTooManyHints = linesOf(draft.hints).length > MOST_HINTS;
  return {
    problem: problemError(card),
    choices: isTyped ? undefined : choicesError(card),
    key: isTyped && card.key === '' ? t('card.errors.noKey') : undefined,
    hints: hasTooManyHints ? t('card.errors.manyHints', { most: MOST_HINTS }) : undefined,
    help: doubtful && t(`card.errors.unchecked.${doubtful}`),
    number: filled(draft.number) && card.number === undefined ? t('card.errors.number') : undefined,
    grade: WHOLE_NUMBER_OR_NOTHING.test(draft.grade) ? undefined : t('card.errors.grade'),
    id: idError(card.qrId, others),
  };
}
