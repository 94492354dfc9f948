<script setup lang="ts">
import CopyButton from '@/common/sharing/CopyButton.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Lesson, Question } from '@/domain/classes/lesson';
import { changedScores, withMarks, withQuestion } from '@/domain/classes/reports/corrections';
import { analyseItems } from '@/domain/classes/reports/items';
import { scoreOfPupil } from '@/domain/classes/reports/scores';
import type { Pupil, Section } from '@/domain/classes/section';
import { groupBy } from '@/domain/groupBy';
import { Pencil } from '@lucide/vue';
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import { useLessonStore } from '../../lessonStore';
import { noteOnScore, outOf, pupilsOf } from '../cells';
import { t } from '../locales';
import SummaryPanel from '../parts/SummaryPanel.vue';
import TablePanel from '../parts/TablePanel.vue';
import TopicsPanel from '../parts/TopicsPanel.vue';
import { topicsOf } from '../topics';
import ItemCard from './ItemCard.vue';
import KeyDialog from './KeyDialog.vue';
import { lessonReport } from './lessonReport';
import MarksDialog from './MarksDialog.vue';
import RenameDialog from './RenameDialog.vue';

const { section, lesson } = defineProps<{ section: Section; lesson: Lesson }>();

const lessons = useLessonStore();
const undo = useUndoStore();
const items = computed(() => analyseItems(lesson));
const topics = computed(() => topicsOf([lesson]));
const report = computed(() => lessonReport(section, lesson, items.value, topics.value));
const pupils = computed(() => pupilsOf(section, [lesson]));
const editing = shallowRef<{ question?: Question; pupil?: Pupil; isTitle?: boolean }>({});
let offer: { changedAt?: number; withdraw: () => void } | undefined;

/** The class record has the boys and the girls in blocks of their own, so each is copied alone. */
const columns = computed(() =>
  [...groupBy(pupils.value, ({ group }) => group ?? ('all' as const))].map(([group, own]) => ({
    label: t(`scores.copy.${group}`),
    text: own.map(({ id }) => scoreOfPupil(lesson, id)?.right ?? '').join('\n'),
  })),
);

// Elsewhere the lesson may go on or be typed in again, and undoing would then lose that.
onScopeDispose(() => offer?.withdraw());
watch(
  () => lesson.changedAt,
  (changedAt) => changedAt !== offer?.changedAt && offer?.withdraw(),
);

function change(after: Lesson, text: string): void {
  const before = lesson;
  editing.value = {};
  void lessons.save(after);
  offer = {
    changedAt: lessons.of(section.id)?.find(({ id }) => id === after.id)?.changedAt,
    withdraw: undo.offer({ text, undo: () => lessons.save(before) }),
  };
}

function correctItem(question: Question): void {
  const { number, key, isLeftOut } = question;
  const after = withQuestion(lesson, question);
  const what = key ? 'key.changed' : 'key.counts';
  const done = t(isLeftOut ? 'key.leftOut' : what, { number, key: [...key].join(t('key.or')) });
  change(after, `${done} ${t('key.remarked', { count: changedScores(lesson, after) })}`);
}

function correctPupil({ id, name }: Pupil, marks: string[]): void {
  const after = withMarks(lesson, id, marks);
  const score = scoreOfPupil(after, id);
  change(
    after,
    t('pupilMarks.changed', { name, now: score ? outOf(score) : noteOnScore(after, id) }),
  );
}
</script>

<template>
  <div class="stack">
    <SummaryPanel :report>
      <template #actions>
        <UiButton :icon="Pencil" @click="editing = { isTitle: true }">
          {{ t('rename.open') }}
        </UiButton>
      </template>
    </SummaryPanel>
    <TopicsPanel :topics />
    <TablePanel
      v-if="report.tables[0]"
      :table="report.tables[0]"
      @open="editing = { pupil: pupils.find(({ id }) => id === $event) }"
    >
      <div class="cluster apart small">
        <p>{{ t('scores.howToCorrect') }}</p>
        <div class="row">
          <CopyButton v-for="{ label, text } in columns" :key="label" kind="text" :label :text />
        </div>
      </div>
    </TablePanel>
    <PanelSection :title="t('items.title')">
      <p class="hint">{{ t('items.hint') }}</p>
      <ul role="list" class="items">
        <ItemCard
          v-for="item in items"
          :key="item.question.number"
          :item
          @correct="editing = { question: item.question }"
        />
      </ul>
    </PanelSection>

    <KeyDialog
      v-if="editing.question"
      :question="editing.question"
      :deck-id="lesson.deckId"
      @save="correctItem"
      @close="editing = {}"
    />
    <MarksDialog
      v-else-if="editing.pupil"
      :lesson
      :pupil="editing.pupil"
      @save="correctPupil(editing.pupil, $event)"
      @close="editing = {}"
    />
    <RenameDialog
      v-else-if="editing.isTitle"
      :title="lesson.title"
      @save="(title) => change({ ...lesson, title }, t('rename.done', { title }))"
      @close="editing = {}"
    />
  </div>
</template>

<style scoped>
.items {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: var(--gap-s) 40px;
}
</style>
