<script setup lang="ts">
import type { StoredDeck } from '@/common/cards/library/storedDeck';
import TestPrinter from '@/common/cards/paperTest/TestPrinter.vue';
import { saveFile } from '@/common/sharing/download';
import { usualPaper } from '@/common/ui/paper';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { Images, ListOrdered, Printer } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import { counted, t } from '../locales';
import { gridOf, intoSheets, MOST_CARDS_AT_ONCE, type PrintOptions } from './layout';
import PrintChoices from './PrintChoices.vue';
import PrintedPages from './PrintedPages.vue';
import PrintPreview from './PrintPreview.vue';
import { zipQrImages } from './qrImages';

const { deck } = defineProps<{ deck: StoredDeck }>();
const emit = defineEmits<{ back: [] }>();

const isWebKit = navigator.vendor.startsWith('Apple');
const options = ref<PrintOptions>({
  product: 'test' in useRoute().query ? 'test' : 'cards',
  paper: usualPaper(navigator.language),
  code: 'id',
  hasCornerMark: false,
  showsProblem: false,
});
const start = ref(0);
const isDrawing = ref(false);

const starts = computed(() => [...deck.cards.keys()].filter((at) => at % MOST_CARDS_AT_ONCE === 0));
const endOf = (first: number): number => Math.min(first + MOST_CARDS_AT_ONCE, deck.cards.length);
const cards = computed(() => deck.cards.slice(start.value, endOf(start.value)));
const amount = computed(() => {
  const sheets = intoSheets(cards.value, gridOf(options.value)).length;
  const count = options.value.product === 'key' ? 0 : sheets;
  return t('print.amount', { cards: t('cards', counted(cards.value.length)), count });
});

async function print(): Promise<void> {
  await document.fonts.ready;
  window.print();
}

async function saveImages(): Promise<void> {
  if (isDrawing.value) return;
  isDrawing.value = true;
  const zip = await zipQrImages(cards.value, options.value.code);
  saveFile(t('print.imagesFile', { deck: deck.name }), zip, 'application/zip');
  isDrawing.value = false;
}

function saveIds(): void {
  const lines = cards.value.map(({ qrId }) => `${qrId}\r\n`);
  saveFile(t('print.idsFile', { deck: deck.name }), lines.join(''), 'text/plain;charset=utf-8');
}

useScreen(() => ({
  state: 'printing',
  icon: Printer,
  title: t('print.title'),
  badges: [deck.name],
  back: () => emit('back'),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <PrintChoices v-model="options" :cards />
      <SelectField
        v-if="starts.length > 1 && options.product !== 'test'"
        v-model="start"
        :label="t('print.part')"
        :options="starts"
        :label-of="(first) => t('print.partRange', { first: first + 1, last: endOf(first) })"
      />
    </div>

    <TestPrinter v-if="options.product === 'test'" :deck />
    <template v-else>
      <UiButton look="primary" :icon="Printer" aria-describedby="print-amount" @click="print">
        {{ t('print.print') }}
      </UiButton>
      <p id="print-amount" class="hint amount">{{ amount }} {{ t('print.scale') }}</p>
      <p v-if="isWebKit && options.product !== 'key'" class="hint amount">
        {{ t('print.safari', { paper: t(`print.papers.${options.paper}`) }) }}
      </p>
      <PrintPreview :cards :deck-name="deck.name" :options />

      <PanelSection :title="t('print.files')">
        <p class="hint">{{ t('print.filesHint') }}</p>
        <div class="row">
          <UiButton :icon="Images" @click="saveImages">
            {{ isDrawing ? t('print.drawing') : t('print.images') }}
          </UiButton>
          <UiButton :icon="ListOrdered" @click="saveIds">{{ t('print.ids') }}</UiButton>
        </div>
      </PanelSection>

      <PrintOnly :size="options.paper" :margin="options.product === 'key' ? '15mm 10mm' : '0'">
        <PrintedPages class="printout" :cards :deck-name="deck.name" :options />
      </PrintOnly>
    </template>
  </div>
</template>

<style scoped>
.amount {
  text-align: center;
}

.printout {
  --mm: 1mm;
}
</style>
