import { createId } from '@/common/storage/createId';
import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { timeSchema } from '@/domain/days';
import { nameKey } from '@/domain/names';
import { faultOf, mixOf } from '@/domain/words/authoring/mix';
import {
  isFlagged,
  rowSchema,
  toNewRow,
  withIssues,
  wordsOf,
  type NewRow,
  type Row,
} from '@/domain/words/authoring/rows';
import { SCENERIES } from '@/domain/words/map';
import { mixSchema, type PublishedMap } from '@/domain/words/publishedMap';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, ref } from 'vue';
import { accessSchema, useKeptMapStore, type Access, type KeptMap } from '../maps/keptMapStore';
import { t } from './locales';

const draftSchema = v.object({
  /** The published map that it began as. */
  mapId: v.optional(v.string()),
  world: v.string(),
  name: v.string(),
  scenery: v.picklist(SCENERIES),
  rows: v.array(rowSchema),
  /** Absent until the teacher changes the suggested one. */
  mix: v.optional(mixSchema),
  access: accessSchema,
});

const editSchema = v.object({
  ...draftSchema.entries,
  /** The `publishedAt` of the version that it began as. */
  basedOn: v.optional(timeSchema),
});

export type Draft = v.InferOutput<typeof editSchema>;

/** The new map. */
export const draftFormat: Format<Draft> = {
  name: 'words-draft',
  version: 1,
  scope: 'device',
  schema: draftSchema,
};

/** Unpublished changes to a map, by its ID. Stored apart, so an edit never overwrites the new map. */
export const editFormat: Format<Draft> = {
  name: 'words-edit',
  version: 1,
  scope: 'device',
  schema: editSchema,
};

const rowOf = (fields: NewRow): Row => ({ review: 'draft', issues: [], id: createId(), ...fields });

/** A published map as a draft. Its rows count as confirmed, since they were reviewed before. */
function editOf({ id, publishedAt, words, ...rest }: PublishedMap, access: Access): Draft {
  const rows = withIssues(words.map((pair) => rowOf({ ...toNewRow(pair), review: 'confirmed' })));
  return { ...rest, mapId: id, basedOn: publishedAt, rows, access };
}

/** The new map and the edits of published ones, of which one is open. Each change is stored. */
export const useDraftStore = defineStore('mapDraft', () => {
  const stored = useStoredValue(draftFormat);
  const edits = useStoredRecords(editFormat);
  const keptMaps = useKeptMapStore();
  /** The map whose edit is open in this tab. */
  const editedId = ref<string>();

  const ownMaps = computed(() => keptMaps.all.filter(({ access }) => access !== undefined));

  /** The next map follows on from the last: the same world and class, and the next number. */
  const fresh = computed<Draft>(() => {
    const [last] = [...ownMaps.value].sort((a, b) => b.map.publishedAt - a.map.publishedAt);
    const world = last?.map.world ?? t('setUp.firstWorld');
    const inWorld = ownMaps.value.filter(({ map }) => nameKey(map.world) === nameKey(world));
    const numberedMap = (number: number): string => t('setUp.numberedMap', { number });
    let number = inWorld.length + 1;
    while (keptMaps.hasName({ world, name: numberedMap(number) })) number += 1;
    return {
      world,
      name: numberedMap(number),
      scenery: SCENERIES[inWorld.length % SCENERIES.length] ?? 'meadow',
      rows: [],
      access: last?.access ?? { isPrivate: false, learners: [] },
    };
  });

  const current = computed(() => find(editedId.value));

  function ownMap(id?: string): KeptMap | undefined {
    return ownMaps.value.find(({ map }) => map.id === id);
  }

  /** Here and below, an ID means the edit of that map, and none means the new map. */
  function storedAs(id?: string): Draft | undefined {
    return id ? edits.byId.get(id) : stored.current.value;
  }

  function find(id?: string): Draft {
    const kept = id ? keptMaps.find(id) : undefined;
    return storedAs(id) ?? (kept?.access ? editOf(kept.map, kept.access) : fresh.value);
  }

  function save(id: string | undefined, draft: Draft): void {
    if (id) edits.save(id, draft);
    else stored.save(draft);
  }

  function clear(id?: string): void {
    if (id) edits.remove(id);
    else stored.clear();
  }

  function change(changes: Partial<Draft>): void {
    save(editedId.value, { ...current.value, ...changes });
  }

  function setRows(rows: readonly Row[]): void {
    change({ rows: withIssues(rows) });
  }

  function addRows(rows: NewRow[], position = current.value.rows.length): void {
    const before = current.value.rows;
    setRows([...before.slice(0, position), ...rows.map(rowOf), ...before.slice(position)]);
  }

  function changeRow(id: string, changes: Partial<Row>): void {
    setRows(current.value.rows.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  }

  /** Says whether a learner may open the map, if it is private. */
  function grant(learnerId: string, isGranted: boolean): void {
    const { access } = current.value;
    const others = access.learners.filter((id) => id !== learnerId);
    change({ access: { ...access, learners: isGranted ? [...others, learnerId] : others } });
  }

  return {
    editedId,
    current,
    /** The published map that the open draft could replace. */
    original: computed(() => ownMap(current.value.mapId)),
    fresh,
    ownMaps,
    words: computed(() => wordsOf(current.value.rows)),
    mix: computed(() => mixOf(current.value)),
    flagged: computed(() => current.value.rows.filter(isFlagged).length),
    fault: computed(() => faultOf(current.value)),
    change,
    setRows,
    addRows,
    changeRow,
    removeRow: (id: string) => setRows(current.value.rows.filter((row) => row.id !== id)),
    grant,
    find,
    storedAs,
    isGone: (id?: string) => id !== undefined && !ownMap(id),
    save,
    clear,
    open: (id?: string) => (editedId.value = id),
  };
});
