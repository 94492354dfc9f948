<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { careersOf } from '@/domain/kachuful/statistics';
import { ChartColumn, UserRound } from '@lucide/vue';
import { useAsyncState } from '@vueuse/core';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { useHistoryStore } from '../history/historyStore';
import { t } from '../locales';
import { paths, ROOT } from '../paths';
import ComparePlayers from './ComparePlayers.vue';
import PlayerRecord from './PlayerRecord.vue';

const route = useRoute();
const toGame = useGoBack({ to: ROOT, within: ROOT });
const toEveryone = useGoBack({ to: paths.statistics, within: ROOT });
const history = useHistoryStore();
const { state: games } = useAsyncState(history.list, undefined);

const careers = computed(() => careersOf(games.value ?? []));
const career = computed(() => careers.value.find(({ key }) => key === route.query.player));

useScreen(() => ({
  state: 'statistics',
  key: career.value?.key,
  look: career.value && 'wide',
  icon: career.value ? UserRound : ChartColumn,
  title: career.value?.name ?? t('statistics.title'),
  back: career.value ? toEveryone : toGame,
}));
</script>

<template>
  <div v-if="games" class="stack">
    <UiNotice
      v-if="history.problem"
      :key="history.problem"
      :text="t(`history.problems.${history.problem}`)"
    />
    <EmptyState
      v-if="games.length === 0"
      class="panel"
      :icon="ChartColumn"
      :title="t('noGames.title')"
      :text="t('noGames.text')"
    />
    <PlayerRecord v-else-if="career" :career :careers />
    <ComparePlayers v-else :careers />
  </div>
</template>
