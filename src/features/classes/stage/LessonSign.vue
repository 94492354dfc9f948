<script setup lang="ts">
import type { Sign } from './signs';

defineProps<{ sign: Sign; number?: number }>();
</script>

<template>
  <strong data-sign>
    <template v-if="number">{{ `${number} ` }}</template>
    <component :is="sign.icon" aria-hidden="true" />
    {{ sign.word }}
  </strong>
</template>

<style scoped>
strong {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 0.3em;
  padding: 0.1em 0.5em;
  border: 1px solid transparent;
  border-radius: 0.4em;
  background: var(--brand);
  color: var(--on-brand);
  line-height: 1.3;
}

strong > .lucide {
  width: 1.1em;
  height: 1.1em;
}
</style>
