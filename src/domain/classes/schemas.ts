import { timeSchema } from '@/domain/days';
import * as v from 'valibot';
import type { Lesson } from './lesson';
import { MOST_PUPILS, type Section } from './section';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const pupilSchema = v.object({
  id: v.string(),
  name: v.string(),
  card: v.pipe(whole, v.minValue(1), v.maxValue(MOST_PUPILS)),
  group: v.optional(v.picklist(['male', 'female'])),
  hasLeft: v.optional(v.boolean()),
  changedAt: v.optional(timeSchema),
});

export const sectionSchema: v.GenericSchema<Section> = v.object({
  id: v.string(),
  name: v.string(),
  pupils: v.array(pupilSchema),
  formerCards: v.optional(v.array(whole)),
  changedAt: v.optional(timeSchema),
});

export const questionSchema = v.object({
  cardId: v.string(),
  number: whole,
  topic: v.string(),
  problem: v.string(),
  choices: v.array(v.string()),
  key: v.pipe(v.string(), v.regex(/^[A-Z]*$/)),
  isLeftOut: v.optional(v.boolean()),
  changedAt: v.optional(timeSchema),
  keyChangedAt: v.optional(timeSchema),
  rounds: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[A-Z+\-._]*$/))), v.minLength(1)),
});

const progressSchema = v.object({
  plan: v.object({
    deckId: v.string(),
    cardIds: v.optional(v.array(v.string())),
    seed: v.string(),
    isShuffled: v.boolean(),
  }),
  at: whole,
  phase: v.picklist(['open', 'spread', 'closed']),
  drafts: v.array(questionSchema),
  absentIds: v.array(v.string()),
  hasLaptop: v.optional(v.boolean()),
  overruled: v.record(v.string(), v.record(v.string(), v.string())),
});

export const lessonSchema: v.GenericSchema<Lesson> = v.pipe(
  v.object({
    id: v.string(),
    sectionId: v.string(),
    deckId: v.string(),
    title: v.string(),
    kind: v.picklist(['cards', 'paper']),
    time: timeSchema,
    changedAt: timeSchema,
    pupilIds: v.array(v.string()),
    teams: v.optional(v.array(whole)),
    hasTeamCards: v.optional(v.boolean()),
    testId: v.optional(v.string()),
    misfits: v.optional(v.record(v.string(), v.string())),
    questions: v.array(questionSchema),
    progress: v.optional(progressSchema),
  }),
  v.check(({ pupilIds, questions, progress }) =>
    [...questions, ...(progress?.drafts ?? [])].every(({ rounds }) =>
      rounds.every(({ length }) => length === pupilIds.length),
    ),
  ),
);
