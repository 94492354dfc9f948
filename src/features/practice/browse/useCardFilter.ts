import { topicKey } from '@/common/cards/describeCard';
import { searchCards } from '@/common/cards/searchCards';
import type { Card } from '@/domain/cards/card';
import { computed, reactive, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** Each is text, as in the URL's query; an empty one lets every card through. */
export interface CardFilter {
  search: string;
  grade: string;
  level: string;
  topic: string;
}

export function filterCards(
  cards: readonly Card[],
  { search, grade, level, topic }: CardFilter,
): Card[] {
  const fits = (wanted: string, value: unknown): boolean =>
    wanted === '' || wanted === String(value);
  return searchCards(cards, search).filter(
    (card) =>
      fits(grade, card.grade) &&
      fits(level, card.difficulty) &&
      fits(topicKey(topic), topicKey(card.category)),
  );
}

/** The filter lives in the URL's query, so that it outlasts a reload and a card played. */
export function useCardFilter(): CardFilter {
  const route = useRoute();
  const router = useRouter();
  const field = (name: keyof CardFilter): WritableComputedRef<string> =>
    computed({
      get: () => String(route.query[name] ?? ''),
      set: (value) => router.replace({ query: { ...route.query, [name]: value || undefined } }),
    });

  return reactive({
    search: field('search'),
    grade: field('grade'),
    level: field('level'),
    topic: field('topic'),
  });
}
