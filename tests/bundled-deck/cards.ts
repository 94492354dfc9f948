import type { Figure } from '@/domain/figures/figure';
import { readFileSync } from 'node:fs';

export interface BundledAnswer {
  text: string;
  isCorrect: boolean;
  mistake?: string;
}

export interface BundledCard {
  qrId: string;
  grade: number;
  category: string;
  difficulty: number;
  title: string;
  problemText: string;
  imageRes: null;
  answers: BundledAnswer[];
  hints?: string[];
  solution: string;
  skill?: string;
  figure?: Figure;
}

const deckFile = new URL('../../public/lihyara_all_cards.json', import.meta.url);

/** The file as it ships, not as the app's forgiving reader would repair it. */
export const cards: BundledCard[] = JSON.parse(readFileSync(deckFile, 'utf8')).cards;

export function keyOf(card: BundledCard): string {
  const key = card.answers.find((answer) => answer.isCorrect);
  if (!key) throw new Error(`${card.qrId} has no right answer`);
  return key.text;
}

export function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [T, T] => [first, second]),
  );
}
