import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { paperTestSchema, type PaperTest } from '@/domain/classes/paper/paperTest';
import { defineStore } from 'pinia';
import { computed } from 'vue';

export const paperTestFormat: Format<PaperTest> = {
  name: 'paper-test',
  version: 1,
  scope: 'device',
  schema: paperTestSchema,
};

/** The tests that have been printed. Any section's papers can be marked by them. */
export const usePaperTestStore = defineStore('paperTests', () => {
  const stored = useStoredRecords(paperTestFormat);

  return {
    newestFirst: computed(() => [...stored.byId.values()].sort((a, b) => b.time - a.time)),
    find: (id: string): PaperTest | undefined => stored.byId.get(id),
    save: (test: PaperTest): boolean => stored.save(test.id, test),
    remove: stored.remove,
  };
});
