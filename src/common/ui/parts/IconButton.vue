<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{
  /** One of the outline icons. */
  icon: Component;
  /** The button's name, for screen readers and as its tooltip. */
  label: string;
  /** `labelled` shows the name too; `discreet` is for a control that most players should overlook. */
  look?: 'labelled' | 'discreet';
}>();
</script>

<template>
  <button type="button" :aria-label="label" :title="label" :class="look">
    <component :is="icon" aria-hidden="true" />
    <span v-if="look === 'labelled'">{{ label }}</span>
  </button>
</template>

<style scoped>
button {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 11px;
  border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
  border-radius: var(--target);
  font-size: 1rem;
  font-weight: 700;
  background: var(--ground, var(--surface));
  cursor: pointer;
}

button > .lucide {
  width: calc(24 * var(--px));
  height: calc(24 * var(--px));
}

.discreet {
  border-color: transparent;
}

.discreet > .lucide {
  width: 16px;
  height: 16px;
}

/* A dark edge keeps the ring visible over a bright camera picture. */
button:focus-visible {
  box-shadow: 0 0 0 8px var(--ground, var(--surface));
}
</style>
