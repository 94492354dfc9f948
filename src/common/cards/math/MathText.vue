<script setup lang="ts">
import { awaitsTex, prepareMath, toSegments } from '@/domain/math';
import { computed, ref, watchEffect } from 'vue';
import MathSegments from './MathSegments.vue';

const props = defineProps<{
  /** Deck text: prose mixed with plain Unicode math or TeX. */
  text: string;
}>();

const texLoads = ref(0);

const segments = computed(() => {
  // Reading the count makes the text be read again once TeX support has arrived.
  void texLoads.value;
  return toSegments(props.text);
});

watchEffect(async () => {
  if (!awaitsTex(props.text)) return;
  await prepareMath([props.text]);
  texLoads.value++;
});
</script>

<template>
  <MathSegments :segments />
</template>
