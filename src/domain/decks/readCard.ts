import { ANSWER_FORMS } from '@/domain/cards/answerForm';
import { answerLabel, hasKey, type Answer, type Card, type Difficulty } from '@/domain/cards/card';
import type { Figure } from '@/domain/figures/figure';
import * as v from 'valibot';

// Spreadsheet exports write 7 as "7", true as "TRUE" and an answer of 12 as a number.

const text = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform((value) => String(value).replace(/\r\n?/g, '\n').trim()),
);

export const optionalText = v.pipe(
  v.nullish(text, ''),
  v.transform((value) => value || undefined),
);

const requiredText = v.pipe(text, v.nonEmpty());

export const flag = v.pipe(
  v.nullish(text, ''),
  v.toLowerCase(),
  v.picklist(['true', '1', 'yes', 'false', '0', 'no', '']),
  v.transform((value) => ['true', '1', 'yes'].includes(value)),
);

/** A spreadsheet writes an empty list as "", and a list of one as its item. */
const list = v.pipe(
  v.unknown(),
  v.transform((value): unknown => [value ?? ''].flat().filter((item) => item !== '')),
);

const wholeNumber = v.pipe(text, v.regex(/^\d{1,6}$/), v.transform(Number));

export const MOST_HINTS = 10;

/** The editor holds each on a line. */
const hint = v.pipe(
  v.string(),
  v.transform((value) => value.replace(/\s+/g, ' ').trim()),
  v.nonEmpty(),
);
const hints = v.pipe(v.array(hint), v.nonEmpty(), v.maxLength(MOST_HINTS));
const skill = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,60}\.[a-z\d-]{1,60}$/));

/** Home cannot wait for `figureSchema`. That is applied before a figure is drawn or stored. */
const figure = v.custom<Figure>((value) => v.is(v.object({ points: v.object({}) }), value));

const answer = v.object({
  text: optionalText,
  isCorrect: flag,
  mistake: optionalText,
  imageRes: optionalText,
  imageAlt: optionalText,
});

/** A card as a file holds it. Unknown fields are ignored. */
export const storedCardSchema = v.object({
  qrId: requiredText,
  problemText: requiredText,
  grade: optionalText,
  category: optionalText,
  difficulty: optionalText,
  title: optionalText,
  number: v.fallback(v.optional(wholeNumber), undefined),
  keepOrder: v.fallback(v.optional(flag), undefined),
  needsKey: v.fallback(v.optional(flag), undefined),
  questionType: optionalText,
  imageRes: optionalText,
  imageAlt: optionalText,
  answers: v.optional(v.pipe(list, v.array(answer)), []),
  expectedAnswer: optionalText,
  acceptableAnswers: v.optional(v.pipe(list, v.array(optionalText)), []),
  answerForm: v.pipe(optionalText, v.optional(v.picklist(ANSWER_FORMS))),
  allowTypos: v.nullish(flag),
  solution: optionalText,
  // Other programs use these names for other things, which are ignored.
  figure: v.fallback(v.optional(figure), undefined),
  hints: v.fallback(v.optional(hints), undefined),
  skill: v.fallback(v.optional(skill), undefined),
});

export type StoredCard = v.InferOutput<typeof storedCardSchema>;

export type CardFault =
  | { code: 'notACard' }
  | { code: 'badField'; field: string }
  | { code: 'noKey' }
  | { code: 'duplicateId' };

const DIFFICULTY_WORDS: Record<string, number> = { easy: 1, average: 3, difficult: 5, hard: 5 };

/** In a vocabulary deck, the spelling is the answer. */
export function allowsTyposByDefault(category: string): boolean {
  return !/vocab|spelling/i.test(category);
}

type CardReading = { card: Card } | { fault: CardFault };

export function readCard(value: unknown, deckAllowsTypos?: boolean): CardReading {
  const result = parseCard(value, deckAllowsTypos, storedCardSchema);
  return 'fault' in result || hasKey(result.card) ? result : { fault: { code: 'noKey' } };
}

/** The card may lack a key. */
export function parseCard(
  value: unknown,
  deckAllowsTypos: boolean | undefined,
  schema: v.GenericSchema<unknown, StoredCard>,
): CardReading {
  const parsed = v.safeParse(schema, value);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    return { fault: field ? { code: 'badField', field } : { code: 'notACard' } };
  }

  const stored = parsed.output;
  const answers = answersOf(stored);
  const acceptableAnswers = stored.acceptableAnswers.filter((answer) => answer !== undefined);
  const marked = answers.find((answer) => answer.isCorrect);
  const markedKey = marked && answerLabel(marked);
  const category = stored.category ?? '';
  const hasChoices = answers.length > 1 && stored.questionType?.toLowerCase() !== 'input';
  const lastResort = stored.needsKey ? undefined : stored.solution;
  const key = hasChoices
    ? markedKey
    : (stored.expectedAnswer ?? markedKey ?? acceptableAnswers[0] ?? lastResort);

  return {
    card: {
      qrId: stored.qrId,
      grade: Number(stored.grade?.replace(/^grade/i, '')) || undefined,
      category,
      difficulty: difficultyOf(stored.difficulty),
      title: stored.title,
      number: stored.number,
      problemText: stored.problemText,
      imageRes: stored.imageRes,
      imageAlt: stored.imageAlt,
      figure: stored.figure,
      answers: hasChoices ? answers : [],
      keepOrder: (hasChoices && stored.keepOrder) || undefined,
      key: key ?? '',
      acceptableAnswers,
      answerForm: stored.answerForm,
      allowTypos: stored.allowTypos ?? deckAllowsTypos ?? allowsTyposByDefault(category),
      hints: stored.hints,
      solution: stored.solution ?? '',
      skill: stored.skill,
    },
  };
}

/** Drops blank choices. Where none is marked right, the expected answer names the right one. */
function answersOf({ answers, expectedAnswer, questionType }: StoredCard): Answer[] {
  let filled = answers
    .filter(({ text, imageRes }) => text || imageRes)
    .map((answer): Answer => ({ ...answer, text: answer.text ?? '' }));
  const expected = expectedAnswer?.toLowerCase();

  const isBareTrueOrFalse = filled.length === 0 && (expected === 'true' || expected === 'false');
  if (questionType?.toLowerCase() === 'true_false' && isBareTrueOrFalse) {
    filled = ['True', 'False'].map((text) => ({ text, isCorrect: false }));
  }

  if (filled.some((answer) => answer.isCorrect)) return filled;
  const key =
    filled.find(({ text }) => text === expectedAnswer) ??
    filled.find(({ text }) => text.toLowerCase() === expected);
  return filled.map((answer) => ({ ...answer, isCorrect: answer === key }));
}

/** Rounds to the nearest of the three levels; a card that names none is average. */
function difficultyOf(written: string | undefined = 'average'): Difficulty {
  const level = DIFFICULTY_WORDS[written.toLowerCase()] ?? Number(written);
  if (level < 2) return 1;
  return level > 4 ? 5 : 3;
}
