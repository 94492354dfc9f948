<script setup lang="ts">
import type { Component } from 'vue';

const {
  look = 'plain',
  type = 'button',
  tag = 'button',
} = defineProps<{
  /** `primary` is for the one thing that a screen is for; `quiet` and `flush` have no outline. */
  look?: 'primary' | 'solid' | 'plain' | 'quiet' | 'flush';
  /** Unlike a plain `<button>`, it submits its form only when told to. */
  type?: 'button' | 'submit';
  /** `label` is for a control that only looks like a button. */
  tag?: 'button' | 'label';
  /** Shown before the text. */
  icon?: Component;
}>();
</script>

<template>
  <component :is="tag" :type="tag === 'button' ? type : undefined" :class="look">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <span><slot /></span>
  </component>
</template>

<style scoped>
button,
label {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  min-width: var(--target);
  min-height: var(--target);
  padding: 8px 16px;
  border: 2px solid var(--brand);
  border-radius: var(--radius-s);
  background: none;
  color: var(--brand);
  font-weight: 700;
  line-height: 1.25;
  cursor: pointer;
  transition: scale 0.1s;
}

button:active {
  scale: 0.98;
}

.solid,
[aria-pressed='true'] {
  background: var(--brand);
  color: var(--on-brand);
}

.primary {
  min-height: calc(64 * var(--px));
  border-color: var(--action);
  border-radius: var(--radius-l);
  background: var(--action);
  box-shadow: var(--shadow);
  color: var(--on-action);
  font-size: 1.25rem;
}

/* At the largest text on a small phone, the icon would break a word in two. */
@container (max-width: 12rem) {
  button,
  label {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 0;
  }

  .primary .lucide {
    display: none;
  }
}

.quiet,
.flush {
  padding-inline: 10px;
  border-color: transparent;
  font-size: 1rem;
  font-weight: 600;
}

/* It lines up with the text above it. */
.flush {
  justify-self: start;
  padding-inline: 0;
}

button:is(:disabled, [aria-disabled='true']) {
  border-color: var(--border);
  border-style: dashed;
  background: none;
  box-shadow: none;
  color: var(--muted);
  cursor: default;
}

@media (hover: hover) {
  button:hover:enabled span {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
}
</style>
