<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { Section } from '@/domain/classes/section';
import { Smartphone } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import { useDays } from './days';
import { t } from './locales';
import DaysField from './parts/DaysField.vue';
import NothingToReport from './parts/NothingToReport.vue';
import PupilFigures from './section/PupilFigures.vue';
import SectionFigures from './section/SectionFigures.vue';
import { useQuery } from '@/common/navigation/useQuery';

const { section } = defineProps<{ section: Section }>();

const router = useRouter();
const store = useLessonStore();
const inDays = useDays();
const pupilId = useQuery('pupil');
const path = `/classes/${section.id}`;
const toSection = useGoBack({ to: path });
const fromPupil = useGoBack({ to: `${path}/report`, within: path });

const pupil = computed(() => section.pupils.find(({ id }) => id === pupilId.value));
const hasLessons = computed(() => Boolean(store.of(section.id)?.length));
const lessons = computed(() => inDays(store.of(section.id)));

useScreen(() => ({
  state: pupil.value ? 'pupilReport' : 'sectionReport',
  key: pupil.value?.id,
  title: pupil.value?.name ?? t('overTime.title'),
  badges: [section.name],
  look: 'wide',
  back: pupil.value ? fromPupil : toSection,
}));
</script>

<template>
  <div class="stack">
    <DaysField v-if="hasLessons || pupil" />
    <PupilFigures v-if="pupil" :key="pupil.id" :pupil />
    <SectionFigures v-else-if="lessons.length > 0" :section :lessons />
    <NothingToReport v-else :why="hasLessons ? 'noneThen' : 'noLessons'" />
    <UiButton v-if="!pupil" :icon="Smartphone" @click="router.push(`${path}/phones`)">
      {{ t('overTime.phones') }}
    </UiButton>
  </div>
</template>
