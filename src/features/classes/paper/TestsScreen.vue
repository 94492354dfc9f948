<script setup lang="ts">
import { usePaperTestStore } from '@/common/cards/paperTest/paperTestStore';
import { formatDay } from '@/common/i18n/format';
import { focusHeading } from '@/common/ui/focus';
import IconButton from '@/common/ui/parts/IconButton.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Lesson } from '@/domain/classes/lesson';
import { testCodeOf, type PaperTest } from '@/domain/classes/paper/paperTest';
import { summaryOf } from '@/domain/classes/reports/scores';
import type { Section } from '@/domain/classes/section';
import { groupBy } from '@/domain/groupBy';
import { FileText, Keyboard, Pencil, Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './locales';

const { section, marked } = defineProps<{
  section: Section;
  /** The section's paper lessons. */
  marked: Lesson[];
  /** The address named a test that is not here. */
  isLost: boolean;
}>();
const emit = defineEmits<{ mark: [test: PaperTest]; back: [] }>();

const router = useRouter();
const tests = usePaperTestStore();
const undo = useUndoStore();

const sittings = computed(() => groupBy(marked, ({ testId, id }) => testId ?? id));
/** A test that was removed is still listed where it has been marked. */
const listed = computed((): PaperTest[] => {
  const removed = [...sittings.value].filter(([id]) => !tests.find(id));
  return [...tests.newestFirst, ...removed.map(([id, [lesson]]) => ({ ...lesson, id }))];
});

function labelOf(lesson: Lesson): string {
  const misfits = Object.keys(lesson.misfits ?? {}).length;
  const open = t('list.open', { count: summaryOf(lesson)?.takers ?? 0 });
  return misfits > 0 ? `${open} · ${t('list.misfits', { count: misfits })}` : open;
}

function open(page: string): void {
  void router.push(`/classes/${section.id}/paper/${page}`);
}

function remove(test: PaperTest): void {
  focusHeading();
  tests.remove(test.id);
  undo.offer({ text: t('list.removed', { title: test.title }), undo: () => tests.save(test) });
}

useScreen(() => ({
  state: 'paperTests',
  icon: FileText,
  title: t('list.title'),
  badges: [section.name],
  back: () => emit('back'),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <UiNotice v-if="isLost" :text="t('list.gone')" />
      <p class="hint">{{ t('list.hint') }}</p>
      <PagedList v-slot="{ item: test }" :items="listed" :key-of="({ id }) => id">
        <div class="stack tight" role="group" :aria-labelledby="`test-${test.id}`">
          <div class="heading">
            <div :id="`test-${test.id}`">
              <h2>{{ test.title }}</h2>
              <p class="hint">
                <b>{{ t('code', { code: testCodeOf(test.id) }) }}</b> ·
                {{ t('list.facts', { count: test.questions.length, day: formatDay(test.time) }) }}
              </p>
            </div>
            <IconButton
              v-if="tests.find(test.id)"
              :icon="Trash2"
              :label="t('list.remove', { title: test.title })"
              @click="remove(test)"
            />
          </div>
          <div class="row">
            <UiButton
              v-for="lesson in sittings.get(test.id)"
              :key="lesson.id"
              :icon="Pencil"
              @click="open(lesson.id)"
            >
              {{ labelOf(lesson) }}
            </UiButton>
            <UiButton
              v-if="!sittings.has(test.id)"
              look="solid"
              :icon="Keyboard"
              @click="emit('mark', test)"
            >
              {{ t('list.mark') }}
            </UiButton>
            <UiButton v-else-if="tests.find(test.id)" look="quiet" @click="emit('mark', test)">
              {{ t('list.markAgain') }}
            </UiButton>
          </div>
        </div>
      </PagedList>
    </div>
    <UiButton :icon="Plus" @click="open('new')">{{ t('list.new') }}</UiButton>
  </div>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: start;
}
</style>
