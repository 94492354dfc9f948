<script setup lang="ts">
import LineChart from '@/common/charts/LineChart.vue';
import { formatDay } from '@/common/i18n/format';
import type { Lesson } from '@/domain/classes/lesson';
import { percentOf, type Score } from '@/domain/classes/reports/scores';
import { computed } from 'vue';

const { lessons, scoreOf } = defineProps<{
  label: string;
  lessons: readonly Lesson[];
  scoreOf: (lesson: Lesson) => Score | undefined;
}>();

/** More dots than this run together, and hide the line. */
const MOST_DOTS = 40;

const points = computed(() =>
  lessons.flatMap((lesson, index) => {
    const score = scoreOf(lesson);
    if (!score) return [];
    const [day, value] = [formatDay(lesson.time), percentOf(score)];
    return { day, value, text: `${index + 1}. ${lesson.title}, ${day}: ${value}%` };
  }),
);
const ends = computed(() => [
  ...new Set([0, -1].flatMap((end) => points.value.at(end)?.day ?? [])),
]);
</script>

<template>
  <div v-if="points.length > 1">
    <p class="caps">{{ label }}</p>
    <LineChart
      :label
      :ends
      :series="[{ name: label, values: points.map(({ value }) => value) }]"
      :points="points.length > MOST_DOTS ? undefined : points.map(({ text }) => text)"
      is-percent
    />
  </div>
</template>
