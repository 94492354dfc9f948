<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { t as common } from '@/common/i18n/locales';
import { useResultsStore } from '@/common/results/resultsStore';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import CompassMark from '@/common/ui/screen/CompassMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { RotateCcw, ScanQrCode } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { t } from '../locales';
import { useAnswererStore } from '../turns/answererStore';
import { usePlay } from '../usePlay';

const ConfirmDialog = defineAsyncComponent(() => import('@/common/ui/parts/ConfirmDialog.vue'));
const TurnBar = defineAsyncComponent(() => import('../turns/TurnBar.vue'));

const { send } = usePlay();
const deck = useDeckStore();
const answerer = useAnswererStore();
const results = useResultsStore();
const isConfirming = ref(false);

useScreen(() => ({
  state: 'idle',
  look: 'hero',
  icon: CompassMark,
  title: common('ui.appName'),
  badges: [deck.active?.name ?? common('cards.bundledDeck')],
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

.scan {
  margin-block: clamp(0px, 5vh - 28px, 24px) clamp(0px, 3vh - 16px, 12px);
}
</style>
