import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import { groupBy } from '@/domain/groupBy';
import { keyOf, standing } from '@/domain/reports/admission';
import type { Entry, Source } from '@/domain/reports/grid';
import { pupilResultsSchema, type PupilResults } from '@/domain/reports/pupilResults';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

export const entryFormat: Format<Entry> = {
  name: 'class-results',
  // Version 1 has the same shape, but its readers would add up one device's sets.
  version: 2,
  scope: 'player',
  schema: v.object({ results: pupilResultsSchema, isNamesake: v.boolean() }),
};

/** Each set has its own, so neither a second tab nor a merged backup can put one over another. */
function idOf(results: PupilResults): string {
  return `${keyOf(results)}-${toHex(fingerprintText(JSON.stringify(results)))}`;
}

/** The results that a teacher has collected. */
export const useClassStore = defineStore('class', () => {
  const stored = useStoredRecords(entryFormat);
  const entries = computed(() => [...stored.byId.values()]);
  const bySource = computed(() => groupBy(stored.byId, ([, { results }]) => keyOf(results)));

  function keep(sets: readonly PupilResults[]): void {
    // Taken once: it would be worked out again after each save.
    const held = bySource.value;
    for (const [key, incoming] of groupBy(sets, keyOf)) {
      const before = held.get(key) ?? [];
      const isNamesake = before.some(([, entry]) => entry.isNamesake);
      const kept = new Set(standing([...before.map(([, { results }]) => results), ...incoming]));
      const saves = incoming
        .filter((results) => kept.has(results))
        .map((results) => stored.save(idOf(results), { results, isNamesake }));
      // With storage full, what would have been replaced is all that a reload will find.
      if (saves.includes(false)) continue;
      for (const [id, { results }] of before) if (!kept.has(results)) stored.remove(id);
    }
  }

  /** Says whether one device's results are from another pupil of the same name. */
  function setNamesake({ key }: Source, isNamesake: boolean): void {
    for (const [id, { results }] of bySource.value.get(key) ?? []) {
      stored.save(id, { results, isNamesake });
    }
  }

  /** Gives a function that puts them back, beside whatever has come in since. */
  function remove(sources: readonly Source[]): () => void {
    const removed = sources.flatMap(({ key }) => bySource.value.get(key) ?? []);
    for (const [id] of removed) stored.remove(id);
    return () => removed.forEach(([id, entry]) => stored.save(id, entry));
  }

  return { entries, keep, setNamesake, remove };
});
