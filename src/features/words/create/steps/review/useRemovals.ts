import type { Row } from '@/domain/words/authoring/rows';
import { computed, ref, type ComputedRef } from 'vue';
import { useDraftStore } from '../../draftStore';

/** A row of the draft, or the place of one that was removed. */
export interface Line {
  row: Row;
  /** How many of the draft's rows are above it. */
  index: number;
  isRemoved?: boolean;
}

interface Removals {
  lines: ComputedRef<Line[]>;
  /** The ID of the last row to be removed, of those that still are. */
  latestId: ComputedRef<string | undefined>;
  remove(line: Line): void;
  putBack(line: Line): void;
}

/** Keeps each removed row's place in the list, for as long as the review is open. */
export function useRemovals(): Removals {
  const draft = useDraftStore();
  /** From the top down. */
  const removed = ref<Line[]>([]);
  const turns = ref<string[]>([]);

  const lines = computed(() => {
    const kept = draft.current.rows.map((row, index) => ({ row, index }));
    return [...removed.value, ...kept].sort((a, b) => a.index - b.index);
  });

  const moved =
    (by: number) =>
    (line: Line): Line => ({ ...line, index: line.index + by });

  function remove({ row, index }: Line): void {
    const above = removed.value.filter((line) => line.index <= index);
    const below = removed.value.slice(above.length).map(moved(-1));
    removed.value = [...above, { row, index, isRemoved: true }, ...below];
    turns.value.push(row.id);
    draft.removeRow(row.id);
  }

  function putBack({ row, index }: Line): void {
    const at = removed.value.findIndex((line) => line.row.id === row.id);
    removed.value = [...removed.value.slice(0, at), ...removed.value.slice(at + 1).map(moved(1))];
    turns.value = turns.value.filter((id) => id !== row.id);
    draft.addRows([row], index);
  }

  return { lines, latestId: computed(() => turns.value.at(-1)), remove, putBack };
}
