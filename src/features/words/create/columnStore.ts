import type { Row } from '@/domain/words/authoring/rows';
import type { ReadList } from '@/domain/words/lists/readWordList';
import { LANGUAGES, type Language } from '@/domain/words/map';
import { LONGEST_TEXT } from '@/domain/words/publishedMap';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { useDraftStore } from './draftStore';

const SIDES = { en: 'english', ko: 'korean' } as const;

/** The columns that could give one side of a list's rows. Each has a cell for every row. */
interface ColumnChoice {
  language: Language;
  rowIds: string[];
  columns: string[][];
  chosen: number;
}

const clip = (text: string): string => text.slice(0, LONGEST_TEXT);

/** Adds a list to the draft, and keeps its other columns in case the teacher meant one of those. */
export const useColumnStore = defineStore('listColumns', () => {
  const draft = useDraftStore();
  const latest = ref<ColumnChoice[]>([]);

  const choices = computed(() =>
    latest.value.filter(({ rowIds }) => draft.current.rows.some(({ id }) => rowIds.includes(id))),
  );

  function addList({ pairs, otherColumns }: ReadList): void {
    draft.addRows(pairs.map(({ en, ko }) => ({ english: clip(en), korean: clip(ko) })));
    const rowIds = draft.current.rows.slice(-pairs.length).map(({ id }) => id);
    latest.value = LANGUAGES.map((language) => {
      const columns = [pairs.map((pair) => pair[language]), ...(otherColumns?.[language] ?? [])];
      return { language, rowIds, columns: columns.map((cells) => cells.map(clip)), chosen: 0 };
    }).filter(({ columns }) => columns.length > 1);
  }

  /** A side that the teacher has retyped stays as it is. */
  function choose(choice: ColumnChoice, column: number): void {
    const { language, rowIds, columns } = choice;
    const side = SIDES[language];
    function refill(row: Row): Row {
      const cells = columns.map((cells) => cells[rowIds.indexOf(row.id)]);
      return cells.includes(row[side]) ? { ...row, [side]: cells[column], review: 'draft' } : row;
    }
    draft.setRows(draft.current.rows.map(refill));
    choice.chosen = column;
  }

  return { choices, addList, choose };
});
