<script setup lang="ts">
import type { Trump } from '@/domain/kachuful/rules';
import { Ban, Club, Diamond, Heart, Spade } from '@lucide/vue';

defineProps<{ trump: Trump }>();

const MARKS = { spades: Spade, diamonds: Diamond, clubs: Club, hearts: Heart, noTrump: Ban };
</script>

<template>
  <svg viewBox="0 0 40 40" aria-hidden="true" :class="trump">
    <rect x="4" y="0.5" width="32" height="39" rx="5" fill="#ffffff" stroke="#77749f" />
    <g transform="translate(8 8)">
      <component :is="MARKS[trump]" :fill="trump === 'noTrump' ? 'none' : 'currentColor'" />
    </g>
  </svg>
</template>

<style scoped>
/* A playing card is white in every theme. */
svg {
  color: #17153a;
  forced-color-adjust: none;
}

.diamonds,
.hearts {
  color: #c81e1e;
}

.lucide {
  width: 24px;
  height: 24px;
  color: inherit;
}
</style>
