<script setup lang="ts">
import { appName, brand } from '@/common/brand';
import { useDeckStore } from '@/common/cards/deckStore';
import { useLockStore } from '@/common/host/lockStore';
import { t as common } from '@/common/i18n/locales';
import { usePlayerStore } from '@/common/players/playerStore';
import { useResultsStore } from '@/common/results/resultsStore';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { RotateCcw, ScanQrCode, UserRound } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import { useAnswererStore } from '../turns/answererStore';
import { usePlay } from '../usePlay';

const ConfirmDialog = defineAsyncComponent(() => import('@/common/ui/parts/ConfirmDialog.vue'));
const TurnBar = defineAsyncComponent(() => import('../turns/TurnBar.vue'));

const { send } = usePlay();
const router = useRouter();
const lock = useLockStore();
const player = usePlayerStore();
const deck = useDeckStore();
const answerer = useAnswererStore();
const results = useResultsStore();
const isConfirming = ref(false);

/** The publisher's subtitle stands for the deck that comes with the app, but for no other. */
const badges = computed(() => {
  const deckName = deck.active?.name ?? common('cards.bundledDeck');
  if (!brand.subtitle) return [deckName];
  return deck.active?.id === BUNDLED_DECK_ID ? [brand.subtitle] : [brand.subtitle, deckName];
});

useScreen(() => ({
  state: 'idle',
  look: 'hero',
  icon: AppMark,
  title: appName,
  badges: badges.value,
  summary: answerer.text ?? common('results.totals', { ...results.totals }),
}));
</script>

<template>
  <TurnBar v-if="answerer.text" :text="answerer.text" />
  <section class="panel cluster" :aria-label="t('home.score')">
    <ScoreTotals class="totals" :totals="results.totals" />
    <IconButton
      class="reset"
      :icon="RotateCcw"
      :label="t('home.reset')"
      @click="isConfirming = true"
    />
    <UiButton
      v-if="!lock.isLocked"
      class="own"
      look="quiet"
      :icon="UserRound"
      @click="router.push('/player')"
    >
      {{ player.name ? t('home.named', { name: player.name }) : t('home.unnamed') }}
    </UiButton>
    <ConfirmDialog
      v-if="isConfirming"
      :title="t('home.resetTitle')"
      :description="t('home.resetWarning')"
      :confirm-label="t('home.reset')"
      @confirm="results.reset"
      @close="isConfirming = false"
    />
  </section>
  <UiButton class="scan" look="primary" :icon="ScanQrCode" @click="send({ type: 'scan' })">
    {{ t('home.scan') }}
  </UiButton>
</template>

<style scoped>
section {
  justify-content: center;
  padding: var(--gap-m) 12px;
}

.totals {
  flex: 1 1 12.5rem;
}

.reset {
  color: var(--muted);
}

.panel > .own {
  flex-basis: 100%;
  margin-bottom: calc(-1 * var(--gap-m));
  border-top: 1px solid var(--rule);
  border-radius: 0;
}

.scan {
  margin-top: clamp(0px, 3vh - 20px, 16px);
}
</style>
