<script setup lang="ts">
import { brand } from '@/common/brand';
import { CARD_CM, CELLS, pathOf, PATTERN_CM } from '@/domain/classes/answerCard';
import { CARD_LETTERS } from '@/domain/classes/lesson';

defineProps<{ card: number }>();

// In millimetres, from the card's centre.
const EDGE = 5 * CARD_CM;
const PATTERN = 5 * PATTERN_CM;
const BASELINE = 6 - EDGE;
</script>

<template>
  <svg :viewBox="`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`">
    <rect class="paper" :x="-EDGE" :y="-EDGE" :width="2 * EDGE" :height="2 * EDGE" />
    <path
      :d="pathOf(card)"
      :transform="`translate(${-PATTERN} ${-PATTERN}) scale(${(2 * PATTERN) / CELLS})`"
    />
    <!-- A quarter-turn clockwise brings the left side to the top. All four look alike from afar. -->
    <g v-for="(letter, turns) in CARD_LETTERS" :key="letter" :transform="`rotate(${-90 * turns})`">
      <text class="number" :x="-PATTERN" :y="BASELINE">{{ card }}</text>
      <text class="letter" :y="BASELINE">{{ letter }}</text>
      <text v-if="brand.name" class="brand" :x="PATTERN" :y="BASELINE">{{ brand.name }}</text>
      <circle v-for="dot in turns + 1" :key="dot" :cx="3 + 4 * dot" :cy="BASELINE - 1.2" r="0.3" />
    </g>
  </svg>
</template>

<style scoped>
/* Black on white in every theme, as it is printed. */
svg {
  display: block;
  fill: #000;
  forced-color-adjust: none;
}

.paper {
  fill: #fff;
  stroke: #777;
  stroke-dasharray: 2 2;
  stroke-width: 0.4;
}

g {
  fill: #555;
}

.number {
  font-size: 5px;
  font-weight: 700;
}

.brand {
  font-size: 2.2px;
  text-anchor: end;
}

.letter {
  font-size: 3.6px;
  font-weight: 400;
  text-anchor: middle;
}
</style>
