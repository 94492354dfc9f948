<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { useId, type Component } from 'vue';
import { MixedText } from '../speech/MixedText';

defineProps<{
  /** Where it leads. This alone is the button's name. */
  label: string;
  /** What is there, in a line. */
  hint: string;
  /** Shown before the words. */
  icon?: Component;
}>();

const id = useId();
</script>

<template>
  <button type="button" :aria-labelledby="`${id}-label`" :aria-describedby="`${id}-hint`">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <span>
      <strong :id="`${id}-label`">{{ label }}</strong>
      {{ ' ' }}
      <span :id="`${id}-hint`" class="hint"><MixedText :text="hint" /></span>
    </span>
    <ChevronRight aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: calc(14 * var(--px));
  padding: calc(10 * var(--px));
  padding-inline-start: var(--gap-m);
  border: 1px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--surface);
  color: var(--brand);
  line-height: 1.3;
  text-align: start;
  cursor: pointer;
}

button > span {
  display: grid;
  flex: 1;
}

strong {
  font: 600 1.25rem / 1.3 var(--font-title);
}

.hint {
  font-size: 0.9375rem;
}

button > .icon {
  width: min(1.75rem, 44px);
  height: min(1.75rem, 44px);
}

/* At the largest text on a small phone, the words need the whole width. */
@container (max-width: 14rem) {
  button > svg {
    display: none;
  }
}

@media (hover: hover) {
  button:hover strong {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
}
</style>
