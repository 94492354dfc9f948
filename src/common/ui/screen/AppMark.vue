<script setup lang="ts">
import { brand } from '@/common/brand';
import CompassMark from './CompassMark.vue';
</script>

<template>
  <img v-if="brand.icon" :src="brand.icon" alt="" />
  <CompassMark v-else />
</template>

<style scoped>
/* On white, as a logo is drawn: a dark one with no ground of its own would vanish in the banner. */
img {
  aspect-ratio: 1;
  border-radius: 12%;
  background: #ffffff;
}
</style>
