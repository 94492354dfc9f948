<script setup lang="ts">
import type { GamePlayed } from '@/common/features';
import { t as common } from '@/common/i18n/locales';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { computed } from 'vue';
import { t } from '../locales';
import { sum } from '../records/totalsStore';
import { useSecondsLeft } from './useSecondsLeft';

const { games, seconds } = defineProps<{ games: GamePlayed[]; seconds: number }>();
const emit = defineEmits<{ keepPlaying: []; finish: [] }>();

const secondsLeft = useSecondsLeft(seconds);
const totals = computed(() => sum(games.flatMap((game) => game.totals ?? [])));
const answered = computed(() => totals.value.correct + totals.value.incorrect);
const headline = computed(() => t('summary.answered', { count: answered.value }));

function linesOf({ totals, results = [] }: GamePlayed): string[] {
  if (!totals) return results;
  const { correct, incorrect } = totals;
  return [t('summary.right', { correct, answered: correct + incorrect }), ...results];
}

useShortcut('next', () => emit('finish'));
useScreen(() => ({
  state: 'summary',
  look: 'hero',
  icon: AppMark,
  title: t('summary.title'),
  summary: sentences(
    headline.value,
    answered.value > 0 && common('results.totals', { ...totals.value }),
    t('summary.wipe', { count: seconds }),
    ...games.flatMap((game) => [game.name, ...linesOf(game)]),
  ),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack" tabindex="-1" data-switch-stop>
      <h2 class="centred">{{ headline }}</h2>
      <ScoreTotals v-if="answered > 0" :totals />
      <dl v-if="games.length > 0" class="stack tight ruled">
        <div v-for="game in games" :key="game.name" class="cluster apart">
          <dt>{{ game.name }}</dt>
          <dd>
            <p v-for="(line, index) in linesOf(game)" :key="index">{{ line }}</p>
          </dd>
        </div>
      </dl>
    </div>
    <div class="row">
      <UiButton @click="emit('keepPlaying')">{{ t('warning.stay') }}</UiButton>
      <UiButton look="primary" @click="emit('finish')">{{ t('summary.finish') }}</UiButton>
    </div>
    <div class="hint centred">
      <p role="timer">{{ t('summary.wipe', { count: secondsLeft }) }}</p>
      <p>{{ t('summary.notYours') }}</p>
    </div>
  </div>
</template>

<style scoped>
.apart {
  align-items: baseline;
}

dt {
  font-weight: 700;
}

.row > button {
  flex-basis: 8rem;
  min-height: calc(64 * var(--px));
  border-radius: var(--radius-l);
  font-size: 1.25rem;
}
</style>
