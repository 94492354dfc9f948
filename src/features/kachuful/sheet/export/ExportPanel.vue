<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import CopyButton from '@/common/sharing/CopyButton.vue';
import { downloadCsv } from '@/common/sharing/download';
import QrImage from '@/common/sharing/QrImage.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import type { Sheet } from '@/domain/kachuful/sheet';
import { Download, Printer, QrCode } from '@lucide/vue';
import { useEventListener, useMediaQuery } from '@vueuse/core';
import { computed, nextTick, ref } from 'vue';
import { t } from '../../locales';
import { paths } from '../../paths';
import { packSheet } from '../link';
import PrintSheet from './PrintSheet.vue';
import { csvNameOf, sheetRows, sheetText } from './sheetExports';

const { sheet } = defineProps<{ sheet: Sheet }>();

/** A code holds up to 2,953 characters, but this many are already 149 modules across a phone. */
const MOST_IN_QR = 2000;

const link = computed(() => new URL(`#${paths.sheet(packSheet(sheet))}`, location.href).href);
const isOnPaper = useMediaQuery('print');
const isLinkOpen = ref(false);
/** Never unset, because a phone fires `afterprint` before it has drawn the pages. */
const hasPrinted = ref(false);

useEventListener(window, 'beforeprint', () => (hasPrinted.value = true));

async function print(): Promise<void> {
  hasPrinted.value = true;
  await nextTick();
  window.print();
}

function saveCsv(): void {
  downloadCsv(csvNameOf(sheet), sheetRows(sheet));
}
</script>

<template>
  <FoldedPanel :title="t('sheet.exporting.title')">
    <div class="stack tight">
      <UiButton :icon="QrCode" @click="isLinkOpen = true">{{ t('sheet.exporting.link') }}</UiButton>
      <CopyButton kind="text" :text="sheetText(sheet)" />
      <UiButton :icon="Download" @click="saveCsv">{{ t('sheet.exporting.csv') }}</UiButton>
      <UiButton :icon="Printer" @click="print">{{ t('sheet.exporting.print') }}</UiButton>
    </div>
  </FoldedPanel>
  <UiDialog
    v-if="isLinkOpen"
    :title="t('sheet.exporting.linkTitle')"
    :description="t('sheet.exporting.linkDescription')"
    @close="isLinkOpen = false"
  >
    <QrImage v-if="link.length <= MOST_IN_QR" :text="link" :label="t('sheet.exporting.qr')" />
    <p v-else>{{ t('sheet.exporting.tooLongForQr') }}</p>
    <CopyButton kind="link" :text="link" />
    <TextField :model-value="link" :label="t('sheet.exporting.linkField')" readonly />
    <UiButton look="solid" @click="isLinkOpen = false">{{ common('ui.close') }}</UiButton>
  </UiDialog>
  <PrintSheet v-if="hasPrinted || isOnPaper" :sheet />
</template>
