import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import type { Figure } from '@/domain/figures/figure';
import type { AnswerForm } from './answerForm';

/** 1 is easy, 3 average and 5 difficult; the number is also the card's worth in points. */
export type Difficulty = 1 | 3 | 5;

export interface Answer {
  text: string;
  isCorrect: boolean;
  /** The misconception behind a wrong answer, shown to the player who picks it. */
  mistake?: string;
  imageRes?: string;
  imageAlt?: string;
}

export interface Card {
  /** As printed on the card. Unique in its deck, whatever the letter case. */
  qrId: string;
  grade?: number;
  /** The topic, such as `polygons-angles`; empty when the deck names none. */
  category: string;
  difficulty: Difficulty;
  title?: string;
  /** Its number in the test that it came from. The parts of a test may each have a question 1. */
  number?: number;
  problemText: string;
  /** A picture's path, relative to the deck file. */
  imageRes?: string;
  imageAlt?: string;
  /** A drawing of what the problem describes. The text is enough without it. */
  figure?: Figure;
  /** The choices. Empty when the table marks the card; otherwise at least one is correct. */
  answers: Answer[];
  /** The choices are shown in this order, not shuffled. */
  keepOrder?: boolean;
  /** The right answer as text. Empty only before the card is stored: in a form, or in an import. */
  key: string;
  /** Other wordings of the key that also count. */
  acceptableAnswers: string[];
  /** The form that a typed answer must have. Inferred from the problem where the card does not say. */
  answerForm?: AnswerForm;
  /** Whether a typed word may have a small typo. True unless the deck says otherwise. */
  allowTypos?: boolean;
  /** Shown one at a time in practice. */
  hints?: string[];
  solution: string;
  /** The kind of fresh problem that is like it, such as `triangle-angles.third-angle`. */
  skill?: string;
}

export interface Deck {
  id: string;
  cards: Card[];
}

/** What stands for a choice in words: a picture with no text goes by its description. */
export function answerLabel({ text, imageAlt, imageRes }: Answer): string {
  return text || imageAlt || imageRes || '';
}

export function hasKey({ key }: Card): boolean {
  return key !== '';
}

type Pictured = Pick<Card, 'imageRes' | 'answers'>;

export function picturePathsOf(card: Pictured): string[] {
  return [card, ...card.answers].flatMap(({ imageRes }) => imageRes ?? []);
}

/** The pictures that these cards show. */
export function picturesInUse(
  cards: readonly Pictured[],
  pictures: Record<string, Uint8Array>,
): Record<string, Uint8Array> {
  const paths = new Set(cards.flatMap(picturePathsOf));
  return Object.fromEntries(Object.entries(pictures).filter(([path]) => paths.has(path)));
}

/** What a teacher can write on a card, as text that is equal for equal cards. */
function writingOf(card: Card): string {
  const { number, keepOrder = false, hints } = card;
  return JSON.stringify([
    [card.grade, card.category, card.difficulty, card.title, card.solution],
    [card.problemText, card.imageRes, card.imageAlt],
    card.answers.map((it) => [it.text, it.isCorrect, it.mistake, it.imageRes, it.imageAlt]),
    [card.key, card.acceptableAnswers, card.answerForm, card.allowTypos ?? true],
    // Cards that were stored before there were numbers or hints keep their `versionOf`.
    ...(number !== undefined || keepOrder ? [[number, keepOrder]] : []),
    ...(hints ? [hints] : []),
  ]);
}

/** All that a card holds but its ID, as text that is equal for equal cards. */
export function contentOf(card: Card): string {
  return writingOf(card) + JSON.stringify([card.figure, card.skill]);
}

/**
 * A short mark of the card's content. It is stored, so what goes into it must not change. That is
 * why it leaves out the figure and the skill, which bundled cards had no place for at first.
 */
export function versionOf(card: Card): string {
  const content = writingOf(card);
  // Among 10,000 cards, two fingerprints alone would be equal once in a hundred decks.
  return toHex(fingerprintText(content)) + content.length.toString(36);
}
