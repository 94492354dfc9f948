<script setup lang="ts">
import BarRow, { type Segment } from '@/common/charts/BarRow.vue';
import FigureTiles from '@/common/charts/FigureTiles.vue';
import LineChart from '@/common/charts/LineChart.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import {
  MEASURES,
  meetingsIn,
  rivalriesOf,
  type Career,
  type Rivalry,
} from '@/domain/kachuful/statistics';
import { computed } from 'vue';
import { beforeFigure, formatFigure, formatMeasure } from '../format';
import { t } from '../locales';

const { career, careers } = defineProps<{ career: Career; careers: readonly Career[] }>();

const GAMES_IN_CHART = 20;
const OUTCOMES = ['won', 'tied', 'lost'] as const;

const tiles = computed(() => {
  const wins = t('statistics.wins', { wins: career.wins, count: career.appearances.length });
  return MEASURES.map((measure) => ({
    label: t(`statistics.measures.${measure}`),
    figure: formatMeasure(measure, career[measure]),
    note: measure === 'winRate' ? wins : undefined,
  }));
});
const scores = computed(() => {
  const latest = career.appearances.slice(0, GAMES_IN_CHART);
  return latest.map(({ result }) => result.total).reverse();
});

function recordOf(rivalry: Rivalry): string {
  return OUTCOMES.filter((outcome) => outcome !== 'tied' || rivalry.tied > 0)
    .map((outcome) => t(`statistics.rivals.${outcome}`, { count: rivalry[outcome] }))
    .join(' · ');
}

function segmentsOf(rivalry: Rivalry): Segment[] {
  return OUTCOMES.map((look) => ({ look, share: rivalry[look] / meetingsIn(rivalry) }));
}
</script>

<template>
  <div class="panel"><FigureTiles :tiles /></div>
  <div class="stack" :class="{ columns: scores.length > 1 }">
    <PanelSection v-if="scores.length > 1" :title="t('statistics.form.title')">
      <LineChart
        :label="t('statistics.form.label', { scores: scores.map(formatFigure).join(', ') })"
        :series="[{ name: career.name, values: scores }]"
        :ends="[t('statistics.form.ends.oldest'), t('statistics.form.ends.latest')]"
      />
    </PanelSection>
    <PanelSection :title="t('statistics.rivals.title')" data-switch-stop tabindex="-1">
      <p class="hint">{{ t('statistics.rivals.hint', { name: career.name }) }}</p>
      <PagedList v-slot="{ item }" :items="rivalriesOf(career, careers)" :page-size="20">
        <BarRow :name="beforeFigure(item.rival.name)" :segments="segmentsOf(item)">
          <strong>{{ recordOf(item) }}</strong>
        </BarRow>
      </PagedList>
    </PanelSection>
  </div>
</template>
