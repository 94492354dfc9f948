<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { t } from './locales';
import { useFittedType } from './useFittedType';
import type { Standing } from './view';

const { isBoard } = defineProps<{ standings: Standing[]; isBoard: boolean }>();

useFittedType(useTemplateRef('box'), { isOn: () => isBoard, largest: 0.09 });
</script>

<template>
  <ol ref="box" :class="{ board: isBoard }" :aria-label="t('teams')">
    <li v-for="{ name, score, rank } in standings" :key="name">
      <span class="rank">{{ `${rank} ` }}</span>
      <p>{{ `${name} ` }}</p>
      <b>{{ score }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  font-size: 1rem;
  line-height: 1.2;
}

li {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em;
  max-width: 100%;
  padding: 0.3em 0.5em;
  border: 1px solid var(--rule);
  border-radius: 0.4em;
  background: var(--page);
}

.rank,
b {
  flex: none;
}

/* Ringed, so that it is not read as part of "Team 1". */
.rank {
  min-width: 1.5em;
  border: 1px solid;
  border-radius: 50%;
  color: var(--muted);
  font-size: 0.8em;
  line-height: 1.4;
  text-align: center;
}

p {
  flex: 1;
  white-space: nowrap;
}

.board {
  flex-flow: column nowrap;
  justify-content: safe center;
  overflow-y: auto;
  contain: size;
}

.board li {
  flex: none;
}

.board:not([data-overflows]) li {
  flex-wrap: nowrap;
}
</style>
