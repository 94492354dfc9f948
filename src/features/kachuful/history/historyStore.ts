import { pack, unpack, type Format } from '@/common/storage/format';
import { useStorageStore } from '@/common/storage/storageStore';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import type { Sheet } from '@/domain/kachuful/sheet';
import { summaryOf, summarySchema, type Summary } from '@/domain/kachuful/summary';
import { defineStore } from 'pinia';
import { computed, ref, type Ref } from 'vue';
import { sheetFormat } from '../sheet/format';
import { deviceArchive, type Entry } from './archive';

type Refusal = 'full' | 'blocked';
type HistoryProblem = Refusal | 'unreadable';

export const summaryFormat: Format<Summary> = {
  name: 'kachuful-summary',
  version: 1,
  scope: 'player',
  schema: summarySchema,
};

/** A finished game waits here until the database has taken it. */
export const unfiledFormat: Format<Sheet> = { ...sheetFormat, name: 'kachuful-unfiled' };

function entryOf(id: string, sheet: Sheet): Entry {
  return { summary: pack(summaryFormat, summaryOf(id, sheet)), sheet: pack(sheetFormat, sheet) };
}

/** Finished games. A kiosk visit never opens the database, so its games wait, in memory. */
export const useHistoryStore = defineStore('kachufulHistory', () => {
  const storage = useStorageStore();
  const unfiled = useStoredRecords(unfiledFormat);
  /** What went wrong with the last look or deletion. */
  const problem = ref<HistoryProblem>();
  /** Why games are still waiting. It lasts for as long as they do. */
  const refusal = ref<Refusal>();
  let queue: Promise<unknown> = Promise.resolve();

  /** One at a time, so that an undo cannot overtake what it undoes. Gives nothing on failure. */
  function attempt<Result>(
    work: () => Promise<Result>,
    failure: Ref<HistoryProblem | undefined> = problem,
  ): Promise<Result | undefined> {
    const isVisit = storage.visitArea !== undefined;
    const result = queue.then(async () => {
      try {
        const done = isVisit ? undefined : await work();
        failure.value = undefined;
        return done;
      } catch (error) {
        failure.value = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
        return undefined;
      }
    });
    queue = result;
    return result;
  }

  /** What cannot be read is reported, and left where it is. */
  function read<Data>(format: Format<Data>, text: string): Data[] {
    const unpacked = unpack(format, text);
    if ('data' in unpacked) return [unpacked.data];
    problem.value = 'unreadable';
    return [];
  }

  /** Hands the waiting games to the database. */
  async function file(): Promise<void> {
    const waiting = [...unfiled.byId];
    await attempt(async () => {
      for (const [id, sheet] of waiting) {
        await deviceArchive.put(id, entryOf(id, sheet));
        if (unfiled.byId.get(id) === sheet) unfiled.remove(id);
      }
    }, refusal);
  }

  /** The latest first, with those that are waiting. */
  async function list(): Promise<Summary[]> {
    await file();
    const texts = (await attempt(() => deviceArchive.summaries())) ?? [];
    const filed = texts.flatMap((text) => read(summaryFormat, text));
    return [
      ...filed.filter(({ id }) => !unfiled.byId.has(id)),
      ...[...unfiled.byId].map(([id, sheet]) => summaryOf(id, sheet)),
    ].sort((a, b) => b.startedAt - a.startedAt);
  }

  async function open(id: string): Promise<Sheet | undefined> {
    if (unfiled.byId.has(id)) return unfiled.byId.get(id);
    const entry = await attempt(() => deviceArchive.get(id));
    return entry && read(sheetFormat, entry.sheet)[0];
  }

  /** Adds the game or replaces it, and gives whether it will outlast the page. */
  async function add(id: string, sheet: Sheet): Promise<boolean> {
    const isWaitingSafely = unfiled.save(id, sheet);
    await file();
    return isWaitingSafely || !unfiled.byId.has(id);
  }

  /** Gives a way to put the game back, which says whether it could. */
  async function remove(id: string): Promise<(() => Promise<boolean>) | undefined> {
    const waiting = unfiled.byId.get(id);
    if (waiting) unfiled.remove(id);
    const entry = await attempt(async () => {
      const found = await deviceArchive.get(id);
      await deviceArchive.remove(id);
      return found;
    });
    if (waiting) return () => add(id, waiting).then(() => true);
    if (!entry) return undefined;
    return async () => Boolean(await attempt(() => deviceArchive.put(id, entry).then(() => true)));
  }

  const unfiledCount = computed(() => unfiled.byId.size);
  void file();

  return {
    problem,
    refusal,
    unfiled: computed(() => unfiled.byId),
    unfiledCount,
    list,
    open,
    add,
    remove,
    file,
  };
});
