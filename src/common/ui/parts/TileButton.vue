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
defineEmits<{ click: [] }>();

const hintId = useId();
</script>

<template>
  <div class="tile">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <div class="words">
      <button type="button" :aria-describedby="hintId" @click="$emit('click')">{{ label }}</button>
      <span :id="hintId" class="hint"><MixedText :text="hint" /></span>
    </div>
    <ChevronRight aria-hidden="true" />
  </div>
</template>

<style scoped>
.tile {
  position: relative;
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
}

.words {
  display: grid;
  flex: 1;
}

.words > button {
  margin-block: -10px;
  padding: 10px 0;
  border: 0;
  outline-color: transparent;
  background: none;
  color: inherit;
  font: 600 1.25rem / 1.3 var(--font-title);
  text-align: start;
  cursor: pointer;
}

/* The whole tile takes the press and the focus ring. A hint inside the button would be in its name. */
button::after {
  position: absolute;
  inset: -1px;
  border-radius: var(--radius-s);
  outline: inherit;
  outline-color: var(--focus);
  outline-offset: inherit;
  content: '';
}

.hint {
  font-size: 0.9375rem;
}

.tile > .icon {
  width: min(1.75rem, 44px);
  height: min(1.75rem, 44px);
}

/* At the largest text on a small phone, the words need the whole width. */
@container (max-width: 14rem) {
  .tile > svg {
    display: none;
  }
}

@media (hover: hover) {
  button:hover {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
}
</style>
