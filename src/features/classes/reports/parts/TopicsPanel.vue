<script setup lang="ts">
import BarRow from '@/common/charts/BarRow.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { shareOf } from '@/domain/classes/reports/scores';
import { computed, ref } from 'vue';
import { outOf, percent } from '../cells';
import { t } from '../locales';
import type { Topic } from '../topics';

const { topics } = defineProps<{ topics: readonly Topic[] }>();

/** How many show from each end of a long ranking. */
const EACH_END = 5;

const isWhole = ref(false);
const isLong = computed(() => topics.length > 2 * EACH_END);
const shown = computed(() =>
  isLong.value && !isWhole.value
    ? [...topics.slice(0, EACH_END), ...topics.slice(-EACH_END)]
    : topics,
);
</script>

<template>
  <PanelSection v-if="topics.length > 0" :title="t('topics.title')">
    <ol role="list" data-switch-stop tabindex="-1">
      <li v-for="{ key, name, score, end } in shown" :key>
        <BarRow
          :name
          :note="end && t(`topics.${end}`)"
          :segments="[{ share: shareOf(score), look: end === 'least' ? 'weak' : 'plain' }]"
        >
          <span class="hint">{{ `${outOf(score)} ` }}</span>
          <b>{{ percent(score).text }}</b>
        </BarRow>
      </li>
    </ol>
    <UiButton v-if="isLong" look="quiet" @click="isWhole = !isWhole">
      {{ isWhole ? t('topics.ends') : t('topics.all', { count: topics.length }) }}
    </UiButton>
  </PanelSection>
</template>

<style scoped>
ol {
  columns: 24rem;
  column-gap: 48px;
  list-style: none;
}

li {
  padding-block: 6px;
  break-inside: avoid;
}
</style>
