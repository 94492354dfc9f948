<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { computed } from 'vue';
import { textOf, widthOf, type Block, type Cell, type Table } from '../report';

const { table, block } = defineProps<{
  table: Table;
  block: Block;
  /** Makes a button of the name of each row that has an ID. */
  onOpen?: (id: string) => void;
}>();

const columns = computed(() => block.map(({ at, width }) => ({ ...table.columns[at], width })));
const positions = computed(() => block.slice(1).map(({ at }) => at));

const classOf = (at: number, cell?: Cell): unknown[] => [
  cell?.look,
  table.columns[at]?.isText && 'text',
];
</script>

<template>
  <table :aria-label="table.title">
    <thead>
      <tr>
        <th
          v-for="({ label, short, width, isText }, index) in columns"
          :key="index"
          scope="col"
          :class="{ text: isText }"
          :style="{ width: `${(100 * width) / widthOf(block)}%` }"
          :title="short && label"
        >
          {{ short ?? label }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ cells, note, id, isHeading }, index) in table.rows"
        :key="id ?? index"
        :class="{ heading: isHeading }"
      >
        <th scope="row" class="text" :colspan="isHeading ? block.length : undefined">
          <button v-if="id && onOpen" type="button" @click="onOpen(id)">
            <bdi>{{ textOf(cells[0]) }}</bdi> <small v-if="note">{{ note }}</small>
          </button>
          <template v-else>
            <MathText v-if="cells[0]?.isMath" :text="textOf(cells[0])" />
            <bdi v-else>{{ textOf(cells[0]) }}</bdi>
            <small v-if="note">{{ ` ${note}` }}</small>
          </template>
        </th>
        <td v-for="at in isHeading ? [] : positions" :key="at" :class="classOf(at, cells[at])">
          {{ textOf(cells[at]) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 1rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
  table-layout: fixed;
}

th,
td {
  padding: 6px 2px;
  border-bottom: 1px solid var(--rule);
  text-align: center;
}

thead th {
  color: var(--muted);
  font-size: 0.875rem;
  vertical-align: bottom;
  white-space: pre-line;
}

.text {
  text-align: start;
}

tbody th {
  font-weight: 600;
}

tr:not(.heading) .math-text {
  font-weight: 400;
}

.heading th {
  padding-top: var(--gap-m);
  border-bottom-color: var(--border);
  font-weight: 800;
}

th:has(button) {
  padding-block: 0;
}

button {
  width: 100%;
  min-height: 44px;
  padding: 4px 0;
  border: 0;
  background: none;
  color: var(--brand);
  text-align: start;
  cursor: pointer;
}

button > bdi {
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}

small {
  display: block;
  color: var(--muted);
  font-size: 0.875rem;
  font-weight: 400;
}

.right {
  background: var(--right-tint);
  color: var(--right);
  font-weight: 700;
}

.wrong {
  color: var(--wrong);
}

@media print {
  table {
    line-height: 1.05;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td,
  .heading th {
    padding: 1px 0;
    border: 1px solid var(--rule);
  }

  tr > .text,
  .heading th {
    padding-inline: 3px;
  }

  td {
    overflow-wrap: normal;
  }

  .heading {
    break-after: avoid;
  }

  tbody th {
    font-weight: 400;
  }

  small {
    display: inline;
    font-style: italic;
  }
}
</style>
