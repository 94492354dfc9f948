<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { rollOf, type Section } from '@/domain/classes/section';
import { ChartColumn, FileText, Play, Printer, School, Smartphone, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import UnfinishedLessons from '../lesson/UnfinishedLessons.vue';
import { useLessonStore } from '../lessonStore';
import LessonList from './LessonList.vue';
import { t } from './locales';
import SectionActions from './SectionActions.vue';

const PAGES = [
  ['pupils', Users],
  ['report', ChartColumn],
  ['paper', FileText],
  ['phones', Smartphone],
] as const;

const { section } = defineProps<{ section: Section }>();

const router = useRouter();
const store = useLessonStore();
const back = useGoBack({ to: '/classes' });
const lessons = computed(() => store.of(section.id) ?? []);
const open = (page: string): unknown => router.push(`/classes/${section.id}/${page}`);

useScreen(() => ({
  state: 'section',
  key: section.id,
  icon: School,
  title: section.name,
  badges: [t('pupilCount', { count: rollOf(section).length })],
  back,
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <UiButton look="primary" :icon="Play" @click="open('lesson')">
        {{ t('section.start') }}
      </UiButton>
      <div class="pages">
        <UiButton v-for="[page, icon] in PAGES" :key="page" class="small" :icon @click="open(page)">
          {{ t(`section.${page}`) }}
        </UiButton>
      </div>
      <div v-if="lessons.length === 0" class="ruled stack tight centred">
        <p class="hint">{{ t('section.firstTime') }}</p>
        <UiButton look="quiet" :icon="Printer" @click="router.push('/classes/cards')">
          {{ t('all.cards') }}
        </UiButton>
      </div>
    </div>
    <UnfinishedLessons :section />
    <LessonList v-if="lessons.length > 0" :lessons />
    <SectionActions :section />
  </div>
</template>

<style scoped>
.pages {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(min(9rem, 100%), 40%), 1fr));
  gap: 12px;
}

.pages > button {
  padding-inline: var(--gap-s);
}
</style>
