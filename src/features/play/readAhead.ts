import { stepsOf } from '@/common/cards/describeCard';
import { nextPaint, nextTask } from '@/common/ui/pauses';
import { toSegments } from '@/content/math';
import type { Card } from '@machines/cards/card';

/** Reads a card's math while the player is thinking, so that its feedback finds it remembered. */
export async function readAhead(card: Card): Promise<void> {
  const texts = [
    card.key,
    ...card.answers.flatMap(({ text, mistake = '' }) => [text, mistake]),
    card.problemText,
    // A step is said bare, and shown with a space after it.
    ...stepsOf(card).flatMap((step) => [step, `${step} `]),
  ];
  await nextPaint();
  for (const text of texts) {
    toSegments(text);
    await nextTask();
  }
}
