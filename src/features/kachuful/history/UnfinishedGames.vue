<script setup lang="ts">
import SavedGame from '@/common/players/SavedGame.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { sentences } from '@/common/ui/speech/sentences';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { sheetOf } from '@/domain/kachuful/game';
import { replay } from '@/domain/kachuful/record';
import type { Sheet } from '@/domain/kachuful/sheet';
import { byRank, standingsOf } from '@/domain/kachuful/standings';
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { formatNames, formatTime, formatTotals } from '../format';
import { useGameStore } from '../game/gameStore';
import { t } from '../locales';
import { paths, ROOT } from '../paths';

const route = useRoute();
const router = useRouter();
const store = useGameStore();
const undo = useUndoStore();

const rows = computed(() =>
  [...store.aside.byId]
    .map(([key, { record }]) => {
      const sheet = sheetOf(replay(record), record.startedAt);
      return { key, sheet, names: formatNames(sheet.players) };
    })
    .sort((a, b) => b.sheet.startedAt - a.sheet.startedAt),
);

function factsOf({ startedAt, rounds, roundCount: count }: Sheet): string {
  return sentences(formatTime(startedAt), t('menu.progress', { scored: rounds.length, count }));
}

function continueGame(key: string): void {
  store.continueAside(key);
  if (route.path === paths.history) void router.replace(ROOT);
}

function remove(key: string, names: string): void {
  const saved = store.aside.byId.get(key);
  const text = t('aside.deleted', { names });
  store.aside.remove(key);
  undo.offer({ text, undo: () => saved && store.aside.save(key, saved) });
}
</script>

<template>
  <PanelSection v-if="rows.length > 0" :title="t('aside.title')">
    <p v-if="store.isUnfinished" class="hint">{{ t('aside.swaps') }}</p>
    <PagedList v-slot="{ item }" :items="rows" :key-of="({ key }) => key" :page-size="3">
      <SavedGame
        :scores="`${formatTotals(byRank(standingsOf(item.sheet)))}.`"
        :facts="factsOf(item.sheet)"
        :delete-label="t('aside.delete', { names: item.names })"
        @delete="remove(item.key, item.names)"
      >
        <UiButton
          :icon="Play"
          :aria-label="t('aside.continueGame', { names: item.names })"
          @click="continueGame(item.key)"
        >
          {{ t('aside.continue') }}
        </UiButton>
      </SavedGame>
    </PagedList>
  </PanelSection>
</template>
