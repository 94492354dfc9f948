<script setup lang="ts">
import { useUndoKeys } from '@/common/ui/keyboard/useUndoKeys';
import type { Session } from '@/domain/kachuful/record';
import { Ellipsis, Redo2, Table2, Undo2, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '../locales';
import GameMenu from './GameMenu.vue';
import { describeMove, moveTo, reportStep, type Direction } from './reports';
import { useGame } from './useGame';

const { game, record } = defineProps<Session>();

const STEP_ICONS = { undo: Undo2, redo: Redo2 };

const { send, sendAndReport } = useGame();
const isMenuOpen = ref(false);
const canReview = computed(() => game.rounds.length > 0 && game.stage !== 'scoreboard');

/** What a step would take back or do again, if there is such a step. */
function describeStep(direction: Direction): string | undefined {
  const move = moveTo(direction, record);
  return move && describeMove(move, game);
}

function step(direction: Direction): void {
  sendAndReport({ type: direction }, (before, after) => reportStep(direction, before, after));
}

useUndoKeys(step);
</script>

<template>
  <nav :aria-label="t('bar.label')">
    <!-- Not `disabled`, which would drop the focus after the last undo. -->
    <button
      v-for="(icon, direction) in STEP_ICONS"
      :key="direction"
      type="button"
      data-repeats
      :title="describeStep(direction)"
      :aria-disabled="!describeStep(direction)"
      @click="step(direction)"
    >
      <component :is="icon" aria-hidden="true" />{{ t(`bar.${direction}`) }}
    </button>
    <button
      type="button"
      :aria-disabled="!canReview"
      @click="canReview && send({ type: 'review', index: game.rounds.length - 1 })"
    >
      <Table2 aria-hidden="true" />{{ t('bar.scores') }}
    </button>
    <button type="button" @click="send({ type: 'openSeating' })">
      <Users aria-hidden="true" />{{ t('bar.players') }}
    </button>
    <button type="button" @click="isMenuOpen = true">
      <Ellipsis aria-hidden="true" />{{ t('bar.menu') }}
    </button>
  </nav>
  <GameMenu v-if="isMenuOpen" :game @close="isMenuOpen = false" />
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: calc(52 * var(--px));
  padding: 2px 0;
  border: 0;
  border-radius: 18px;
  background: none;
  color: var(--brand);
  font-size: 0.875rem;
  font-weight: 700;
  cursor: pointer;
}

.lucide {
  width: calc(22 * var(--px));
  height: calc(22 * var(--px));
}

[aria-disabled='true'] {
  color: var(--muted);
  font-weight: 400;
  cursor: default;
}

[aria-disabled='true'] > .lucide {
  opacity: 0.35;
}
</style>
