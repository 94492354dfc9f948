import { withArchive } from '@/common/storage/archive';
import type { Database } from '@/common/storage/databases';
import { pack, unpack, type Format } from '@/common/storage/format';
import { requestPersistence } from '@/common/storage/offline';
import { useStorageStore } from '@/common/storage/storageStore';
import type { Lesson } from '@/domain/classes/lesson';
import { stampLesson } from '@/domain/classes/merge';
import { lessonSchema } from '@/domain/classes/schemas';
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
  /** By ID, those whose last change the disk refused. */
  const unsaved = shallowReactive(new Map<string, Lesson>());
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
  }

  function othersThan({ sectionId, id }: Address): Lesson[] {
    return bySection.get(sectionId)?.filter((other) => other.id !== id) ?? [];
  }

  function keep(lesson: Lesson): void {
    if (bySection.has(lesson.sectionId)) show(lesson.sectionId, [...othersThan(lesson), lesson]);
  }

  /** Gives whether it is on the disk. Either way it holds until the page closes. */
  async function save(changed: Lesson): Promise<boolean> {
    const before = everyOf(changed.sectionId)?.find(({ id }) => id === changed.id);
    const lesson = stampLesson(changed, before, Date.now());
    const text = pack(lessonFormat, lesson);
    keep(lesson);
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
    if (isSaved) unsaved.delete(lesson.id);
    else unsaved.set(lesson.id, lesson);
    return isSaved ?? false;
  }

  function forget(lesson: Address): void {
    unsaved.delete(lesson.id);
    if (bySection.has(lesson.sectionId)) show(lesson.sectionId, othersThan(lesson));
  }

  async function remove(lesson: Address): Promise<void> {
    forget(lesson);
    tabs.postMessage({ removed: { sectionId: lesson.sectionId, id: lesson.id } });
    await withArchive<Schema, void>(lessonDatabase, (database) =>
      database.delete('lessons', keyOf(lesson.sectionId, lesson.id)),
    );
  }

  /** Oldest first. Undefined until they have been loaded. */
  const everyOf = (sectionId: string): Lesson[] | undefined => bySection.get(sectionId);

  /** The same, without those that have begun and have no closed question yet. */
  const of = (sectionId: string): Lesson[] | undefined =>
    everyOf(sectionId)?.filter(({ progress, questions }) => !progress || questions.length > 0);

  const isUnsaved = (id: string): boolean => unsaved.has(id);

  return { of, everyOf, isUnsaved, load, save, remove };
});
