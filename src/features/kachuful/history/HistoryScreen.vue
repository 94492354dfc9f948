<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { useQuery } from '@/common/navigation/useQuery';
import { focusHeading } from '@/common/ui/focus';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import EvictionNote from '@/common/ui/parts/EvictionNote.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { createSearch, type Summary } from '@/domain/kachuful/summary';
import { ChartColumn, History, Undo2 } from '@lucide/vue';
import { useAsyncState } from '@vueuse/core';
import { computed, nextTick, shallowReactive, useTemplateRef, watch } from 'vue';
import { formatTime } from '../format';
import { useGameStore } from '../game/gameStore';
import { t } from '../locales';
import { paths, ROOT } from '../paths';
import GameRow from './GameRow.vue';
import { useHistoryStore } from './historyStore';
import UnfinishedGames from './UnfinishedGames.vue';

const history = useHistoryStore();
const gameStore = useGameStore();
const announcer = useAnnouncerStore();
const back = useGoBack({ to: ROOT, within: ROOT });
const { state: games, execute: reload } = useAsyncState(history.list, undefined, {
  resetOnExecute: false,
});
const undoButton = useTemplateRef('undoButton');

const query = useQuery('search');
/** Undo puts these back, the last first. */
const deleted = shallowReactive<{ game: Summary; restore: () => Promise<boolean> }[]>([]);
const lastDeleted = computed(() => deleted.at(-1)?.game);
const search = computed(() => createSearch(games.value ?? []));
const found = computed(() => search.value(query.value));
const count = computed(() => {
  const all = t('games', { count: games.value?.length ?? 0 });
  if (found.value.length === games.value?.length) return all;
  return t('history.count', { found: found.value.length, games: all });
});

watch(query, () => {
  announcer.hush();
  announcer.announce(count.value);
});

async function remove(game: Summary): Promise<void> {
  const restore = await history.remove(game.id);
  if (!restore) return;
  gameStore.setDeleted(game.id, true);
  await reload();
  deleted.push({ game, restore });
  await nextTick();
  undoButton.value?.$el.focus({ preventScroll: true });
}

async function undo(): Promise<void> {
  focusHeading();
  const last = deleted.pop();
  if (!last) return;
  if (!(await last.restore())) return void deleted.push(last);
  gameStore.setDeleted(last.game.id, false);
  await reload();
  announcer.announce(t('history.restored'));
}

useScreen(() => ({ state: 'history', icon: History, title: t('history.title'), back }));
</script>

<template>
  <div v-if="games" class="stack">
    <UiNotice
      v-if="history.problem"
      :key="history.problem"
      :text="t(`history.problems.${history.problem}`)"
    />
    <UnfinishedGames />
    <EmptyState
      v-if="games.length === 0"
      class="panel"
      :icon="History"
      :title="t('noGames.title')"
      :text="t('noGames.text')"
    />
    <div v-else class="panel stack tight">
      <TextField
        v-model="query"
        type="search"
        :label="t('history.search')"
        :hint="t('history.searchHint')"
      />
      <div class="cluster apart">
        <p>{{ count }}</p>
        <UiButton look="quiet" :icon="ChartColumn" @click="$router.push(paths.statistics)">
          {{ t('statistics.title') }}
        </UiButton>
      </div>
    </div>
    <div v-if="found.length > 0" class="panel stack">
      <PagedList v-slot="{ item }" :items="found" :key-of="({ id }) => id" :page-size="20">
        <GameRow
          :game="item"
          @open="$router.push(paths.pastGame(item.id))"
          @remove="remove(item)"
        />
      </PagedList>
      <EvictionNote />
    </div>
    <UiNotice
      v-if="lastDeleted"
      :key="lastDeleted.id"
      class="deleted"
      :text="t('history.deleted', { time: formatTime(lastDeleted.startedAt) })"
    >
      <UiButton ref="undoButton" :icon="Undo2" @click="undo">{{ common('ui.undo') }}</UiButton>
    </UiNotice>
  </div>
</template>

<style scoped>
.apart {
  margin-bottom: calc(-1 * var(--gap-s));
}

.deleted {
  position: sticky;
  bottom: var(--gap-s);
  box-shadow: var(--shadow);
}
</style>
