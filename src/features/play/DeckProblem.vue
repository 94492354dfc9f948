<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import type { LoadFault } from '@/common/cards/fetchBundledDeck';
import SkippedCards from '@/common/cards/SkippedCards.vue';
import { formatNumber } from '@/common/i18n/format';
import { t as common } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { BUNDLED_DECK_FILE } from '@/domain/decks/bundled';
import { MOST_CARDS, MOST_DECK_MEGABYTES } from '@/domain/decks/readDeck';
import { RotateCw, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { t } from './states/locales';
import MoreToDo from './parts/MoreToDo.vue';

const { fault } = defineProps<{ fault: LoadFault }>();

const deck = useDeckStore();
const announcer = useAnnouncerStore();
const cause = computed(() =>
  t(`noDeck.faults.${fault.code}`, {
    ...fault,
    file: BUNDLED_DECK_FILE,
    megabytes: MOST_DECK_MEGABYTES,
    cards: formatNumber(MOST_CARDS),
  }),
);

async function retry(): Promise<void> {
  await deck.load();
  if (deck.fault) announcer.announce(cause.value);
}

useScreen(() => ({
  state: 'noDeck',
  title: t('noDeck.title'),
  icon: TriangleAlert,
  summary: cause.value,
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <p>{{ cause }}</p>
      <SkippedCards v-if="deck.skipped.length > 0" :skipped="deck.skipped" />
      <UiButton look="primary" :icon="RotateCw" @click="retry">{{ common('ui.retry') }}</UiButton>
    </div>
    <MoreToDo is-without-deck />
  </div>
</template>
