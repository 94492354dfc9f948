<script setup lang="ts">
import type { Session } from '@/domain/kachuful/record';
import { trumpOf } from '@/domain/kachuful/rules';
import { useCssVar, useElementSize, useWindowSize } from '@vueuse/core';
import { computed, useTemplateRef, watch, watchEffect } from 'vue';
import { t } from '../locales';
import TrumpCard from '../skin/TrumpCard.vue';
import GameBar from './GameBar.vue';
import { describeMove, moveTo } from './reports';
import { useGame } from './useGame';

// What stays in view however far the players scroll: the bar, the trump, and what just happened.

const { game, record } = defineProps<Session>();

/** Any more of the window, as with very large text, would leave too little for the players. */
const MOST_OF_WINDOW = 1 / 3;

const { report } = useGame();
const dock = useTemplateRef('dock');
const details = useTemplateRef('details');
const { height } = useElementSize(dock, undefined, { box: 'border-box' });
const { height: windowHeight } = useWindowSize();
const coveredHeight = useCssVar('--dock-height', document.documentElement);

const isPinned = computed(
  () => game.stage !== 'results' && height.value <= MOST_OF_WINDOW * windowHeight.value,
);
const isInRound = computed(() => game.stage === 'bidding' || game.stage === 'tricks');
const trump = computed(() => trumpOf(game.setup.rules, game.rounds.length));
const lastStep = computed(() => {
  const move = moveTo('undo', record);
  return move && t('bar.last', { move: describeMove(move, game) });
});

watchEffect(() => (coveredHeight.value = `${isPinned.value ? height.value : 0}px`));
watch(report, () => details.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <div ref="dock" class="panel dock" :class="{ pinned: isPinned }">
    <GameBar :game :record />
    <div class="status">
      <p v-if="isInRound" class="trump">
        <TrumpCard :trump />
        <span>
          <strong>{{ `${t(`trumps.${trump}`)} ` }}</strong>
          {{ t('cards', { count: game.deal.cards }) }}
        </span>
      </p>
      <p class="step" :class="{ report }">{{ report?.headline ?? lastStep }}</p>
    </div>
  </div>
  <ul v-if="report?.details.length" ref="details" role="list" class="details small">
    <li v-for="line in report.details" :key="line">{{ line }}</li>
  </ul>
</template>

<style scoped>
.dock {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--gap-s);
  padding: 4px;
}

.dock > * {
  flex: 1 1 16rem;
}

.pinned {
  position: sticky;
  top: 0;
  z-index: 2;
}

/* Tall enough for two lines, so that a report does not move the numbers under a finger. */
.status {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px var(--gap-s);
  min-height: calc(2.4em + 12px);
  padding: 2px 4px;
  font-size: 0.875rem;
  line-height: 1.2;
}

.trump {
  display: flex;
  align-items: center;
  gap: 4px;
}

.trump > svg {
  flex: none;
  width: 2.4em;
}

strong {
  display: block;
}

.step {
  flex: 1 1 8rem;
  padding: 3px var(--gap-s);
  color: var(--muted);
  text-align: center;
}

.report,
.details {
  border: 1px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--notice-tint);
  color: var(--text);
}

.report {
  font-weight: 700;
}

.details {
  padding: var(--gap-s) var(--gap-m);
}

@container (min-width: 44rem) {
  .status {
    font-size: 1rem;
  }
}
</style>

<style>
/* So that the dock never hides what has the focus, or the heads of a table. */
[data-skin='kachuful']:has(.dock.pinned) {
  --covered: var(--dock-height);
  scroll-padding-top: calc(var(--covered) + var(--gap-s));
}
</style>
