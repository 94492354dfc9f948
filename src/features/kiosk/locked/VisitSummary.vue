<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useResultsStore } from '@/common/results/resultsStore';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { t } from '../locales';

const emit = defineEmits<{ finish: [] }>();

const totals = { ...useResultsStore().totals };
const answered = t('summary.answered', { count: totals.correct + totals.incorrect });

useShortcut('next', () => emit('finish'));
useScreen(() => ({
  state: 'summary',
  look: 'hero',
  icon: AppMark,
  title: t('summary.title'),
  summary: sentences(answered, common('results.totals', totals), t('summary.wipe')),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack" tabindex="-1" data-switch-stop>
      <h2>{{ answered }}</h2>
      <ScoreTotals :totals />
      <p class="hint">{{ t('summary.wipe') }}</p>
    </div>
    <UiButton look="primary" @click="emit('finish')">{{ t('summary.finish') }}</UiButton>
  </div>
</template>

<style scoped>
.panel {
  text-align: center;
}
</style>
