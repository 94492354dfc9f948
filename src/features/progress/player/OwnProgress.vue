<script setup lang="ts">
import { topicKey } from '@/common/cards/describeCard';
import { formatTopic } from '@/common/charts/scoreWords';
import { formatDay } from '@/common/i18n/format';
import type { AnswerRecord } from '@/common/results/answerRecord';
import ResultCounts from '@/common/results/ResultCounts.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import { countResults } from '@/domain/cards/attempt';
import { startOf } from '@/domain/days';
import { answersBy, NOBODY } from '@/domain/reports/answers';
import { summarise } from '@/domain/reports/summary';
import { computed } from 'vue';
import { t } from '../locales';
import AccuracyChart from '../overview/AccuracyChart.vue';
import WeakestTopics from '../overview/WeakestTopics.vue';

const { name = NOBODY, answers } = defineProps<{
  name?: string;
  answers: readonly AnswerRecord[];
}>();
defineSlots<{
  /** What can be done with the results. */
  default?(): unknown;
}>();

const own = computed(() => answersBy(answers, name));
const summary = computed(() => summarise(own.value, topicKey));
const dayName = (day: string): string => formatDay(startOf(day));
</script>

<template>
  <PanelSection :title="name ? t('who.answersOf', { name }) : t('who.unnamedAnswers')">
    <ResultCounts v-if="own.length > 0" :counts="countResults(own)" />
    <p v-else class="hint">{{ t('who.noAnswers') }}</p>
    <slot />
  </PanelSection>
  <template v-if="own.length > 0">
    <WeakestTopics v-if="summary.weakestTopics.length > 0" :topics="summary.weakestTopics" />
    <AccuracyChart by="topic" :scores="summary.byTopic" :label-of="formatTopic" />
    <AccuracyChart by="day" :scores="summary.byDay" :label-of="dayName" />
  </template>
</template>
