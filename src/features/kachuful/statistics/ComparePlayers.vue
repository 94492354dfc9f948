<script setup lang="ts">
import BarRow from '@/common/charts/BarRow.vue';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import { MEASURES, type Career, type Measure } from '@/domain/kachuful/statistics';
import { ChevronRight } from '@lucide/vue';
import { computed, ref } from 'vue';
import { beforeFigure, formatMeasure } from '../format';
import { t } from '../locales';

const { careers } = defineProps<{ careers: readonly Career[] }>();

const measure = ref<Measure>('winRate');
const sorted = computed(() => [...careers].sort((a, b) => b[measure.value] - a[measure.value]));
/** A full bar is 100% for a share, and the best player's figure for a score. */
const full = computed(() => Math.max(1, sorted.value[0]?.[measure.value] ?? 0));
</script>

<template>
  <PanelSection :title="t('statistics.compare')">
    <ChoiceGroup
      v-model="measure"
      :legend="t('statistics.measure')"
      :options="MEASURES"
      :label-of="(option) => t(`statistics.measures.${option}`)"
    />
    <p class="hint">{{ t('statistics.choose') }}</p>
    <PagedList v-slot="{ item }" :items="sorted" :key-of="({ key }) => key" :page-size="20">
      <button
        type="button"
        class="cluster player"
        @click="$router.push({ query: { player: item.key } })"
      >
        <BarRow
          :name="beforeFigure(item.name)"
          :note="t('games', { count: item.appearances.length })"
          :segments="[{ share: Math.max(0, item[measure]) / full, look: 'plain' }]"
        >
          <strong>{{ formatMeasure(measure, item[measure]) }}</strong>
        </BarRow>
        <ChevronRight aria-hidden="true" />
      </button>
    </PagedList>
  </PanelSection>
</template>

<style scoped>
.player {
  width: 100%;
  min-height: var(--target);
  border-radius: 8px;
  padding: 0;
  border: 0;
  background: none;
  text-align: start;
  cursor: pointer;
}
</style>
