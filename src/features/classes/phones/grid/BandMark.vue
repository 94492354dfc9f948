<script setup lang="ts">
import type { Band } from '@/domain/reports/score';

// A shape for each band, so that a weak topic stands out without its colour.

defineProps<{ band: Band }>();

const SHAPES: Record<Band, string> = {
  secure: 'M5 1l5 8H0z',
  developing: 'M1 5a4 4 0 0 0 8 0 4 4 0 0 0-8 0z',
  weak: 'M5 9l5-8H0z',
};
</script>

<template>
  <svg viewBox="0 0 10 10" aria-hidden="true"><path :d="SHAPES[band]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 0.55em;
  height: 0.55em;
  fill: currentColor;
}
</style>
