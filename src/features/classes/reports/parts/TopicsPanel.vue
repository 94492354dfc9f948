<script setup lang="ts">
import BarRow from '@/common/charts/BarRow.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import { shareOf } from '@/domain/classes/reports/scores';
import { outOf, percent } from '../cells';
import { t } from '../locales';
import type { Topic } from '../topics';

defineProps<{ topics: readonly Topic[] }>();
</script>

<template>
  <PanelSection v-if="topics.length > 0" :title="t('topics.title')">
    <ol role="list" data-switch-stop tabindex="-1">
      <li v-for="{ key, name, score, end } in topics" :key>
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
