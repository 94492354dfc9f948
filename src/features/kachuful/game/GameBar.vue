<script setup lang="ts">
import { useUndoKeys } from '@/common/ui/keyboard/useUndoKeys';
import type { Move } from '@/domain/kachuful/moves';
import { nameOf } from '@/domain/kachuful/players';
import type { Session } from '@/domain/kachuful/record';
import { Ellipsis, Redo2, Table2, Undo2, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '../locales';
import GameMenu from './GameMenu.vue';
import { useGame } from './useGame';

const { game, record } = defineProps<Session>();

const STEP_ICONS = { undo: Undo2, redo: Redo2 };
type Direction = keyof typeof STEP_ICONS;

const { send, sendAndSay } = useGame();
const isMenuOpen = ref(false);
const canReview = computed(() => game.rounds.length > 0 && game.stage !== 'scoreboard');

function describeMove(move: Move): string {
  const playerName = 'player' in move ? nameOf(game.players, move.player) : undefined;
  const values = {
    name: 'name' in move ? move.name : playerName,
    tricks: 'tricks' in move ? move.tricks : undefined,
    round: 'index' in move ? move.index + 1 : undefined,
  };
  if (move.type === 'setPresence') return t(`moves.setPresence.${move.presence}`, values);
  return t(`moves.${move.type}`, values);
}

/** What a step would take back or do again, if there is such a step. */
function describeStep(direction: Direction): string | undefined {
  const move = direction === 'undo' ? record.moves.at(-1) : record.undone[0];
  return move && describeMove(move);
}

function step(direction: Direction): void {
  const move = describeStep(direction);
  if (move) sendAndSay({ type: direction }, () => t(`bar.done.${direction}`, { move }));
}

useUndoKeys(step);
</script>

<template>
  <nav class="panel" :aria-label="t('bar.label')">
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
  padding: 4px;
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: 52px;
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
  width: 22px;
  height: 22px;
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
