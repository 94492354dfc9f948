import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { stampSection } from '@/domain/classes/merge';
import { sectionSchema } from '@/domain/classes/schemas';
import type { Section } from '@/domain/classes/section';
import { defineStore } from 'pinia';
import { computed } from 'vue';

export const sectionFormat: Format<Section> = {
  name: 'section',
  version: 1,
  scope: 'device',
  schema: sectionSchema,
};

const byName = new Intl.Collator('en', { numeric: true });

export const useSectionStore = defineStore('sections', () => {
  const stored = useStoredRecords(sectionFormat);

  return {
    all: computed(() => [...stored.byId.values()].sort((a, b) => byName.compare(a.name, b.name))),
    find: (id: string): Section | undefined => stored.byId.get(id),
    save: (section: Section): boolean =>
      stored.save(section.id, stampSection(section, stored.byId.get(section.id), Date.now())),
    remove: stored.remove,
  };
});
