<script setup lang="ts">
import { formatDayAndTime } from '@/common/i18n/format';
import { focusHeading } from '@/common/ui/focus';
import IconButton from '@/common/ui/parts/IconButton.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Lesson } from '@/domain/classes/lesson';
import { summaryOf } from '@/domain/classes/reports/scores';
import { Archive, Trash2 } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import { t } from './locales';

defineProps<{
  /** Oldest first. */
  lessons: readonly Lesson[];
}>();

const router = useRouter();
const store = useLessonStore();
const undo = useUndoStore();

const named = ({ title, time }: Lesson): Record<string, string> => ({
  title,
  time: formatDayAndTime(time),
});

function sizeOf({ kind, questions, progress }: Lesson): string {
  const size = t(`section.kinds.${kind}`, { count: questions.length });
  return progress ? t('section.unfinished', { size }) : size;
}

function remove(lesson: Lesson): void {
  focusHeading();
  void store.remove(lesson);
  undo.offer({ text: t('section.lessonDeleted', named(lesson)), undo: () => store.save(lesson) });
}
</script>

<template>
  <PanelSection :title="t('section.lessons')">
    <PagedList v-slot="{ item }" :items="[...lessons].reverse()" :key-of="({ id }) => id">
      <div class="cluster lesson">
        <button
          type="button"
          class="open cluster"
          @click="router.push(`/classes/${item.sectionId}/report/${item.id}`)"
        >
          <span class="about">
            <strong>{{ `${item.title} ` }}</strong>
            <span class="hint">{{ `${formatDayAndTime(item.time)} ` }}</span>
            <span class="hint">{{ `${sizeOf(item)} ` }}</span>
          </span>
          <span v-if="summaryOf(item)" class="score">
            <span class="caps">{{ `${t('section.mps')} ` }}</span>
            <b>{{ summaryOf(item)?.mps.toFixed(2) }}</b>
          </span>
        </button>
        <IconButton
          :icon="Trash2"
          :label="t('section.deleteLesson', named(item))"
          @click="remove(item)"
        />
      </div>
    </PagedList>
    <div class="ruled cluster apart">
      <p class="hint">{{ t('section.backupAdvice') }}</p>
      <UiButton look="quiet" :icon="Archive" @click="router.push('/settings?backup')">
        {{ t('section.backup') }}
      </UiButton>
    </div>
  </PanelSection>
</template>

<style scoped>
.lesson {
  justify-content: end;
}

.open {
  flex: 1 1 10rem;
  min-height: var(--target);
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: none;
  text-align: start;
  cursor: pointer;
}

.about {
  display: grid;
  flex: 1 1 8rem;
}

strong {
  color: var(--brand);
  line-height: 1.25;
}

.about .hint {
  font-size: 0.875rem;
}

.score {
  display: grid;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
  text-align: end;
}
</style>
