import type { Lesson } from '../lesson';

/** The same for two lessons that asked the same cards, in whatever order. */
export function testKeyOf({ deckId, questions }: Lesson): string {
  return JSON.stringify([deckId, ...questions.map(({ cardId }) => cardId).sort()]);
}

/** The latest lesson of each test, newest first. */
export function testsAmong(lessons: readonly Lesson[]): Lesson[] {
  const oldestFirst = [...lessons].sort((a, b) => a.time - b.time);
  const latest = new Map(oldestFirst.map((lesson) => [testKeyOf(lesson), lesson]));
  return [...latest.values()].sort((a, b) => b.time - a.time);
}

/**
 * Of one section's lessons, those that come closest to asking the test's cards. A class may have
 * skipped a question or ended early, but most of the shorter of the two must be in the other.
 */
export function sittingsOfTest(test: Lesson, lessons: readonly Lesson[]): Lesson[] {
  const cardIds = new Set(test.questions.map(({ cardId }) => cardId));
  const likenesses = lessons.map(({ deckId, questions }) => {
    const shared = questions.filter(({ cardId }) => cardIds.has(cardId)).length;
    const isAlike = deckId === test.deckId && 2 * shared > Math.min(questions.length, cardIds.size);
    return isAlike ? shared / (questions.length + cardIds.size - shared) : 0;
  });
  const best = Math.max(0, ...likenesses);
  return lessons.filter((_, index) => best > 0 && likenesses[index] === best);
}
