import type { Format } from '@/common/storage/format';
import { ANSWER_FORMS } from '@/domain/cards/answerForm';
import type { Card } from '@/domain/cards/card';
import { timeSchema } from '@/domain/days';
import type { EditableDeck } from '@/domain/decks/edits';
import type { KeptDeck } from '@/domain/decks/versions/keptDeck';
import { figureSchema } from '@/domain/figures/figureSchema';
import * as v from 'valibot';

export interface StoredDeck extends KeptDeck, EditableDeck {}

/** A deck without its pictures. */
export type DeckSummary = Omit<StoredDeck, 'pictures'>;

const optionalText = v.optional(v.string());
const picture = { imageRes: optionalText, imageAlt: optionalText };

export const cardSchema = v.object({
  qrId: v.string(),
  grade: v.optional(v.number()),
  category: v.string(),
  difficulty: v.picklist([1, 3, 5]),
  title: optionalText,
  number: v.optional(v.number()),
  problemText: v.string(),
  ...picture,
  figure: v.optional(figureSchema),
  answers: v.array(
    v.object({ text: v.string(), isCorrect: v.boolean(), mistake: optionalText, ...picture }),
  ),
  keepOrder: v.optional(v.boolean()),
  key: v.string(),
  acceptableAnswers: v.array(v.string()),
  answerForm: v.optional(v.picklist(ANSWER_FORMS)),
  allowTypos: v.optional(v.boolean()),
  hints: v.optional(v.array(v.string())),
  solution: v.string(),
  skill: optionalText,
} satisfies Record<keyof Card, unknown>);

const changedAt = v.optional(timeSchema);

export const deckFormat: Format<DeckSummary> = {
  name: 'decks',
  version: 4,
  scope: 'device',
  // Version 1 says neither when it changed nor where its cards came from, and both stay unknown.
  // Version 3 adds `number` and `keepOrder`, which an earlier release would drop as it saved.
  // Version 4 adds `figure`, `hints` and `skill`, likewise.
  migrations: { 1: (deck) => deck, 2: (deck) => deck, 3: (deck) => deck },
  schema: v.object({
    id: v.string(),
    name: v.string(),
    changedAt,
    cards: v.array(cardSchema),
    retiredIds: v.array(v.string()),
    source: v.optional(
      v.object({
        id: optionalText,
        changedAt,
        cards: v.array(v.object({ qrId: v.string(), versions: v.array(v.string()) })),
      }),
    ),
  }),
};
