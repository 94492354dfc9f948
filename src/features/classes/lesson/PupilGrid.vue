<script setup lang="ts" generic="Who extends Holder">
import type { Component } from 'vue';
import type { Holder } from './holders';

export interface Tile {
  /** `open` still wants the teacher's attention. */
  look: 'open' | 'done' | 'wrong' | 'absent';
  /** An icon or a letter, so that colour is not the only signal. */
  sign?: Component | string;
  /** The same in words, for a screen reader. */
  status?: string;
  attrs?: Record<string, unknown>;
}

const { pupils, tileOf } = defineProps<{ pupils: readonly Who[]; tileOf: (pupil: Who) => Tile }>();
defineEmits<{ pick: [pupil: Who] }>();

const tiles = (): (Tile & { pupil: Who })[] => pupils.map((pupil) => ({ pupil, ...tileOf(pupil) }));
</script>

<template>
  <ul class="cluster" role="list">
    <li v-for="{ pupil, look, sign, status, attrs } in tiles()" :key="pupil.id">
      <button
        type="button"
        :class="look"
        :title="pupil.name"
        v-bind="attrs"
        @click="$emit('pick', pupil)"
      >
        <small>{{ `${pupil.card} ` }}</small>
        <span class="name">{{ pupil.shortName }}</span>
        <b v-if="typeof sign === 'string'" aria-hidden="true">{{ sign }}</b>
        <component :is="sign" v-else-if="sign" aria-hidden="true" />
        <span v-if="status" class="visually-hidden">{{ `, ${status}` }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  align-items: stretch;
  gap: 6px;
}

/* A long name widens its own tile, and is broken only if it is wider than the row. */
li {
  flex: 1 1 6rem;
}

/* Takes up what the last row has to spare. */
ul::after {
  flex: 20;
  margin-inline-start: -6px;
  content: '';
}

/* The sign has a place of its own, so that no name moves under a finger as the cards are read. */
button {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  width: 100%;
  height: 100%;
  min-height: var(--target);
  padding: 3px 6px;
  border: 2px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
  font-size: 1rem;
  font-weight: 600;
  line-height: 1.15;
  text-align: start;
  cursor: pointer;
}

small {
  font-size: 0.8125rem;
  line-height: 1.1rem;
}

.name {
  margin-block: auto;
}

b,
.lucide {
  position: absolute;
  inset: 3px 6px auto auto;
}

.lucide {
  width: 1.1rem;
  height: 1.1rem;
}

.done {
  border-color: transparent;
  background: color-mix(in srgb, var(--brand) 18%, var(--surface));
}

.wrong {
  border-color: var(--wrong);
  background: var(--wrong-tint);
  color: var(--wrong);
}

.absent {
  border-style: dashed;
  background: none;
  color: var(--muted);
}

.absent .name {
  text-decoration: line-through;
}
</style>
