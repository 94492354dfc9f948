<script setup lang="ts">
import { useSubScreen } from '@/common/navigation/useSubScreen';
import { keepOffline } from '@/common/storage/offline';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { ChartColumn, Presentation, Printer, Smartphone } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useSetupStore } from '../lesson/setup/setupStore';
import { lessonPath } from '../lesson/useLesson';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';
import SectionForm from './SectionForm.vue';
import SectionList from './SectionList.vue';

const WAYS = [
  { name: 'cards', path: '/classes/cards', icon: Printer, fewestSections: 0 },
  { name: 'compare', path: '/classes/compare', icon: ChartColumn, fewestSections: 2 },
  { name: 'show', path: '/classes/show', icon: Presentation, fewestSections: 0 },
  { name: 'phones', path: '/report', icon: Smartphone, fewestSections: 0 },
] as const;

const router = useRouter();
const sections = useSectionStore();
const isAdding = useSubScreen('new');
/** The first section is saved a moment before its screen opens, and the list must not flash by. */
const isLeaving = ref(false);
const ways = computed(() => WAYS.filter((way) => sections.all.length >= way.fewestSections));

// A deck's own screen asks for a lesson with it. All that is left to choose is the section.
const { deck } = useRoute().query;
const isForLesson = typeof deck === 'string';
if (isForLesson) {
  useSetupStore().deckId = deck;
  const [only, another] = sections.all;
  if (only && !another) void router.replace(lessonPath(only));
}

void keepOffline('classFiles');
</script>

<template>
  <div class="stack">
    <SectionForm
      v-if="isAdding || isLeaving || sections.all.length === 0"
      @saved="isLeaving = true"
    />
    <SectionList v-else :is-for-lesson @add="isAdding = true" />
    <div v-if="!isAdding" class="row">
      <UiButton
        v-for="{ name, path, icon } in ways"
        :key="name"
        look="quiet"
        :icon
        @click="router.push(path)"
      >
        {{ t(`all.${name}`) }}
      </UiButton>
    </div>
  </div>
</template>
