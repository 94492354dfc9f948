import { withArchive } from '@/common/storage/archive';
import type { Database } from '@/common/storage/databases';
import { pack, unpack, type Format } from '@/common/storage/format';
import { requestPersistence } from '@/common/storage/offline';
import { useStorageStore } from '@/common/storage/storageStore';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import type { Lesson } from '@/domain/classes/lesson';
import { stampLesson } from '@/domain/classes/merge';
import { lessonSchema } from '@/domain/classes/schemas';
import { useEventListener } from '@vueuse/core';
import type { DBSchema } from 'idb';
import { defineStore } from 'pinia';
import { onScopeDispose, shallowReactive } from 'vue';

export const lessonFormat: Format<Lesson> = {
  name: 'lesson',
  version: 1,
  scope: 'device',
  schema: lessonSchema,
};

export const lessonDatabase: Database = { name: 'lihyara-classes', stores: ['lessons'] };

interface Schema extends DBSchema {
  lessons: { key: string; value: string };
}

type Address = Pick<Lesson, 'sectionId' | 'id'>;

/** A section's keys lie side by side, so its lessons are read without the others'. */
const keyOf = (sectionId: string, id: string): string => `${sectionId}/${id}`;

/** The lessons of the sections that have been asked for. */
export const useLessonStore = defineStore('lessons', () => {
  const storage = useStorageStore();
  const bySection = shallowReactive(new Map<string, Lesson[]>());
  /** By ID, the changes that the database has not taken yet, and which of them it refused. */
  const unsaved = new Map<string, Lesson>();
  const refused = shallowReactive(new Set<string>());
  /** A page that is closing cannot wait for the database, but can leave them in localStorage. */
  const left = useStoredRecords(lessonFormat);
  useEventListener('pagehide', () => unsaved.forEach((lesson, id) => left.save(id, lesson)));
  /** Tabs tell each other what they save, so that none writes an old copy over it. */
  const tabs = new BroadcastChannel('lihyara-lessons');
  tabs.onmessage = ({ data }) =>
    data.removed ? forget(data.removed) : readLesson(data).forEach(keep);
  onScopeDispose(() => tabs.close());

  function show(sectionId: string, lessons: Lesson[]): void {
    bySection.set(
      sectionId,
      lessons.sort((a, b) => a.time - b.time),
    );
  }

  function readLesson(text: string): Lesson[] {
    const unpacked = unpack(lessonFormat, text);
    if ('data' in unpacked) return [unpacked.data];
    storage.report(unpacked.problem);
    return [];
  }

  /** Reads them afresh. */
  async function load(sectionId: string): Promise<void> {
    const range = IDBKeyRange.bound(keyOf(sectionId, ''), keyOf(sectionId, '\uffff'));
    const texts = await withArchive<Schema, string[]>(lessonDatabase, (database) =>
      database.getAll('lessons', range),
    );
    show(sectionId, texts?.flatMap(readLesson) ?? bySection.get(sectionId) ?? []);
    unsaved.forEach(keep);
    for (const lesson of left.byId.values()) if (lesson.sectionId === sectionId) void file(lesson);
  }

  async function file(lesson: Lesson): Promise<void> {
    const isOutdated = (find(lesson)?.changedAt ?? 0) > lesson.changedAt;
    if (isOutdated || (await save(lesson))) left.remove(lesson.id);
  }

  function find({ sectionId, id }: Address): Lesson | undefined {
    return everyOf(sectionId)?.find((each) => each.id === id);
  }

  function othersThan({ sectionId, id }: Address): Lesson[] {
    return bySection.get(sectionId)?.filter((other) => other.id !== id) ?? [];
  }

  function keep(lesson: Lesson): void {
    if (bySection.has(lesson.sectionId)) show(lesson.sectionId, [...othersThan(lesson), lesson]);
  }

  /** Gives whether it is on the disk. Either way it holds until the page closes. */
  async function save(changed: Lesson): Promise<boolean> {
    const lesson = stampLesson(changed, find(changed), Date.now());
    const text = pack(lessonFormat, lesson);
    keep(lesson);
    unsaved.set(lesson.id, lesson);
    tabs.postMessage(text);
    requestPersistence();
    const isSaved = await withArchive<Schema, boolean>(lessonDatabase, async (database) => {
      // Strict, or a battery that dies now could take the write with it.
      const { store, done } = database.transaction('lessons', 'readwrite', {
        durability: 'strict',
      });
      const key = keyOf(lesson.sectionId, lesson.id);
      await Promise.all([store.put(text, key), done]);
      return true;
    });
    if (isSaved && unsaved.get(lesson.id) === lesson) unsaved.delete(lesson.id);
    if (isSaved) refused.delete(lesson.id);
    else refused.add(lesson.id);
    return isSaved ?? false;
  }

  function forget(lesson: Address): void {
    unsaved.delete(lesson.id);
    if (left.byId.has(lesson.id)) left.remove(lesson.id);
    if (bySection.has(lesson.sectionId)) show(lesson.sectionId, othersThan(lesson));
  }

  async function remove(lesson: Address): Promise<void> {
    forget(lesson);
    tabs.postMessage({ removed: { sectionId: lesson.sectionId, id: lesson.id } });
    await withArchive<Schema, unknown>(lessonDatabase, (database) =>
      database.delete('lessons', keyOf(lesson.sectionId, lesson.id)),
    );
  }

  /** Oldest first. Undefined until they have been loaded. */
  const everyOf = (sectionId: string): Lesson[] | undefined => bySection.get(sectionId);

  /** The same, without those that have begun and have no closed question yet. */
  const of = (sectionId: string): Lesson[] | undefined =>
    everyOf(sectionId)?.filter(({ progress, questions }) => !progress || questions.length > 0);

  const isUnsaved = (id: string): boolean => refused.has(id);

  return { of, everyOf, isUnsaved, load, save, remove };
});
