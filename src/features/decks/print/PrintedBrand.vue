<script setup lang="ts">
import { brand } from '@/common/brand';
</script>

<template>
  <p v-if="brand.name || brand.icon" translate="no">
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
  font: 700 calc(2.6 * var(--mm)) / 1.3 var(--font-title);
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
