import { prepareDeckMath } from '@/common/cards/deckStore';
import { listAllDecks, loadAnyDeck } from '@/common/cards/library/allDecks';
import { readLessonCode, type CodeFault } from '@/domain/classes/lessonCode';
import { itemsOf } from '@/domain/classes/plan';
import type { ShownLesson } from '@machines/classes/showMachine';

/** The lesson that a code stands for, from this device's own decks. */
export async function findLesson(code: string): Promise<ShownLesson | CodeFault> {
  const reading = readLessonCode(code, await listAllDecks());
  if ('fault' in reading) return reading;
  const deck = await loadAnyDeck(reading.plan.deckId);
  if (!deck) return { fault: 'noDeck' };

  const items = itemsOf(deck.cards, reading.plan);
  await prepareDeckMath(items.map(({ card }) => card));
  return { title: deck.name, items, pictures: deck.pictures };
}
