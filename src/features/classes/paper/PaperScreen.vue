<script setup lang="ts">
import { usePaperTestStore } from '@/common/cards/paperTest/paperTestStore';
import { useGoBack } from '@/common/navigation/useGoBack';
import { createId } from '@/common/storage/createId';
import { lessonOfTest, type PaperTest } from '@/domain/classes/paper/paperTest';
import type { Section } from '@/domain/classes/section';
import { computed, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import MarkScreen from './MarkScreen.vue';
import NewTestScreen from './NewTestScreen.vue';
import TestsScreen from './TestsScreen.vue';

const { section, lessonId } = defineProps<{
  section: Section;
  /** `new` for a test to print. With none, the tests are listed. */
  lessonId?: string;
}>();

const route = useRoute();
const router = useRouter();
const tests = usePaperTestStore();
const lessons = useLessonStore();
const home = `/classes/${section.id}`;
const back = useGoBack({ to: home, within: home });

const marked = computed(() => lessons.of(section.id)?.filter(({ kind }) => kind === 'paper') ?? []);
/** It is saved with its first row, so that a look at a test leaves nothing in the reports. */
const lesson = computed(() => {
  const test = tests.find(String(route.query.test));
  const saved = marked.value.find(({ id }) => id === lessonId);
  return (
    saved ?? (test && lessonId ? lessonOfTest(test, section, lessonId, Date.now()) : undefined)
  );
});

function mark(test: PaperTest): void {
  const to = { path: `${home}/paper/${createId()}`, query: { test: test.id } };
  void router.push({ ...to, replace: lessonId === 'new' });
}

watchEffect(() => {
  const isEmpty = tests.newestFirst.length + marked.value.length === 0;
  if (!lessonId && isEmpty) void router.replace(`${home}/paper/new`);
});
</script>

<template>
  <NewTestScreen v-if="lessonId === 'new'" :section @mark="mark" @back="back" />
  <MarkScreen v-else-if="lesson" :key="lesson.id" :section :lesson @back="back" />
  <TestsScreen v-else :section :marked :is-lost="Boolean(lessonId)" @mark="mark" @back="back" />
</template>
