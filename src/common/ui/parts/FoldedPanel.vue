<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { MixedText } from '../speech/MixedText';

defineProps<{
  /** Shown while the panel is folded too. */
  title: string;
  /** Small print beside the title, such as what has been chosen inside. */
  note?: string;
}>();
defineSlots<{
  default?(): unknown;
  /** In place of `note`, for more than text. */
  beside?(): unknown;
}>();
</script>

<template>
  <details class="panel">
    <summary>
      <span>
        {{ title }} <span v-if="note" class="hint"><MixedText :text="note" /></span>
        <slot name="beside" />
      </span>
      <ChevronDown aria-hidden="true" />
    </summary>
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
details {
  padding-block: 4px;
}

summary {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  font-weight: 800;
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

.hint {
  display: inline-block;
  font-weight: 400;
}

[open] > summary > .lucide {
  rotate: 180deg;
}

.stack {
  padding-block: 4px 12px;
}
</style>
