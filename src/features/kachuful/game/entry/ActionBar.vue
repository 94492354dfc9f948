<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Component } from 'vue';

// A screen's main button, under the facts that bear on it.

defineProps<{
  label: string;
  icon?: Component;
  isDisabled?: boolean;
  facts?: readonly string[];
  /** The last fact tells of a mistake. */
  isWrong?: boolean;
}>();
defineEmits<{ press: [] }>();
</script>

<template>
  <div class="bar">
    <p v-if="facts" class="cluster apart hint" :class="{ wrong: isWrong }">
      <span v-for="fact in facts" :key="fact">{{ `${fact} ` }}</span>
    </p>
    <slot />
    <UiButton look="primary" :icon :disabled="isDisabled" @click="$emit('press')">
      {{ label }}
    </UiButton>
  </div>
</template>

<style scoped>
.bar {
  display: grid;
  gap: 6px;
}

.apart {
  gap: 0 12px;
}

span:last-child {
  color: var(--text);
  font-weight: 700;
}

.wrong > :last-child {
  color: var(--wrong);
}

.bar > .primary {
  min-height: calc(52 * var(--px));
}

/* Within thumb reach, unless large text or a low screen would leave no room for the players. */
@media (min-height: 500px) {
  @container (min-width: 17rem) {
    .bar {
      position: sticky;
      bottom: 0;
      z-index: 2;
      margin-inline: calc(-1 * var(--gutter));
      padding: var(--gap-s) var(--gutter) max(10px, env(safe-area-inset-bottom));
      background: var(--page);
      box-shadow: 0 -10px 12px -4px var(--page);
    }
  }
}
</style>

<style>
/* So that the bar never hides what has the focus. */
[data-skin='kachuful']:has(.bar) {
  scroll-padding-bottom: calc(124 * var(--px));
}
</style>
