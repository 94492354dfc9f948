<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Lesson } from '@/domain/classes/lesson';
import { testCodeOf } from '@/domain/classes/paper/paperTest';
import { readRow, rowOf, withRow } from '@/domain/classes/paper/rows';
import type { Section } from '@/domain/classes/section';
import { ChartColumn, Keyboard } from '@lucide/vue';
import { computed, onScopeDispose, reactive, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import { t } from './locales';
import PupilRow from './PupilRow.vue';

const { section, lesson } = defineProps<{ section: Section; lesson: Lesson }>();
const emit = defineEmits<{ back: [] }>();

type Rows = [pupilId: string, text: string][];

const router = useRouter();
const lessons = useLessonStore();
const undo = useUndoStore();
const announcer = useAnnouncerStore();
const form = useTemplateRef('form');
/** Rows as she typed them, with their spaces, which the lesson does not keep. */
const typed = reactive(new Map<string, string>());
const refusal = ref<{ pupilId: string; text: string }>();
const isConfirming = ref(false);
const hasNothing = ref(false);
let withdrawUndo: (() => void) | undefined;

const pupils = computed(() =>
  section.pupils.filter(({ id, hasLeft }) => !hasLeft || lesson.pupilIds.includes(id)),
);
const textOf = (pupilId: string): string => typed.get(pupilId) ?? rowOf(lesson, pupilId);
const markedCount = computed(
  () =>
    pupils.value.filter(({ id }) => readRow(textOf(id), lesson.questions).kind === 'marked').length,
);
const misfits = computed(() => pupils.value.filter(({ id }) => lesson.misfits?.[id]));
const signed = computed(() =>
  lesson.questions.filter(({ choices }) => choices.length === 0).map(({ number }) => `${number}`),
);

function write(rows: Rows): void {
  withdrawUndo?.();
  refusal.value = undefined;
  hasNothing.value = false;
  for (const [pupilId, text] of rows) typed.set(pupilId, text);
  void lessons.save(rows.reduce((changed, row) => withRow(changed, ...row), lesson));
}

/** A column fills the rows from this one down. */
function paste(event: ClipboardEvent, from: number): void {
  const copied = event.clipboardData?.getData('text/plain') ?? '';
  // A spreadsheet ends the last row too.
  const lines = copied.replace(/\r?\n$/, '').split(/\r\n?|\n/);
  const below = pupils.value.slice(from);
  const [first] = below;
  if (lines.length < 2 || !first) return;
  event.preventDefault();

  if (lines.slice(below.length).some((line) => line.trim())) {
    const counts = { rows: lines.length, room: below.length, name: first.name };
    refusal.value = { pupilId: first.id, text: t('mark.tooManyRows', counts) };
    return;
  }
  const filled = below.slice(0, lines.length);
  const before: Rows = filled.map(({ id }) => [id, textOf(id)]);
  write(filled.map(({ id }, at) => [id, lines[at] ?? '']));
  withdrawUndo = undo.offer({
    text: t('mark.pasted', { count: filled.length, first: first.name, last: filled.at(-1)?.name }),
    undo: () => write(before),
  });
}

/** After the last row comes the button. */
function focusRow(index: number): void {
  form.value?.querySelectorAll<HTMLElement>('input, button')[index]?.focus();
}

function openReport(): void {
  void router.push(`/classes/${section.id}/report/${lesson.id}`);
}

function finish(): void {
  hasNothing.value = markedCount.value === 0;
  if (hasNothing.value) announcer.announce(t('mark.nothing'));
  else if (misfits.value.length > 0) isConfirming.value = true;
  else openReport();
}

// Its undo would write this screen's old copy of the lesson over any later change.
onScopeDispose(() => withdrawUndo?.());

useScreen(() => ({
  state: 'paperMarking',
  icon: Keyboard,
  title: lesson.title,
  badges: [section.name, t('code', { code: testCodeOf(lesson.testId ?? lesson.id) })],
  summary: t('mark.how'),
  back: () => emit('back'),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack tight small">
      <p>{{ t('mark.how') }} {{ t('mark.absent') }}</p>
      <p><kbd>.</kbd> {{ t('mark.blank') }}</p>
      <p v-if="signed.length > 0">
        <kbd>+</kbd> <kbd>−</kbd>
        {{ t('mark.signs', { list: formatList(signed), count: signed.length }) }}
      </p>
    </div>
    <FoldedPanel :title="t('mark.key')">
      <ul class="key small">
        <li v-for="{ number, key } in lesson.questions" :key="number">
          {{ number }}. <b>{{ key || '+ −' }}</b>
        </li>
      </ul>
    </FoldedPanel>
    <UiNotice v-if="lessons.isUnsaved(lesson.id)" :text="t('mark.unsaved')" />

    <div ref="form" class="stack">
      <ul class="panel stack">
        <PupilRow
          v-for="({ id, name }, index) in pupils"
          :key="id"
          :model-value="textOf(id)"
          :name
          :questions="lesson.questions"
          :refusal="refusal?.pupilId === id ? refusal.text : undefined"
          @update:model-value="write([[id, $event]])"
          @paste="paste($event, index)"
          @step="focusRow(index + $event)"
        />
      </ul>
      <UiButton look="primary" :icon="ChartColumn" @click="finish">{{ t('mark.report') }}</UiButton>
    </div>
    <FieldError v-if="hasNothing">{{ t('mark.nothing') }}</FieldError>
    <p class="hint centred">
      {{ t('mark.progress', { marked: markedCount, total: pupils.length }) }}
    </p>

    <ConfirmDialog
      v-if="isConfirming"
      :title="t('mark.misfitsTitle', { count: misfits.length })"
      :description="t('mark.misfitsText', { names: misfits.map(({ name }) => name).join('; ') })"
      :confirm-label="t('mark.reportAnyway')"
      @confirm="openReport"
      @close="isConfirming = false"
    />
  </div>
</template>

<style scoped>
kbd {
  display: inline-block;
  min-width: 1.6em;
  border: 1px solid var(--border);
  border-radius: 6px;
  font: inherit;
  font-weight: 700;
  text-align: center;
}

.key {
  columns: 5em;
}
</style>
