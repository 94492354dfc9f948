<script setup lang="ts">
import { correctOutOf, formatPercent, formatTopic } from '@/common/charts/scoreWords';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import { SECURE_FROM_PERCENT, type Score } from '@/domain/reports/score';
import { FEWEST_ANSWERS_TO_JUDGE } from '@/domain/reports/summary';
import { Sprout } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';

defineProps<{ topics: readonly [string, Score][] }>();

const THRESHOLDS = { fewest: FEWEST_ANSWERS_TO_JUDGE, percent: SECURE_FROM_PERCENT };

const router = useRouter();

function practise(name: string): void {
  void router.push({ path: '/practice/topic', query: { name } });
}
</script>

<template>
  <PanelSection :title="t('overview.weakest.title')">
    <ol v-if="topics.length > 0" role="list" class="stack tight">
      <li v-for="[topic, score] in topics" :key="topic" class="cluster">
        <p>
          <bdi><MixedText :text="formatTopic(topic)" /></bdi>
          {{ correctOutOf(score) }}
        </p>
        <span class="percent">{{ formatPercent(score) }}</span>
        <UiButton look="flush" :icon="Sprout" @click="practise(topic)">
          {{ t('overview.weakest.practise') }}
          <span class="visually-hidden"><MixedText :text="formatTopic(topic)" /></span>
        </UiButton>
      </li>
    </ol>
    <p v-else class="hint">{{ t('overview.weakest.none', THRESHOLDS) }}</p>
  </PanelSection>
</template>

<style scoped>
li {
  gap: 0 12px;
  padding: 10px 14px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-s);
  background: var(--wrong-tint);
}

p {
  flex: 1 1 8rem;
  font-size: 1rem;
  line-height: 1.3;
}

bdi {
  font-weight: 700;
  display: block;
}

li > button {
  flex-basis: 100%;
  justify-content: start;
  margin-bottom: -8px;
}

.percent {
  color: var(--wrong);
  font: 600 1.5rem var(--font-title);
}
</style>
