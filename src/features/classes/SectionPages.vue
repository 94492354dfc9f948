<script setup lang="ts">
import { computed } from 'vue';
import { RouterView } from 'vue-router';
import { useLessonStore } from './lessonStore';
import MissingSection from './sections/MissingSection.vue';
import { useSectionStore } from './sectionStore';

// The address's other parts would fall through to the page below, and outlast the address.
defineOptions({ inheritAttrs: false });

const { sectionId } = defineProps<{ sectionId: string }>();

const sections = useSectionStore();
const lessons = useLessonStore();
const section = computed(() => sections.find(sectionId));

void lessons.load(sectionId);
</script>

<template>
  <MissingSection v-if="!section" />
  <RouterView v-else-if="lessons.of(sectionId)" :section />
</template>
