<script setup lang="ts">
import { formatDayAndTime } from '@/common/i18n/format';
import { focusHeading } from '@/common/ui/focus';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { isUnfinished, type Unfinished } from '@/domain/classes/asking';
import type { Section } from '@/domain/classes/section';
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { useLessonStore } from '../lessonStore';
import { t } from './locales';
import { lessonPath } from './useLesson';

const { section } = defineProps<{ section: Section }>();

const lessons = useLessonStore();
const undo = useUndoStore();
const unfinished = computed(
  () => lessons.everyOf(section.id)?.filter(isUnfinished).reverse() ?? [],
);

function factsOf({ time, progress, questions }: Unfinished): string {
  const when = formatDayAndTime(time);
  return t('unfinished.facts', { when, number: progress.at, closed: questions.length });
}

function end(lesson: Unfinished): void {
  focusHeading();
  if (lesson.questions.length === 0) void lessons.remove(lesson);
  else void lessons.save({ ...lesson, progress: undefined });
  const text = t('unfinished.ended', { title: lesson.title });
  undo.offer({ text, undo: () => lessons.save(lesson) });
}
</script>

<template>
  <PanelSection
    v-if="unfinished.length > 0"
    :title="t('unfinished.title', { count: unfinished.length })"
  >
    <PagedList v-slot="{ item }" :items="unfinished" :page-size="2" :key-of="({ id }) => id">
      <div class="stack tight" role="group" :aria-label="item.title">
        <strong>{{ item.title }}</strong>
        <p class="hint">{{ factsOf(item) }}</p>
        <div class="row">
          <UiButton look="solid" :icon="Play" @click="$router.push(lessonPath(section, item.id))">
            {{ t('unfinished.continue') }}
          </UiButton>
          <UiButton look="quiet" @click="end(item)">{{ t('unfinished.end') }}</UiButton>
        </div>
      </div>
    </PagedList>
  </PanelSection>
</template>
