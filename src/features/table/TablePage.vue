<script setup lang="ts">
import { useOpenCard } from '@/common/cards/useOpenCard';
import { useMachineRoute } from '@/common/navigation/useMachineRoute';
import { useTableStore } from '@/common/table/tableStore';
import { tableMachine } from '@machines/table/machine';
import { useActor } from '@xstate/vue';
import { computed, watch } from 'vue';
import EarlierGames from './EarlierGames.vue';
import { useGamesStore } from './gamesStore';
import TableFinished from './TableFinished.vue';
import TablePlaying from './TablePlaying.vue';
import TableSetup from './TableSetup.vue';

const NEW_GAME = '/table/new';

const table = useTableStore();
const games = useGamesStore();
const openCard = useOpenCard();
const record = computed(() => ({ game: table.game, isPaused: !table.running }));

function draw(): void {
  const cardId = games.draw();
  if (cardId !== undefined) openCard({ text: cardId, via: 'table' });
}

const machine = tableMachine.provide({
  actions: {
    start: (_, game) => games.start(game),
    openEarlier: (_, { key, game }) => games.open(key, game),
    pause: () => table.pause(),
    resume: () => table.resume(),
    draw,
    pass: () => games.pass(),
    undo: () => games.undo(),
    finish: () => games.setFinished(true),
    reopen: () => games.setFinished(false),
  },
});
const { snapshot, send, actorRef } = useActor(machine, { input: record.value });
// Now, and not on mounting, so that the address's screen is the first thing drawn.
actorRef.start();
watch(record, () => send({ type: 'stored', record: record.value }));

const game = computed(() => snapshot.value.context.game);
const isSettingUp = computed(() => snapshot.value.matches('settingUp'));
const isPaused = computed(() => snapshot.value.matches({ unfinished: 'paused' }));

useMachineRoute({
  place: () => ({ path: isSettingUp.value && game.value ? NEW_GAME : '/table' }),
  follow: ({ path }) => send({ type: path === NEW_GAME ? 'setUp' : 'cancel' }),
  depthOf: (path) => (path === NEW_GAME ? 1 : 0),
});
</script>

<template>
  <div class="stack">
    <TableSetup v-if="isSettingUp || !game" :last-game="game" @send="send" />
    <TableFinished v-else-if="snapshot.matches('finished')" :game @send="send" />
    <TablePlaying v-else :game :is-paused @send="send" />
    <EarlierGames @send="send" />
  </div>
</template>
