<script setup lang="ts">
import { brand } from '@/common/brand';

/** In millimetres: the line that a card has for the name, and the largest type. */
const ROOM = 43;
const LARGEST = 2.8;
/** A capital's width, as a share of its size. */
const LETTER_WIDTH = 0.68;

const size = Math.min(LARGEST, ROOM / (LETTER_WIDTH * (brand.name?.length ?? 1)));
</script>

<template>
  <p v-if="brand.name || brand.icon" translate="no" :style="{ '--size': size }">
    <img v-if="brand.icon" :src="brand.icon" alt="" />
    <span v-if="brand.name">{{ brand.name }}</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: calc(1 * var(--mm));
  color: #173f3e;
  font: 700 calc(var(--size) * var(--mm)) / 1.3 var(--font-title);
}

img {
  flex: none;
  width: calc(4 * var(--mm));
  height: calc(4 * var(--mm));
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
