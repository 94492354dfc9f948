<script setup lang="ts">
import type { Segment } from '@/domain/math';
import MathExpression from './MathExpression.vue';

defineProps<{ segments: readonly Segment[] }>();
</script>

<template>
  <span class="math-text" lang="en">
    <template v-for="(segment, index) in segments" :key="index">
      <template v-if="segment.kind === 'prose'">{{ segment.text }}</template>
      <MathExpression v-else :segment />
    </template>
  </span>
</template>

<style scoped>
.math-text {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
