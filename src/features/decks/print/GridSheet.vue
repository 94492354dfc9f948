<script setup lang="ts">
import QrImage from '@/common/sharing/QrImage.vue';
import { PAPER_SIZES } from '@/common/ui/paper';
import type { Card } from '@/domain/cards/card';
import { computed } from 'vue';
import { codeOf, cutMarksOn, gridOf, type PrintOptions } from './layout';
import PrintedCard from './PrintedCard.vue';
import PrintedId from './PrintedId.vue';

const { options } = defineProps<{ cards: Card[]; deckName: string; options: PrintOptions }>();

const mm = (length: number): string => `calc(${length} * var(--mm))`;

const paper = computed(() => PAPER_SIZES[options.paper]);
const style = computed(() => {
  const { columns, rows, width, height, columnGap, rowGap } = gridOf(options);
  return {
    width: mm(paper.value.width),
    // A hair short, because a sheet that rounds up would spill onto a page of its own.
    height: mm(paper.value.height - 0.3),
    gridTemplate: `repeat(${rows}, ${mm(height)}) / repeat(${columns}, ${mm(width)})`,
    gap: `${mm(rowGap)} ${mm(columnGap)}`,
  };
});
</script>

<template>
  <div class="sheet" :style>
    <template v-if="options.product === 'cards'">
      <PrintedCard v-for="card in cards" :key="card.qrId" :card :deck-name :options />
      <svg class="marks" :viewBox="`0 0 ${paper.width} ${paper.height}`">
        <path :d="cutMarksOn(options.paper)" />
      </svg>
    </template>
    <div v-for="{ qrId } in cards" v-else :key="qrId" class="sticker">
      <QrImage class="code" is-printed :text="codeOf(qrId, options.code)" :label="qrId" />
      <PrintedId :id="qrId" :largest="5.5" :room="31" />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  display: grid;
  place-content: center;
  overflow: hidden;
  break-inside: avoid;
}

.sheet + .sheet {
  break-before: page;
}

.marks {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  stroke: #000000;
  stroke-width: 0.15;
}

.sticker {
  display: grid;
  place-content: center;
  justify-items: center;
}

.sticker > .code {
  width: calc(26 * var(--mm));
}
</style>
