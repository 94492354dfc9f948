<script setup lang="ts">
import { formatPercent, outOf } from '@/common/charts/scoreWords';
import { answered, bandOf, type Score } from '@/domain/reports/score';
import { t } from '../locales';
import BandMark from './BandMark.vue';

defineProps<{
  score?: Score;
  /** Given where the cell is a line of its own, far from its column's heading. */
  topic?: string;
}>();
</script>

<template>
  <td v-if="score" role="cell" :class="[bandOf(score), { 'cluster line': topic }]">
    <bdi v-if="topic" class="topic" aria-hidden="true">{{ topic }}</bdi>
    <strong class="cluster"><BandMark :band="bandOf(score)" />{{ formatPercent(score) }}</strong>
    <span class="count" aria-hidden="true">{{ score.correct }}/<wbr />{{ answered(score) }}</span>
    <span class="visually-hidden">, {{ outOf(score) }}</span>
  </td>
  <td v-else role="cell" :class="{ 'visually-hidden': topic }">
    <span class="none" aria-hidden="true" />
    <span class="visually-hidden">{{ t('grid.noAnswers') }}</span>
  </td>
</template>

<style scoped>
td {
  padding: 4px 0;
  border-radius: 8px;
  font-size: 0.875rem;
  line-height: 1.25;
  text-align: center;
}

.secure {
  background: var(--right-tint);
  color: var(--right);
}

.developing {
  background: var(--notice-tint);
}

.weak {
  background: var(--wrong-tint);
  color: var(--wrong);
}

strong {
  justify-content: center;
  gap: 0 2px;
}

.count {
  color: var(--text);
  font-size: 0.8125rem;
}

.none {
  display: block;
  width: 10px;
  margin: auto;
  border-top: 2px solid var(--border);
}

.line {
  align-items: baseline;
  gap: 0 var(--gap-s);
  padding: 6px 10px;
  font-size: 1rem;
}

.topic {
  flex: 1 1 7rem;
  color: var(--text);
  text-align: start;
}

.line .count {
  min-width: 3.2rem;
  text-align: end;
}
</style>
