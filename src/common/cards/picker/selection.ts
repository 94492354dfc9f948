import type { Card } from '@/domain/cards/card';
import { topicKey } from '../describeCard';

/** Which of a deck's cards to ask. An empty topic or grade stands for any. */
export interface Selection {
  topic: string;
  grade: string;
  unticked: ReadonlySet<string>;
}

export const WHOLE_DECK: Selection = { topic: '', grade: '', unticked: new Set() };

/** Those of the chosen topic and grade, ticked or not. */
export function cardsWithin(cards: readonly Card[], { topic, grade }: Selection): Card[] {
  const categories = new Set(cards.map(({ category }) => category));
  const spellings = [...categories].filter((each) => topicKey(each) === topicKey(topic));
  return cards.filter(
    (card) =>
      (!topic || spellings.includes(card.category)) && (!grade || String(card.grade) === grade),
  );
}

export function chosenCards(cards: readonly Card[], selection: Selection): Card[] {
  return cardsWithin(cards, selection).filter(({ qrId }) => !selection.unticked.has(qrId));
}
