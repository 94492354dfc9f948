<script setup lang="ts">
import { focusHeading } from '@/common/ui/focus';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { firstOpenDeal } from '@/domain/kachuful/game';
import { hasFreeSeat } from '@/domain/kachuful/moves';
import { isPlaying } from '@/domain/kachuful/players';
import type { Session } from '@/domain/kachuful/record';
import { MOST_ON_SHEET, PLAYERS } from '@/domain/kachuful/rules';
import { standingsOf } from '@/domain/kachuful/standings';
import { Shuffle, UserPlus, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '../../locales';
import ActionBar from '../entry/ActionBar.vue';
import JoinDialog from '../seating/JoinDialog.vue';
import SeatCard from '../seating/SeatCard.vue';
import { useGame } from '../useGame';

const { game } = defineProps<Session>();

const { sendAndSay, can, back } = useGame();
const isJoining = ref(false);

const isOver = computed(() => game.stage === 'results');
const standings = computed(() => standingsOf({ ...game, rules: game.setup.rules }));
const seats = computed(() => game.seating.flatMap((player) => standings.value[player] ?? []));
const intro = computed(() => {
  if (isOver.value) return t('seating.isOver');
  const { index, cards } = firstOpenDeal(game);
  return index < game.roundCount
    ? t('seating.appliesFrom', { round: index + 1, cards: t('cards', { count: cards }) })
    : t('seating.noRoundLeft');
});

function redeal(): void {
  focusHeading();
  sendAndSay({ type: 'redeal' }, () => intro.value);
}

useScreen(() => ({
  state: 'seating',
  look: 'wide',
  icon: Users,
  title: t('seating.title'),
  summary: intro.value,
  back,
}));
</script>

<template>
  <div class="stack tight">
    <div class="panel stack tight">
      <p>{{ intro }}</p>
      <template v-if="!isOver">
        <UiButton :icon="UserPlus" :disabled="!hasFreeSeat(game)" @click="isJoining = true">
          {{ t('seating.join.open') }}
        </UiButton>
        <p v-if="!hasFreeSeat(game)" class="hint">
          {{ t('seating.full', { players: PLAYERS.most, names: MOST_ON_SHEET }) }}
        </p>
        <p v-if="game.players.filter(isPlaying).length <= PLAYERS.least" class="hint">
          {{ t('seating.tooFew', { least: PLAYERS.least }) }}
        </p>
        <UiButton v-if="can({ type: 'redeal' })" look="quiet" :icon="Shuffle" @click="redeal">
          {{ t('seating.redeal', { round: game.rounds.length + 1 }) }}
        </UiButton>
      </template>
    </div>
    <div class="seats">
      <SeatCard v-for="standing in seats" :key="standing.player" :game :standing />
    </div>
    <ActionBar :label="t('resume')" @press="back" />
  </div>
  <JoinDialog v-if="isJoining" :game :standings @close="isJoining = false" />
</template>
