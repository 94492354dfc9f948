import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, type WritableComputedRef } from 'vue';

interface Draft {
  name: string;
  list: string;
}

export const draftFormat: Format<Draft> = {
  name: 'section-draft',
  version: 1,
  scope: 'device',
  schema: v.object({ name: v.string(), list: v.string() }),
};

/** Class lists that are being typed, by their section's ID, or `new`. */
export const useDraftStore = defineStore('sectionDrafts', () => {
  const stored = useStoredRecords(draftFormat);
  const draftOf = (id: string): Draft => stored.byId.get(id) ?? { name: '', list: '' };

  function field(id: string, name: keyof Draft): WritableComputedRef<string> {
    return computed({
      get: () => draftOf(id)[name],
      set(text) {
        const draft = { ...draftOf(id), [name]: text };
        if (draft.name || draft.list) stored.save(id, draft);
        else stored.remove(id);
      },
    });
  }

  return { field, clear: stored.remove };
});
