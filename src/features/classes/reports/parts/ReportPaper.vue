<script setup lang="ts">
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import { blocksOf, textOf, widthOf, type Block, type Report } from '../report';
import TableBlock from './TableBlock.vue';

defineProps<{ report: Report }>();

/** What is left of A4, the narrowest paper in use, in rem of 8.5 pt. */
const ROOM = 62;

/** The last few columns of a table are not stretched across the page. */
function sizeOf(block: Block, index: number): { width?: string } {
  return index > 0 ? { width: `${(100 * widthOf(block)) / ROOM}%` } : {};
}
</script>

<template>
  <PrintOnly margin="12mm">
    <article class="report-paper">
      <h1>{{ report.title }}</h1>
      <p>{{ report.facts.join(' · ') }}</p>
      <dl>
        <div v-for="{ label, cell, note } in report.figures" :key="label">
          <dt>{{ label }}</dt>
          <dd>
            <b>{{ textOf(cell) }}</b> {{ note }}
          </dd>
        </div>
      </dl>
      <p v-for="note in report.notes" :key="note">{{ note }}</p>
      <slot />
      <template v-for="table in report.tables" :key="table.title">
        <section v-for="(block, index) in blocksOf(table, ROOM)" :key="index">
          <h2>
            {{ table.title }} <small>{{ [report.title, ...report.facts].join(' · ') }}</small>
          </h2>
          <p v-if="table.hint && index === 0">{{ table.hint }}</p>
          <TableBlock
            :table
            :block
            :class="{ continued: index > 0 }"
            :style="sizeOf(block, index)"
          />
        </section>
      </template>
    </article>
  </PrintOnly>
</template>

<style>
/* Black on white at one size, whatever the theme and the text size on screen. */
@media print {
  :root:has(.report-paper) {
    color-scheme: light !important;
    font-size: 8.5pt !important;
  }
}

.report-paper {
  --text: #000000;
  --muted: #000000;
  --brand: #000000;
  --right: #000000;
  --wrong: #000000;
  --right-tint: transparent;
  --rule: #888888;
  --border: #888888;
  color: var(--text);
  font-size: 1rem;
  line-height: 1.3;
  letter-spacing: normal;
  word-spacing: normal;
}

.report-paper dl {
  display: flex;
  gap: 2rem;
  margin-block: 0.5rem;
}

.report-paper b {
  font-size: 1.4rem;
}

.report-paper > section {
  margin-top: 1rem;
}

.report-paper :is(h2, h2 + p) {
  margin-bottom: 0.25rem;
  break-after: avoid;
}

.report-paper table.continued tbody small {
  display: none;
}

.report-paper h2 small {
  font: 0.875rem var(--font-text);
}
</style>
