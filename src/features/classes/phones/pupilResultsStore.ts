import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { standingOf } from '@/domain/classes/phoneResults';
import { pupilResultsSchema, type PupilResults } from '@/domain/reports/pupilResults';
import { defineStore } from 'pinia';
import * as v from 'valibot';

export const pupilResultsFormat: Format<PupilResults[]> = {
  name: 'pupil-results',
  version: 1,
  scope: 'device',
  schema: v.array(pupilResultsSchema),
};

/**
 * The results that have been put in a section, by pupil, so they follow one who moves. They are
 * copies: the class report can be cleared for the next section.
 */
export const usePupilResultsStore = defineStore('pupilResults', () => {
  const stored = useStoredRecords(pupilResultsFormat);
  const of = (pupilId: string): PupilResults[] => stored.byId.get(pupilId) ?? [];

  function write(pupilId: string, sets: PupilResults[]): void {
    if (sets.length > 0) stored.save(pupilId, standingOf(sets));
    else stored.remove(pupilId);
  }

  /** Gives each of these pupils these results in place of their own, and a way to undo that. */
  function replace(next: (readonly [pupilId: string, sets: PupilResults[]])[]): () => void {
    const before = next.map(([id]) => [id, of(id)] as const);
    for (const entry of next) write(...entry);
    return () => before.forEach((entry) => write(...entry));
  }

  return { of, replace };
});
