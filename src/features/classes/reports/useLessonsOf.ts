import type { Lesson } from '@/domain/classes/lesson';
import type { Section } from '@/domain/classes/section';
import { computed, watch, type ComputedRef } from 'vue';
import { useLessonStore } from '../lessonStore';

/** The lessons of several sections, oldest first. Undefined until all have been loaded. */
export function useLessonsOf(sections: () => Section[]): ComputedRef<Lesson[] | undefined> {
  const store = useLessonStore();

  function load(wanted: Section[]): void {
    for (const { id } of wanted) if (!store.of(id)) void store.load(id);
  }
  watch(sections, load, { immediate: true });

  return computed(() => {
    const lists = sections().map(({ id }) => store.of(id));
    if (!lists.every((list) => list !== undefined)) return undefined;
    return lists.flat().sort((a, b) => a.time - b.time);
  });
}
