<script setup lang="ts">
import type { Answer } from '@/domain/cards/card';
import CardPicture from './CardPicture.vue';
import { letterOf } from './describeCard';
import MathText from './math/MathText.vue';

// A choice's letter, then its text and picture, for a parent that sets them in a line.

defineProps<{ choice: Answer; index: number; isCompact?: boolean }>();
</script>

<template>
  <span class="letter" :class="{ compact: isCompact }">
    {{ letterOf(index) }}<span class="visually-hidden">: </span>
  </span>
  <span class="text">
    <MathText :text="choice.text" />
    <CardPicture v-if="choice.imageRes" :path="choice.imageRes" :alt="choice.imageAlt" is-brief />
  </span>
</template>

<style scoped>
.letter {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.75rem;
  height: 1.75rem;
  border: 1px solid transparent;
  border-radius: 50%;
  background: var(--brand);
  color: var(--on-brand);
  font-size: 0.9375rem;
  font-weight: 700;
  letter-spacing: 0;
}

.compact {
  width: 1.5rem;
  height: 1.5rem;
  font-size: 0.8125rem;
}

.text {
  flex: 1;
}
</style>
