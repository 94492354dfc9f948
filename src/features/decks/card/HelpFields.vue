<script setup lang="ts">
import CardFigure from '@/common/cards/CardFigure.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Trash2 } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { t } from '../locales';
import { doubtfulHelp, type Draft, type DraftErrors } from './draft';
import { useFormUndo } from './useFormUndo';

// The figure and the hints, which repeat the problem's numbers and do not follow an edit.

defineProps<{ errors: DraftErrors }>();
const draft = defineModel<Draft>({ required: true });

const formUndo = useFormUndo();
const hints = useTemplateRef('hints');
const doubtful = computed(() => doubtfulHelp(draft.value));

function removeFigure(): void {
  const { figure } = draft.value;
  draft.value.figure = undefined;
  hints.value?.input?.focus();
  formUndo.offer({ text: t('card.figureRemoved'), undo: () => (draft.value.figure = figure) });
}
</script>

<template>
  <div v-if="draft.figure" class="stack tight">
    <CardFigure class="small" :figure="draft.figure" />
    <UiButton look="flush" :icon="Trash2" @click="removeFigure">
      {{ t('card.removeFigure') }}
    </UiButton>
  </div>
  <TextField
    ref="hints"
    :model-value="draft.hints ?? ''"
    :label="t('details.hints')"
    :hint="t('card.hintsHint')"
    :error="errors.hints"
    :rows="3"
    @update:model-value="draft.hints = $event || undefined"
  />
  <div v-if="doubtful" class="stack tight" tabindex="-1" :data-invalid="errors.help && ''">
    <ToggleField
      :model-value="draft.doesHelpFit ?? false"
      :label="t(`card.stillFits.${doubtful}`)"
      :hint="t('card.stillFitsHint')"
      @update:model-value="draft.doesHelpFit = $event || undefined"
    />
    <FieldError v-if="errors.help">{{ errors.help }}</FieldError>
  </div>
</template>
