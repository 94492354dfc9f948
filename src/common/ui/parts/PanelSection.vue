<script setup lang="ts">
import { useId } from 'vue';
import { MixedText } from '../speech/MixedText';

defineProps<{
  /** The heading, which also names the section. */
  title: string;
}>();

const id = useId();
</script>

<template>
  <section class="panel stack" :aria-labelledby="id">
    <h2 :id><MixedText :text="title" /></h2>
    <slot />
  </section>
</template>
