<script setup lang="ts">
import { useWidthInRem } from '@/common/ui/useWidthInRem';
import { scoresAcross, setsOf, type Grid, type Learner, type Scores } from '@/domain/reports/grid';
import { SECURE_FROM_PERCENT, WEAK_BELOW_PERCENT } from '@/domain/reports/score';
import { computed, useTemplateRef } from 'vue';
import { formatColumn, formatCoverage } from '../format';
import { t } from '../locales';
import BandMark from './BandMark.vue';
import ScoreCell from './ScoreCell.vue';

const NAME_REM = 6.5;
const SCORE_REM = 3.2;
/** A column this wide has room for its heading's words to lie flat. */
const FLAT_HEADING_REM = 6;

const { grid } = defineProps<{ grid: Grid }>();
const emit = defineEmits<{ open: [learner: Learner] }>();

const headings = computed(() => [t('grid.allTopics'), ...grid.topics.map(formatColumn)]);
const sets = computed(() => grid.learners.flatMap(({ sources }) => setsOf(sources)));

// How much room the grid needs depends on the number of topics, which CSS cannot know.
const width = useWidthInRem(useTemplateRef('frame'));
const columnRem = computed(() => (width.value - NAME_REM) / headings.value.length);
const isStacked = computed(() => columnRem.value < SCORE_REM);

const BANDS = ['secure', 'developing', 'weak'] as const;
const EDGES = {
  low: WEAK_BELOW_PERCENT,
  middle: SECURE_FROM_PERCENT - 1,
  high: SECURE_FROM_PERCENT,
};

const isLearner = (row: Scores): row is Learner => row !== grid.wholeClass;
</script>

<template>
  <div ref="frame" class="stack tight">
    <p class="coverage">{{ formatCoverage(sets) }}</p>
    <p class="hint">{{ t('grid.hint') }}</p>
    <ul role="list" class="cluster key">
      <li v-for="band in BANDS" :key="band">
        <BandMark :band /> {{ t(`grid.bands.${band}`, EDGES) }}
      </li>
    </ul>
    <!-- The roles are spelled out because Safari drops them from a table whose rows are stacked. -->
    <table
      role="table"
      :aria-label="t('grid.title')"
      :class="{ stacked: isStacked, upright: columnRem < FLAT_HEADING_REM }"
    >
      <thead role="rowgroup" :class="{ 'visually-hidden': isStacked }">
        <tr role="row">
          <th role="columnheader" scope="col">{{ t('grid.learner') }}</th>
          <th v-for="(heading, index) in headings" :key="index" role="columnheader" scope="col">
            <bdi>{{ heading }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody role="rowgroup">
        <tr
          v-for="row in [grid.wholeClass, ...grid.learners]"
          :key="isLearner(row) ? row.key : ''"
          role="row"
        >
          <th v-if="isLearner(row)" role="rowheader" scope="row">
            <button type="button" aria-haspopup="dialog" @click="emit('open', row)">
              <bdi class="name">{{ row.name }}</bdi>
              <span v-if="row.sources.length > 1" class="devices">
                {{ ` ${t('grid.devices', { count: row.sources.length })}` }}
              </span>
            </button>
          </th>
          <th v-else role="rowheader" scope="row" class="whole-class">
            {{ t('grid.wholeClass') }}
          </th>
          <ScoreCell
            v-for="(score, index) in scoresAcross(row, grid.topics)"
            :key="index"
            :score
            :topic="isStacked ? headings[index] : undefined"
          />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.coverage {
  font-size: 1rem;
  font-weight: 600;
}

.key {
  gap: 0 var(--gap-m);
  color: var(--muted);
  font-size: 0.875rem;
}

table {
  width: 100%;
  border-spacing: 2px;
  font-size: 1rem;
  line-height: 1.2;
  table-layout: fixed;
}

thead th {
  padding: 0 0 6px;
  color: var(--muted);
  font-size: 0.8125rem;
  vertical-align: bottom;
}

th:first-child {
  width: 6.5rem;
  padding: 0;
  text-align: start;
}

.upright thead bdi {
  display: inline-block;
  max-height: 8rem;
  text-align: start;
  writing-mode: vertical-rl;
  rotate: 180deg;
}

.whole-class {
  height: var(--target);
  font-family: var(--font-title);
}

button {
  width: 100%;
  min-height: var(--target);
  padding: 2px 4px 2px 0;
  border: 0;
  background: none;
  text-align: start;
  cursor: pointer;
}

.name {
  color: var(--brand);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}

.devices {
  display: block;
  color: var(--muted);
  font-size: 0.8125rem;
  font-weight: 400;
}

.stacked,
.stacked :is(tbody, tbody tr) {
  display: grid;
  gap: 2px;
}

.stacked tbody {
  grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
  align-items: start;
  gap: 12px var(--gap-m);
}

.stacked tbody th {
  display: flex;
  align-items: center;
  width: auto;
  height: auto;
  min-height: var(--target);
  font-size: 1.125rem;
}
</style>
