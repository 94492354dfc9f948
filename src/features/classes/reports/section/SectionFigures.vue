<script setup lang="ts">
import type { Lesson } from '@/domain/classes/lesson';
import { ownWork, totalOfLessons } from '@/domain/classes/reports/scores';
import type { Section } from '@/domain/classes/section';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { t } from '../locales';
import PercentChart from '../parts/PercentChart.vue';
import SummaryPanel from '../parts/SummaryPanel.vue';
import TablePanel from '../parts/TablePanel.vue';
import TopicsPanel from '../parts/TopicsPanel.vue';
import { topicsOf } from '../topics';
import { sectionReport } from './sectionReport';

const { section, lessons } = defineProps<{ section: Section; lessons: readonly Lesson[] }>();

const route = useRoute();
const router = useRouter();
const own = computed(() => ownWork(lessons));
const topics = computed(() => topicsOf(own.value));
const report = computed(() => sectionReport(section, lessons, topics.value));
</script>

<template>
  <SummaryPanel :report>
    <PercentChart
      :label="t('overTime.chart')"
      :lessons="own"
      :score-of="(lesson) => totalOfLessons([lesson])"
    />
  </SummaryPanel>
  <TopicsPanel :topics />
  <TablePanel
    v-if="report.tables[0]"
    :table="report.tables[0]"
    @open="(pupil) => router.push({ query: { ...route.query, pupil } })"
  />
  <TablePanel
    v-if="report.tables[1]"
    :table="report.tables[1]"
    @open="(id) => router.push(`/classes/${section.id}/report/${id}`)"
  />
</template>
