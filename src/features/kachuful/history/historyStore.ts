import { pack, unpack, type Format } from '@/common/storage/format';
import { useStorageStore } from '@/common/storage/storageStore';
import type { Sheet } from '@machines/kachuful/sheet';
import { summaryOf, summarySchema, type Summary } from '@machines/kachuful/summary';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { sheetFormat } from '../sheet/format';
import { createMemoryArchive, deviceArchive, type Archive } from './archive';

export type HistoryProblem = 'full' | 'blocked' | 'unreadable';

export const summaryFormat: Format<Summary> = {
  name: 'kachuful-summary',
  version: 1,
  scope: 'player',
  schema: summarySchema,
};

/** Finished games. A kiosk visit has its own, in memory, and never opens the device's. */
export const useHistoryStore = defineStore('kachufulHistory', () => {
  const storage = useStorageStore();
  const archive = computed(() => (storage.visitArea ? createMemoryArchive() : deviceArchive));
  const problem = ref<HistoryProblem>();
  let queue: Promise<unknown> = Promise.resolve();

  /** One at a time, so that an undo cannot overtake what it undoes. Gives nothing on failure. */
  function attempt<Result>(work: (from: Archive) => Promise<Result>): Promise<Result | undefined> {
    const from = archive.value;
    const result = queue.then(async () => {
      try {
        problem.value = undefined;
        return await work(from);
      } catch (error) {
        problem.value = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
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

  /** The latest first. */
  async function list(): Promise<Summary[]> {
    const texts = (await attempt((from) => from.summaries())) ?? [];
    const summaries = texts.flatMap((text) => read(summaryFormat, text));
    return summaries.sort((a, b) => b.startedAt - a.startedAt);
  }

  async function open(id: string): Promise<Sheet | undefined> {
    const entry = await attempt((from) => from.get(id));
    return entry && read(sheetFormat, entry.sheet)[0];
  }

  /** Adds the game or replaces it, and gives whether that worked. */
  async function add(id: string, sheet: Sheet): Promise<boolean> {
    const summary = pack(summaryFormat, summaryOf(id, sheet));
    const entry = { summary, sheet: pack(sheetFormat, sheet) };
    return (await attempt((to) => to.put(id, entry).then(() => true))) ?? false;
  }

  /** Gives a way to put the game back. */
  function remove(id: string): Promise<(() => Promise<void>) | undefined> {
    return attempt(async (from) => {
      const entry = await from.get(id);
      await from.remove(id);
      return entry && (() => attempt(() => from.put(id, entry)));
    });
  }

  return { problem, list, open, add, remove };
});
