<script setup lang="ts">
defineProps<{
  /** In the order in which they are numbered. */
  steps: readonly string[];
}>();
defineSlots<{ default?(props: { step: string }): unknown }>();
</script>

<template>
  <ol class="stack">
    <li v-for="(step, index) in steps" :key="index">
      <slot :step>{{ step }}</slot>
    </li>
  </ol>
</template>

<style scoped>
ol {
  gap: 12px;
  padding-inline-start: 1.5em;
}

/* At the largest text on a phone, an indent would break long words. */
@container (max-width: 14rem) {
  ol {
    padding: 0;
    list-style-position: inside;
  }
}

li::marker {
  color: var(--brand);
  font: 600 1em var(--font-title);
}
</style>
