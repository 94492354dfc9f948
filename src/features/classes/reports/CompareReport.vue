<script setup lang="ts">
import { formatDay } from '@/common/i18n/format';
import { useGoBack } from '@/common/navigation/useGoBack';
import SelectField from '@/common/ui/parts/SelectField.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { Lesson } from '@/domain/classes/lesson';
import { testKeyOf, testsAmong } from '@/domain/classes/reports/sameTest';
import { ownWork } from '@/domain/classes/reports/scores';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../sectionStore';
import { compareOnTest, compareSections } from './compare/compareReport';
import { useDays } from './days';
import { t } from './locales';
import DaysField from './parts/DaysField.vue';
import NothingToReport from './parts/NothingToReport.vue';
import SummaryPanel from './parts/SummaryPanel.vue';
import TablePanel from './parts/TablePanel.vue';
import { useLessonsOf } from './useLessonsOf';
import { useQuery } from '@/common/navigation/useQuery';

const router = useRouter();
const sections = useSectionStore();
const all = useLessonsOf(() => sections.all);
const inDays = useDays();
const testId = useQuery('test');
const back = useGoBack({ to: '/classes' });

const lessons = computed(() => inDays(all.value));
const tests = computed(() => testsAmong(ownWork(lessons.value)));
/** By its cards, so that the choice outlasts a change of days that leaves its own lesson out. */
const test = computed(() => {
  const chosen = all.value?.find(({ id }) => id === testId.value);
  return chosen && tests.value.find((each) => testKeyOf(each) === testKeyOf(chosen));
});
const report = computed(() =>
  test.value
    ? compareOnTest(sections.all, lessons.value, test.value)
    : compareSections(sections.all, lessons.value),
);

function labelOf(option?: Lesson): string {
  if (!option) return t('compare.allLessons');
  const { title, time, questions } = option;
  return t('compare.test', { title, day: formatDay(time), count: questions.length });
}

useScreen(() => ({ state: 'compareReport', title: t('compare.title'), look: 'wide', back }));
</script>

<template>
  <p v-if="!all" class="panel hint">{{ t('loading') }}</p>
  <NothingToReport v-else-if="all.length === 0" why="noLessons" />
  <div v-else class="stack">
    <DaysField>
      <SelectField
        class="test"
        :model-value="test"
        :label="t('compare.on')"
        :options="[undefined, ...tests]"
        :label-of
        @update:model-value="testId = $event?.id ?? ''"
      />
    </DaysField>
    <template v-if="lessons.length > 0">
      <SummaryPanel :report />
      <TablePanel
        v-for="table in report.tables"
        :key="table.title"
        :table
        @open="(path) => router.push(path)"
      />
    </template>
    <NothingToReport v-else why="noneThen" />
  </div>
</template>

<style scoped>
.test {
  grid-column: 1 / -1;
}
</style>
