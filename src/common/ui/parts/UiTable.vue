<script setup lang="ts">
import { computed } from 'vue';

const { columns } = defineProps<{
  /** Names the table. */
  caption: string;
  /** For a table that sits right under a heading with the same words. */
  isCaptionHidden?: boolean;
  /** The headings, from the first column on. There are at most four. */
  columns: readonly string[];
}>();
defineSlots<{
  /** The rows, each starting with `<th scope="row">`. */
  default(): unknown;
}>();

/** As CSS strings. */
const headings = computed(() => columns.map((column) => JSON.stringify(column)));
</script>

<template>
  <div class="room">
    <table>
      <caption :class="isCaptionHidden ? 'visually-hidden' : 'caption'">
        {{
          caption
        }}
      </caption>
      <thead>
        <tr>
          <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.room {
  container-type: inline-size;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 1rem;
  font-variant-numeric: tabular-nums;
}

.caption {
  font-weight: 700;
  text-align: start;
}

thead {
  color: var(--muted);
  font-size: 0.875rem;
}

table :deep(:is(th, td)) {
  padding: 8px 8px 8px 0;
  border-bottom: 1px solid var(--rule);
  text-align: start;
  vertical-align: baseline;
}

/* A column is at least as wide as its longest word. Only a row's name, which may be anything, gives way. */
thead,
table :deep(td) {
  overflow-wrap: break-word;
}

/* With no room for columns, each value takes a line, after its heading. */
@container (max-width: 15rem) {
  thead {
    display: none;
  }

  table {
    table-layout: fixed;
  }

  table :deep(:is(th, td)) {
    display: block;
    padding: 0 0 4px;
  }

  table :deep(th) {
    padding-top: var(--gap-s);
  }

  table :deep(:is(th, td):not(:last-child)) {
    border: 0;
  }

  table :deep(td::before) {
    content: var(--heading) ': ';
    color: var(--muted);
  }

  table :deep(td:nth-child(2)) {
    --heading: v-bind('headings[1]');
  }

  table :deep(td:nth-child(3)) {
    --heading: v-bind('headings[2]');
  }

  table :deep(td:nth-child(4)) {
    --heading: v-bind('headings[3]');
  }
}
</style>
