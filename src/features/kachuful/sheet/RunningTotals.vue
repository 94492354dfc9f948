<script setup lang="ts">
import type { Series } from '@/common/charts/chartScale';
import LineChart from '@/common/charts/LineChart.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import { hasPlayed, type Standing } from '@/domain/kachuful/standings';
import { computed, ref } from 'vue';
import { t } from '../locales';

const { standings } = defineProps<{ standings: readonly Standing[] }>();

/** More lines than this get tangled, so one can be picked out. */
const FEW_LINES = 4;

const picked = ref('');
/** In the sheet's order, so that a player keeps one line from round to round. */
const series = computed(() =>
  standings
    .filter(hasPlayed)
    .sort((a, b) => a.player - b.player)
    .map(seriesOf),
);

function seriesOf({ name, lines, joinedAfter, startingScore }: Standing): Series {
  const values = [undefined, ...lines.map(({ total }) => total)];
  values[joinedAfter] = startingScore;
  return { name, values };
}
</script>

<template>
  <PanelSection :title="t('sheet.chart.title')">
    <LineChart
      :label="t('sheet.chart.label')"
      :series
      :picked
      :ends="[t('sheet.chart.start'), t('round', { round: standings[0]?.lines.length })]"
    />
    <SelectField
      v-if="series.length > FEW_LINES"
      v-model="picked"
      :label="t('sheet.chart.pick')"
      :options="['', ...series.map(({ name }) => name)]"
      :label-of="(name) => name || t('sheet.chart.everyone')"
    />
  </PanelSection>
</template>
