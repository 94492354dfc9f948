<script setup lang="ts">
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { sheetOf } from '@/domain/kachuful/game';
import type { Session } from '@/domain/kachuful/record';
import { byRank, standingsAfter } from '@/domain/kachuful/standings';
import { ArrowRight, Pencil, Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../../locales';
import { usePreferencesStore } from '../../preferencesStore';
import AllRounds from '../../sheet/AllRounds.vue';
import LazyExportPanel from '../../sheet/export/LazyExportPanel.vue';
import { leadOf } from '../../sheet/headline';
import RankTable from '../../sheet/RankTable.vue';
import RunningTotals from '../../sheet/RunningTotals.vue';
import ActionBar from '../entry/ActionBar.vue';
import { roundHeader } from '../roundHeader';
import { useGame } from '../useGame';

// The round just scored or, in `reviewing`, one that the table has gone past.

const { game, record } = defineProps<Session>();

const { snapshot, send, can, back } = useGame();
const preferences = usePreferencesStore();

const sheet = computed(() => sheetOf(game, record.startedAt));
const isReview = computed(() => snapshot.value.matches({ game: 'reviewing' }));
const index = computed(() =>
  isReview.value ? snapshot.value.context.reviewed : game.rounds.length - 1,
);
const standings = computed(() => {
  const all = standingsAfter(sheet.value, index.value);
  const seated = game.seating.flatMap((player) => all[player] ?? []);
  return preferences.isSortedByRank ? byRank(seated) : seated;
});
const lead = computed(() => leadOf(standings.value));
const roundsLeft = computed(() =>
  t('scoreboard.roundsLeft', { count: game.roundCount - index.value - 1 }),
);
const onward = computed(() => {
  if (isReview.value) return { type: 'resume', label: t('resume'), icon: undefined } as const;
  return can({ type: 'nextRound' })
    ? ({ type: 'nextRound', label: t('scoreboard.next'), icon: ArrowRight } as const)
    : ({ type: 'finish', label: t('scoreboard.finish'), icon: Trophy } as const);
});

useScreen(() => ({
  state: 'scoreboard',
  ...roundHeader(game, index.value, sentences(t('scoreboard.title'), lead.value, roundsLeft.value)),
  back,
}));
</script>

<template>
  <div class="stack columns">
    <section class="panel stack tight scores">
      <h2>{{ lead }}</h2>
      <RankTable :standings :round="index" :hides-leavers="index < game.rounds.length - 1" />
      <div class="cluster apart small">
        <ToggleField v-model="preferences.isSortedByRank" :label="t('scoreboard.sort')" />
        <UiButton look="quiet" :icon="Pencil" @click="send({ type: 'openCorrection', index })">
          {{ t('scoreboard.correct') }}
        </UiButton>
      </div>
    </section>
    <RunningTotals class="beside" :standings />
  </div>
  <AllRounds :sheet @correct="send({ type: 'openCorrection', index: $event })" />
  <LazyExportPanel :sheet />
  <ActionBar
    :facts="[roundsLeft]"
    :label="onward.label"
    :icon="onward.icon"
    @press="send({ type: onward.type })"
  />
</template>

<style scoped>
.scores {
  padding: 14px clamp(12px, 3vw, 24px) var(--gap-s);
}

.apart {
  gap: 0;
}

/* Under the scores, it would only push the rounds out of reach. */
@container (width < 48rem) {
  .beside {
    display: none;
  }
}
</style>
