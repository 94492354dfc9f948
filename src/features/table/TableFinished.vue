<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import { useGoBack } from '@/common/navigation/useGoBack';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import {
  countedTurnsOf,
  isPlayedOut,
  roundOf,
  standingsOf,
  type TableGame,
} from '@/domain/table/game';
import { RotateCw, Trophy, Undo2, Users } from '@lucide/vue';
import type { TableEvent } from '@machines/table/machine';
import { computed } from 'vue';
import { spokenStandings } from './describeGame';
import { t } from './locales';
import StandingsList from './StandingsList.vue';

const { game } = defineProps<{ game: TableGame }>();
const emit = defineEmits<{ send: [event: TableEvent] }>();

const back = useGoBack({ to: '/' });

const standings = computed(() => standingsOf(game));
const winners = computed(() =>
  standings.value.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name),
);
const leftOut = computed(
  () =>
    countedTurnsOf(game).length < game.turns.length &&
    t('finished.leftOut', { number: roundOf(game) }),
);

useScreen(() => ({
  state: 'tableFinished',
  look: 'hero',
  icon: Trophy,
  title: t('finished.title', { names: formatList(winners.value), count: winners.value.length }),
  badges: [t('finished.badge')],
  summary: sentences(spokenStandings(game), leftOut.value),
  back,
}));
</script>

<template>
  <div class="stack">
    <StandingsList :standings />
    <p v-if="leftOut" class="panel">{{ leftOut }}</p>
    <UiButton look="primary" :icon="RotateCw" @click="emit('send', { type: 'start', game })">
      {{ t('finished.again') }}
    </UiButton>
    <div class="row">
      <UiButton look="quiet" :icon="Users" @click="emit('send', { type: 'setUp' })">
        {{ t('finished.newPlayers') }}
      </UiButton>
      <UiButton
        v-if="isPlayedOut(game)"
        look="quiet"
        :icon="Undo2"
        @click="emit('send', { type: 'undo' })"
      >
        {{ game.turns.at(-1)?.answer ? t('playing.undo') : t('playing.undoPass') }}
      </UiButton>
      <UiButton v-else look="quiet" :icon="Undo2" @click="emit('send', { type: 'reopen' })">
        {{ t('finished.reopen') }}
      </UiButton>
    </div>
  </div>
</template>
