<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import { useEventListener } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import { t } from '../locales';
import AnswerFields from './AnswerFields.vue';
import type { Draft, DraftErrors } from './draft';
import HelpFields from './HelpFields.vue';
import PictureField from './PictureField.vue';
import { takePastedPicture } from './pictureShelf';

defineProps<{ errors: DraftErrors }>();
const draft = defineModel<Draft>({ required: true });

const picture = useTemplateRef('picture');

// A picture that is pasted anywhere but in a choice goes with the problem.
useEventListener(window, 'paste', (event) => {
  const file = takePastedPicture(event);
  if (file) void picture.value?.add(file);
});
</script>

<template>
  <div class="stack tight">
    <TextField
      v-model="draft.problemText"
      :label="t('card.problem')"
      :hint="t('card.problemHint')"
      :error="errors.problem"
      :rows="3"
    />
    <PictureField
      ref="picture"
      v-model:path="draft.imageRes"
      v-model:alt="draft.imageAlt"
      :owner="t('card.picture.problem')"
    />
  </div>
  <AnswerFields v-model="draft" :errors />
  <HelpFields v-model="draft" :errors />
  <TextField
    v-model="draft.solution"
    :label="t('details.solution')"
    :hint="t('card.solutionHint')"
    :rows="3"
  />
</template>
