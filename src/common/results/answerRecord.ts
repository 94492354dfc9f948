import type { Format } from '@/common/storage/format';
import { timeSchema } from '@/domain/days';
import * as v from 'valibot';

export const helpSchema = v.object({
  hints: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  firstTry: v.optional(v.string()),
});

export const answerSchema = v.object({
  /** The attempt's ID, which is why an answer cannot be counted twice. */
  id: v.string(),
  /** Milliseconds since 1970, UTC. */
  time: timeSchema,
  deckId: v.string(),
  cardId: v.string(),
  topic: v.string(),
  difficulty: v.picklist([1, 3, 5]),
  /** The chosen answer's text, or what was typed; null when the table marked it or time ran out. */
  picked: v.nullable(v.string()),
  verdict: v.picklist(['correct', 'incorrect']),
  player: v.optional(v.string()),
  timedOut: v.optional(v.literal(true)),
  ...helpSchema.entries,
  /** Which of Home's counts the answer belongs to. The store sets it; each reset starts another. */
  tally: v.optional(v.string()),
});

export type AnswerRecord = v.InferOutput<typeof answerSchema>;

export const answerFormat: Format<AnswerRecord> = {
  name: 'answer',
  // Version 1 has no `hints` or `firstTry`.
  version: 2,
  scope: 'player',
  schema: answerSchema,
};
