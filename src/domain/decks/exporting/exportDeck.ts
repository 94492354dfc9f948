import { hasKey, type Card } from '@/domain/cards/card';
import { strToU8, zipSync, type Zippable } from 'fflate';
import type { DeckPackage } from '../deckPackage';
import { pathInZip } from '../picturePath';
import { allowsTyposByDefault } from '../readCard';

/** The deck file of docs/reference/deck-file.md. It names the pictures; `exportZip` holds them too. */
export function exportJson(deck: Partial<DeckPackage> & { cards: Card[] }): string {
  const { id, name, changedAt, cards } = deck;
  return `${JSON.stringify({ id, name, changedAt, cards: cards.map(storedCard) }, undefined, 2)}\n`;
}

/** A card as a file holds it, without the fields that a reader would fill in the same way. */
function storedCard(card: Card): Record<string, unknown> {
  const hasChoices = card.answers.length > 1;
  return {
    qrId: card.qrId,
    grade: card.grade,
    category: card.category || undefined,
    difficulty: card.difficulty,
    title: card.title,
    number: card.number,
    problemText: card.problemText,
    imageRes: card.imageRes,
    imageAlt: card.imageAlt,
    figure: card.figure,
    questionType: hasChoices ? undefined : 'input',
    answers: hasChoices ? card.answers : [],
    keepOrder: card.keepOrder,
    needsKey: hasKey(card) ? undefined : true,
    expectedAnswer: hasChoices ? undefined : card.key,
    acceptableAnswers: card.acceptableAnswers.length > 0 ? card.acceptableAnswers : undefined,
    answerForm: card.answerForm,
    allowTypos: statedTypoRule(card),
    hints: card.hints,
    solution: card.solution || undefined,
    skill: card.skill,
  };
}

/** The card's rule on typos, where its topic would suggest the other one. */
export function statedTypoRule({ allowTypos = true, category }: Card): boolean | undefined {
  return allowTypos === allowsTyposByDefault(category) ? undefined : allowTypos;
}

export function exportZip(deck: DeckPackage): Uint8Array<ArrayBuffer> {
  const files: Zippable = {};
  for (const [imageRes, bytes] of Object.entries(deck.pictures)) {
    // Pictures are compressed already.
    files[pathInZip(imageRes)] = [bytes, { level: 0 }];
  }
  return zipSync({ ...files, 'deck.json': strToU8(exportJson(deck)) });
}
