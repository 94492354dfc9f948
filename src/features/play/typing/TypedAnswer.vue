<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { isTextBox } from '@/common/ui/focus';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { LONGEST_ANSWER } from '@/domain/answers/limits';
import { Check } from '@lucide/vue';
import type { Retry } from '@machines/play/context';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../states/locales';
import MathKeys from './MathKeys.vue';

const { retry } = defineProps<{
  /** The last answer that got no verdict. */
  retry?: Retry;
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ check: [text: string] }>();

const announcer = useAnnouncerStore();
const field = useTemplateRef('field');
const error = computed(() => (retry?.text === text.value ? retry.reason : undefined));
const preview = computed(() => previewOf(text.value));

/** What was typed, with the keyboard's spellings turned into the signs that decks use. */
function previewOf(typed: string): string {
  if (typed.length > LONGEST_ANSWER) return '';
  return typed
    .trim()
    .replace(/sqrt\s*/gi, '√')
    .replaceAll('**', '^')
    .replace(/\s*\*\s*/g, ' × ')
    .replaceAll('!=', '≠')
    .replaceAll('<=', '≤')
    .replaceAll('>=', '≥');
}

function insert(symbol: string): void {
  const input = field.value?.input;
  if (!input) return;
  input.setRangeText(symbol, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  text.value = input.value;
  input.focus();
}

watch(
  () => retry,
  (latest, earlier) => {
    if (!latest) return;
    const isNews = isTextBox(document.activeElement) && latest.text !== earlier?.text;
    announcer.announceFieldError(latest.reason, { isNews });
  },
);

/** Replaces the text with an answer that was begun outside the box, and leaves the caret after it. */
function carryOn(begun: string): void {
  field.value?.focus();
  insert(begun);
}

defineExpose({ focus: () => field.value?.focus(), carryOn });
</script>

<template>
  <form class="stack" novalidate @submit.prevent="emit('check', text)">
    <div class="stack tight">
      <TextField
        ref="field"
        v-model="text"
        :label="t('typed.label')"
        :error
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="done"
      />
      <p class="preview cluster">
        <template v-if="preview">
          <span class="caps">{{ `${t('typed.preview')} ` }}</span>
          <MathText :text="preview" />
        </template>
      </p>
      <MathKeys @insert="insert" />
    </div>
    <UiButton type="submit" look="primary" :icon="Check">{{ t('typed.check') }}</UiButton>
  </form>
</template>

<style scoped>
/* As high as a fraction, so that the keys do not move under the finger. */
.preview {
  gap: 0 12px;
  min-height: 3.25rem;
  font-size: 1.25rem;
}
</style>
