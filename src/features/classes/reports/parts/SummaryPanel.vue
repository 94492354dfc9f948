<script setup lang="ts">
import FigureTiles from '@/common/charts/FigureTiles.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { Download, Printer, Sheet } from '@lucide/vue';
import { useEventListener, useMediaQuery } from '@vueuse/core';
import { computed, nextTick, onScopeDispose, ref } from 'vue';
import { saveCsv, saveWorkbook } from '../files';
import { t } from '../locales';
import { textOf, type Report } from '../report';
import ReportPaper from './ReportPaper.vue';

const { report } = defineProps<{ report: Report }>();
defineSlots<{
  /** A chart, for the screen and the paper. */
  default?(): unknown;
  /** More buttons. */
  actions?(): unknown;
}>();

const tiles = computed(() =>
  report.figures.map(({ label, cell, note }) => ({ label, figure: textOf(cell) || '–', note })),
);
const isOnPaper = useMediaQuery('print');
/** Never unset, because a phone fires `afterprint` before it has drawn the pages. */
const hasPrinted = ref(false);
const workbook = ref<'saving' | 'failed'>();
const lifetime = new AbortController();

useEventListener(window, 'beforeprint', () => (hasPrinted.value = true));
onScopeDispose(() => lifetime.abort());

async function print(): Promise<void> {
  hasPrinted.value = true;
  await nextTick();
  window.print();
}

async function saveXlsx(): Promise<void> {
  if (workbook.value === 'saving') return;
  workbook.value = 'saving';
  try {
    await saveWorkbook(report, lifetime.signal);
    workbook.value = undefined;
  } catch {
    workbook.value = 'failed';
  }
}
</script>

<template>
  <PanelSection :title="t('summary')">
    <FigureTiles class="tiles" :tiles />
    <div v-if="report.notes.length > 0" class="hint">
      <p v-for="note in report.notes" :key="note">{{ note }}</p>
    </div>
    <slot />
    <div class="row ruled">
      <UiButton look="solid" :icon="Sheet" :aria-disabled="workbook === 'saving'" @click="saveXlsx">
        {{ t('save.xlsx') }}
      </UiButton>
      <UiButton :icon="Download" @click="saveCsv(report)">{{ t('save.csv') }}</UiButton>
      <UiButton :icon="Printer" @click="print">{{ t('save.print') }}</UiButton>
      <slot name="actions" />
    </div>
    <UiNotice v-if="workbook === 'failed'" :text="t('save.failed')" />
    <ReportPaper v-if="hasPrinted || isOnPaper" :report><slot /></ReportPaper>
  </PanelSection>
</template>

<style scoped>
.tiles > :deep(div) {
  flex-basis: 5.5rem;
}

.tiles > :deep(div:first-child) {
  --muted: var(--on-brand);
  flex-basis: 8rem;
  background: var(--brand);
  color: var(--on-brand);
}
</style>
