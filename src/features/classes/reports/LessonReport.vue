<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { Section } from '@/domain/classes/section';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import LessonFigures from './lesson/LessonFigures.vue';
import { factsOf } from './lesson/lessonReport';
import { t } from './locales';
import NothingToReport from './parts/NothingToReport.vue';

const { section, lessonId } = defineProps<{ section: Section; lessonId: string }>();

const lessons = useLessonStore();
const router = useRouter();
const lesson = computed(() => lessons.of(section.id)?.find(({ id }) => id === lessonId));
const toSection = useGoBack({ to: `/classes/${section.id}` });

/** To the report that led here, with its dates; but never into the lesson that has just ended. */
function back(): void {
  const cameFrom = String(router.options.history.state.back);
  if (/^\/classes\/(compare|[^/]+\/report)(\?|$)/.test(cameFrom)) router.back();
  else toSection();
}

useScreen(() => ({
  state: 'lessonReport',
  key: lessonId,
  title: lesson.value?.title ?? t('lessonTitle'),
  badges: lesson.value && factsOf(section, lesson.value),
  look: 'wide',
  back,
}));
</script>

<template>
  <LessonFigures v-if="lesson" :key="lesson.id" :section :lesson />
  <NothingToReport v-else why="gone" />
</template>
