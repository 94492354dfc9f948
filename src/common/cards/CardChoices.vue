<script setup lang="ts">
import { t } from '@/common/i18n/locales';
import type { Answer } from '@/domain/cards/card';
import { CircleX } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import ChoiceLabel from './ChoiceLabel.vue';

const { choices } = defineProps<{
  choices: Answer[];
  /** A choice that has proved wrong. It keeps its place, and the focus. */
  tried?: Answer;
}>();
const emit = defineEmits<{ choose: [choice: Answer] }>();

/** Sets the narrowest column, so that long answers, or large text, get a row each. */
const longest = computed(() => Math.max(...choices.map(({ text }) => text.length)));

const group = useTemplateRef('group');
defineExpose({ focus: () => group.value?.querySelector('button')?.focus() });
</script>

<template>
  <div
    ref="group"
    class="choices appears-unasked"
    role="group"
    :aria-label="t('cards.answers')"
    :style="{ '--characters': longest }"
  >
    <button
      v-for="(choice, index) in choices"
      :key="index"
      type="button"
      :aria-disabled="choice === tried || undefined"
      @click="emit('choose', choice)"
    >
      <ChoiceLabel :choice :index />
      <CircleX v-if="choice === tried" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.choices {
  --tallest: min(13vh, 104 * var(--px));
  --narrowest: clamp(45%, var(--characters) * 0.72rem + 1.75rem + 38px, 100%);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--narrowest), 1fr));
  gap: calc(12 * var(--px));
}

button {
  position: relative;
  display: flex;
  align-items: center;
  gap: calc(10 * var(--px));
  min-height: clamp(68px, 10vw, var(--tallest));
  padding: 10px calc(12 * var(--px));
  border: 2px solid var(--border);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
  font-size: clamp(1.25rem, 0.9rem + 1.2vw, 1.5rem);
  font-weight: 600;
  line-height: 1.3;
  text-align: start;
  cursor: pointer;
}

button:active {
  border-color: var(--brand);
}

@media (hover: hover) {
  button:hover {
    border-color: var(--brand);
  }
}

button[aria-disabled] {
  border: 2px dashed var(--wrong);
  background: var(--wrong-tint);
  box-shadow: none;
  color: var(--wrong);
  cursor: default;
}

/* Out of the flow, so that the choice's text does not wrap anew. */
button > svg {
  position: absolute;
  top: -10px;
  right: 0;
  fill: var(--surface);
}

/* At the largest text on a phone, the letter goes above and leaves the words the whole width. */
@container (max-width: 14rem) {
  button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    font-size: 1.125rem;
  }
}

button :deep(img) {
  max-height: 24vh;
}
</style>
