<script setup lang="ts">
import { PAPER_SIZES } from '@/common/ui/paper';
import type { Card } from '@/domain/cards/card';
import { computed } from 'vue';
import { t } from '../locales';
import { gridOf, intoSheets, type PrintOptions } from './layout';
import PrintedPages from './PrintedPages.vue';

const { cards, options } = defineProps<{
  cards: Card[];
  deckName: string;
  options: PrintOptions;
}>();

const firstSheet = computed(() => intoSheets(cards, gridOf(options))[0] ?? []);
const paper = computed(() => PAPER_SIZES[options.paper]);
</script>

<template>
  <div
    class="preview"
    role="img"
    :aria-label="t('print.preview')"
    :style="{ aspectRatio: paper.width / paper.height, '--paper-width': paper.width }"
  >
    <PrintedPages
      :class="['page', options.product]"
      :cards="firstSheet"
      :deck-name
      :options
      inert
    />
  </div>
</template>

<style scoped>
.preview {
  container-type: size;
  width: min(100%, 420px);
  margin-inline: auto;
  overflow: hidden;
  outline: 1px solid var(--border);
  background: #ffffff;
  box-shadow: var(--shadow);
  forced-color-adjust: none;
}

.page {
  --mm: calc(100cqw / var(--paper-width));
}

.key {
  padding-top: calc(15 * var(--mm));
}
</style>
