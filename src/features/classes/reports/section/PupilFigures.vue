<script setup lang="ts">
import { ownWork, scoreOfPupil } from '@/domain/classes/reports/scores';
import type { Pupil } from '@/domain/classes/section';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../../sectionStore';
import { useDays } from '../days';
import { t } from '../locales';
import NothingToReport from '../parts/NothingToReport.vue';
import PercentChart from '../parts/PercentChart.vue';
import SummaryPanel from '../parts/SummaryPanel.vue';
import TablePanel from '../parts/TablePanel.vue';
import TopicsPanel from '../parts/TopicsPanel.vue';
import { topicsOf } from '../topics';
import { useLessonsOf } from '../useLessonsOf';
import { pupilReport } from './sectionReport';

const { pupil } = defineProps<{ pupil: Pupil }>();

const router = useRouter();
const sections = useSectionStore();
const inDays = useDays();
// A pupil who has moved keeps their ID, and their place in the list that they left.
const all = useLessonsOf(() =>
  sections.all.filter(({ pupils }) => pupils.some(({ id }) => id === pupil.id)),
);
const lessons = computed(() =>
  inDays(all.value).filter(({ pupilIds }) => pupilIds.includes(pupil.id)),
);
const own = computed(() => ownWork(lessons.value));
const topics = computed(() => topicsOf(own.value, pupil.id));
const report = computed(() => pupilReport(pupil, lessons.value, topics.value, sections.all));

function open(lessonId: string): void {
  const sectionId = lessons.value.find(({ id }) => id === lessonId)?.sectionId;
  void router.push(`/classes/${sectionId}/report/${lessonId}`);
}
</script>

<template>
  <template v-if="lessons.length > 0">
    <SummaryPanel :report>
      <PercentChart
        :label="t('overTime.pupilChart')"
        :lessons="own"
        :score-of="(lesson) => scoreOfPupil(lesson, pupil.id)"
      />
    </SummaryPanel>
    <TopicsPanel :topics />
    <TablePanel v-if="report.tables[0]" :table="report.tables[0]" @open="open" />
  </template>
  <NothingToReport v-else-if="all" why="noneThen" />
</template>
