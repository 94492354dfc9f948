<script setup lang="ts">
import { formatPercent } from '@/common/charts/scoreWords';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import { answered, percentOf, type Score } from '@/domain/reports/score';
import { t } from '../locales';

defineProps<{ score: Score }>();
</script>

<template>
  <div class="cluster overall">
    <div class="dial">
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <circle class="track" r="18" />
        <circle
          class="share"
          r="18"
          pathLength="100"
          :stroke-dasharray="`${percentOf(score)} 100`"
        />
      </svg>
      <p>
        <strong>{{ answered(score) > 0 ? formatPercent(score) : '–' }}</strong>
        {{ t('overview.correctShare') }}
      </p>
    </div>
    <ScoreTotals class="totals" :totals="score" />
  </div>
</template>

<style scoped>
.overall {
  justify-content: center;
  gap: var(--gap-m);
  padding-bottom: var(--gap-m);
  border-bottom: 1px solid var(--rule);
}

.dial {
  display: grid;
  flex: 0 1 8rem;
  place-items: center;
}

.dial > * {
  grid-area: 1 / 1;
}

svg {
  width: 100%;
  fill: none;
  rotate: -90deg;
}

.track {
  stroke: var(--border);
  stroke-width: 0.4;
}

.share {
  stroke: var(--brand);
  stroke-width: 3.6;
}

p {
  color: var(--muted);
  font-size: 0.9375rem;
  text-align: center;
}

strong {
  display: block;
  color: var(--text);
  font: 600 2rem / 1.1 var(--font-title);
}

.totals {
  flex: 1 1 8rem;
}

.totals :deep(dd) {
  font-size: 1.75rem;
}

@media (forced-colors: active) {
  svg > circle {
    stroke: CanvasText;
  }
}
</style>
