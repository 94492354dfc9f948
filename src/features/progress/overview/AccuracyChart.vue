<script setup lang="ts" generic="Key extends string | number">
import BarRow, { type Segment } from '@/common/charts/BarRow.vue';
import LineChart from '@/common/charts/LineChart.vue';
import { formatPercent, outOf } from '@/common/charts/scoreWords';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiTable from '@/common/ui/parts/UiTable.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import { bandOf, percentOf, type Score } from '@/domain/reports/score';
import { ChartColumn, Table2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '../locales';

const { by, scores, labelOf } = defineProps<{
  by: 'topic' | 'difficulty' | 'day' | 'player';
  scores: readonly [Key, Score][];
  labelOf: (key: Key) => string;
}>();

const MOST_DAYS = 21;

const isTable = ref(false);
const title = computed(() => t(`overview.charts.${by}.title`));
const columns = computed(() =>
  ([`${by}.column`, 'correct', 'accuracy'] as const).map((name) => t(`overview.charts.${name}`)),
);

const trend = computed(() => {
  const days = scores.slice(-MOST_DAYS);
  const points = days.map(([day, score]) =>
    t('overview.charts.point', { percent: formatPercent(score), day: labelOf(day) }),
  );
  const ends = days.filter((_, index) => index === 0 || index === days.length - 1);
  const span = { count: days.length, first: points[0], last: points.at(-1) };
  return {
    label: t('overview.charts.trend', span),
    series: [{ name: title.value, values: days.map(([, score]) => percentOf(score)) }],
    ends: ends.map(([day]) => labelOf(day)),
    points,
  };
});

function barOf(score: Score): Segment {
  return { share: percentOf(score) / 100, look: bandOf(score) === 'weak' ? 'weak' : 'plain' };
}
</script>

<template>
  <PanelSection :title>
    <UiTable v-if="isTable" is-caption-hidden :caption="title" :columns>
      <tr v-for="[key, score] in scores" :key>
        <th scope="row">
          <bdi><MixedText :text="labelOf(key)" /></bdi>
        </th>
        <td>{{ outOf(score) }}</td>
        <td>{{ formatPercent(score) }}</td>
      </tr>
    </UiTable>
    <template v-else-if="by === 'day'">
      <LineChart v-bind="trend" is-percent />
      <p v-if="scores.length > MOST_DAYS" class="hint">
        {{ t('overview.charts.latestDays', { days: MOST_DAYS }) }}
      </p>
    </template>
    <ul v-else role="list" class="stack">
      <li v-for="[key, score] in scores" :key>
        <BarRow :name="labelOf(key)" :segments="[barOf(score)]">
          <span class="figures"
            >{{ outOf(score) }} <strong>{{ formatPercent(score) }}</strong></span
          >
        </BarRow>
      </li>
    </ul>
    <UiButton look="quiet" :icon="isTable ? ChartColumn : Table2" @click="isTable = !isTable">
      {{ isTable ? t('overview.charts.showChart') : t('overview.charts.showTable') }}
      <span class="visually-hidden">({{ title }})</span>
    </UiButton>
  </PanelSection>
</template>

<style scoped>
.figures {
  color: var(--muted);
  font-size: 0.875rem;
}

strong {
  margin-left: 4px;
  color: var(--text);
  font: 600 1.125rem var(--font-title);
}

button {
  justify-self: end;
  margin-bottom: calc(-1 * var(--gap-s));
}

/* A figure is never split across lines while there is room to spare. */
@container (min-width: 15rem) {
  td {
    white-space: nowrap;
  }
}
</style>
