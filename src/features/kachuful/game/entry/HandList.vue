<script setup lang="ts">
import { useSettingsStore } from '@/common/settings/settingsStore';
import type { Game } from '@/domain/kachuful/game';
import { isAtTable, nameOf } from '@/domain/kachuful/players';
import { awaiting, dealerOf, type Count, type OpenHand } from '@/domain/kachuful/round';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { formatNames } from '../../format';
import { t } from '../../locales';
import { useGame } from '../useGame';
import ActionBar from './ActionBar.vue';
import HandCard from './HandCard.vue';
import NumberPicker from './NumberPicker.vue';

// The hands of the round being played, in bidding order, with the next one kept in view.

const { game, count } = defineProps<{
  game: Game;
  count: Count;
  note?: string;
  /** How the numbers so far compare with the cards dealt. */
  balance: string;
  isWrong?: boolean;
  /** What the dealer may not pick. */
  forbidden?: { bid: number; reason: string };
}>();
defineEmits<{ pick: [hand: OpenHand, tricks: number] }>();
defineSlots<{
  /** These two go in each hand's card. */
  facts?(hand: OpenHand): unknown;
  action?(hand: OpenHand): unknown;
  footer?(): unknown;
}>();

const stage = count === 'bid' ? 'bidding' : 'tricks';
const confirm = { type: count === 'bid' ? 'confirmBids' : 'confirmTricks' } as const;

const { send, can, report } = useGame();
const settings = useSettingsStore();
const section = useTemplateRef('section');

const next = computed(() => awaiting(game.deal, count)[0]);
const dealer = computed(() => dealerOf(game.deal));
const progress = computed(() => {
  const players = game.deal.hands.length;
  return t(`${stage}.progress`, { done: players - awaiting(game.deal, count).length, players });
});
const idle = computed(() => {
  const dealtIn = game.deal.hands.map(({ player }) => player);
  return game.players.filter((details, player) => isAtTable(details) && !dealtIn.includes(player));
});

function cardOf(player: number | undefined): Element | undefined {
  const seat = game.deal.hands.findIndex((hand) => hand.player === player);
  return section.value?.querySelectorAll('[role="group"]')[seat];
}

async function advance(): Promise<void> {
  await nextTick();
  const target =
    cardOf(next.value?.player)?.querySelector('input:enabled') ??
    section.value?.querySelector('.primary');
  (target as HTMLElement | null | undefined)?.focus();
}

/** The hand that an undo or a redo has just changed, or else the next. */
function showHand(): void {
  const focused = document.activeElement;
  // An undo may disable the button that has the focus, and must not scroll its own button away.
  if (focused?.matches(':disabled')) return void advance();
  if (focused?.closest('.dock:not(.pinned)') || report.value?.details.length) return;
  const behavior = settings.current.reducedMotion ? 'instant' : 'smooth';
  cardOf(report.value?.player ?? next.value?.player)?.scrollIntoView({
    block: 'nearest',
    behavior,
  });
}

watch([() => next.value?.player, () => report.value?.player], showHand, { flush: 'post' });
</script>

<template>
  <section ref="section" class="stack tight">
    <div class="cluster apart">
      <h2>{{ t(`${stage}.title`) }}</h2>
      <p v-if="note" class="hint">{{ note }}</p>
    </div>
    <div class="seats">
      <HandCard
        v-for="hand in game.deal.hands"
        :key="hand.player"
        :name="nameOf(game.players, hand.player)"
        :is-dealer="hand.player === dealer"
        :is-next="hand === next"
        :flag="hand === next && count === 'bid' ? t('bidding.turn') : undefined"
      >
        <template #facts><slot name="facts" v-bind="hand" /></template>
        <template #action><slot name="action" v-bind="hand" /></template>
        <NumberPicker
          :most="game.deal.cards"
          :value="hand[count]"
          :forbidden="hand.player === dealer ? forbidden?.bid : undefined"
          @pick="$emit('pick', hand, $event)"
          @typed="advance"
        />
        <p v-if="hand.player === dealer && forbidden" class="hint">{{ forbidden.reason }}</p>
      </HandCard>
    </div>
    <p v-if="idle.length > 0" class="hint">
      {{ t('entry.notDealtIn', { names: formatNames(idle) }) }}
    </p>
    <p class="hint keys">
      {{ t('entry.keys') }}
      <template v-if="game.deal.cards > 9">{{ t('entry.keysPastNine') }}</template>
    </p>
    <slot name="footer" />
    <ActionBar
      :facts="[progress, balance]"
      :is-wrong
      :label="t(`${stage}.confirm`)"
      :is-disabled="!can(confirm)"
      @press="send(confirm)"
    />
  </section>
</template>

<style scoped>
/* A phone rarely has a keyboard. */
@media (hover: none), (max-width: 479px) {
  .keys {
    display: none;
  }
}
</style>
