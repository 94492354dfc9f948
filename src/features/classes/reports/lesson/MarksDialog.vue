<script setup lang="ts">
import SelectField from '@/common/ui/parts/SelectField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import { isRight, MARKS, type Lesson, type Question } from '@/domain/classes/lesson';
import { marksOfPupil } from '@/domain/classes/reports/corrections';
import type { Pupil } from '@/domain/classes/section';
import { ref } from 'vue';
import { t } from '../locales';
import EditDialog from './EditDialog.vue';
import { lettersOf, markName } from './lessonReport';

const { lesson, pupil } = defineProps<{ lesson: Lesson; pupil: Pupil }>();
const emit = defineEmits<{ save: [marks: string[]]; close: [] }>();

const recorded = marksOfPupil(lesson, pupil.id);
const isAbsent = ref(recorded.every((mark) => mark === MARKS.absent));
const answers = ref(
  lesson.questions.map((question, at) => ({
    question,
    mark: isAbsent.value ? MARKS.blank : (recorded[at] ?? MARKS.absent),
  })),
);

const optionsFor = (question: Question): string[] => [
  ...lettersOf(question),
  ...Object.values(MARKS),
];

function labelOf(mark: string, question: Question): string {
  return mark !== MARKS.right && isRight(mark, question) ? `${mark} ✓` : markName(mark);
}

function save(): void {
  const marks = answers.value.map(({ mark }) => (isAbsent.value ? MARKS.absent : mark));
  if (marks.join('') === recorded.join('')) emit('close');
  else emit('save', marks);
}
</script>

<template>
  <EditDialog
    :title="pupil.name"
    :description="t(`pupilMarks.${lesson.kind}`)"
    @save="save"
    @close="$emit('close')"
  >
    <ToggleField v-model="isAbsent" :label="t('pupilMarks.absent')" />
    <div v-if="!isAbsent" class="stack tight">
      <SelectField
        v-for="answer in answers"
        :key="answer.question.number"
        v-model="answer.mark"
        :label="t('items.number', { number: answer.question.number })"
        :options="optionsFor(answer.question)"
        :label-of="(mark) => labelOf(mark, answer.question)"
      />
    </div>
  </EditDialog>
</template>

<style scoped>
.tight :deep(label) {
  min-width: 4.5rem;
}
</style>
