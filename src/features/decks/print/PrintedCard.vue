<script setup lang="ts">
import CardFigure from '@/common/cards/CardFigure.vue';
import { badgesOf, headingOf, topicName } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import QrImage from '@/common/sharing/QrImage.vue';
import MayonSkyline from '@/common/ui/screen/MayonSkyline.vue';
import type { Card } from '@/domain/cards/card';
import { computed } from 'vue';
import { codeOf, FIGURE_ROOM, fitsBesideCode, fitsOnCard, type PrintOptions } from './layout';
import PrintedBrand from './PrintedBrand.vue';
import PrintedId from './PrintedId.vue';

const { card, options } = defineProps<{ card: Card; deckName: string; options: PrintOptions }>();

const showsProblem = computed(() => options.showsProblem && fitsOnCard(card));
/** The number goes with the badges where the problem or a title has taken its place. */
const badges = computed(() => {
  const number = (showsProblem.value || card.title) && headingOf({ ...card, title: undefined });
  return [number, ...badgesOf({ ...card, category: '' })].filter(Boolean);
});
</script>

<template>
  <div class="card" :class="{ 'with-problem': showsProblem }">
    <div class="face">
      <p class="deck">{{ deckName }}</p>
      <p v-if="showsProblem" class="problem"><MathText :text="card.problemText" /></p>
      <p v-else class="title">{{ headingOf(card) }}</p>
      <div class="middle">
        <CardFigure
          v-if="showsProblem && card.figure && fitsBesideCode(card.figure)"
          class="drawing"
          :figure="card.figure"
          :room="FIGURE_ROOM"
          is-printed
        />
        <QrImage
          class="code"
          is-printed
          :text="codeOf(card.qrId, options.code)"
          :label="card.qrId"
        />
      </div>
      <PrintedId :id="card.qrId" :largest="showsProblem ? 7 : 10" :room="52" />
      <p class="badges">{{ badges.join(' · ') }}</p>
      <p class="badges">{{ topicName(card.category) }}</p>
      <MayonSkyline v-if="!showsProblem" class="skyline" />
    </div>
    <PrintedBrand class="brand" />
    <svg v-if="options.hasCornerMark" class="corner" viewBox="0 0 8 8"><path d="M0 0 8 8" /></svg>
  </div>
</template>

<style scoped>
.card {
  position: relative;
  padding: calc(3 * var(--mm));
}

.face {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  height: 100%;
  padding: calc(3 * var(--mm)) calc(2.5 * var(--mm)) calc(6 * var(--mm));
  overflow: hidden;
  border: calc(0.5 * var(--mm)) solid #1e5452;
  border-radius: calc(4 * var(--mm));
  text-align: center;
}

/* Set into the frame, so that it takes no room from the problem. */
.brand {
  position: absolute;
  top: calc(2 * var(--mm));
  left: 50%;
  width: max-content;
  max-width: calc(51 * var(--mm));
  padding-inline: calc(1.2 * var(--mm));
  background: #ffffff;
  translate: -50%;
}

.deck,
.badges {
  flex: none;
  max-width: 100%;
  overflow: hidden;
  color: #173f3e;
  font: 700 calc(2.4 * var(--mm)) / 1.3 var(--font-text);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.deck {
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.title,
.problem {
  flex: 1;
  align-content: safe center;
  min-height: 0;
  overflow: hidden;
}

.title {
  font: 600 calc(4.4 * var(--mm)) / 1.15 var(--font-title);
  text-wrap: balance;
}

.problem {
  font: calc(3 * var(--mm)) / 1.25 var(--font-text);
}

.middle {
  display: flex;
  flex: none;
  align-items: center;
  margin-inline: calc(-1.5 * var(--mm));
}

.drawing {
  max-height: calc(28 * var(--mm));
  font-size: calc(2.4 * var(--mm));
}

.code {
  flex: none;
  width: calc(42 * var(--mm));
}

.with-problem .code {
  width: calc(28 * var(--mm));
}

.with-problem .face {
  padding-bottom: calc(2 * var(--mm));
}

.skyline {
  position: absolute;
  inset: auto 0 0;
  width: 100%;
  height: calc(5 * var(--mm));
  fill: #2c6660;
}

.corner {
  position: absolute;
  inset: 0 0 auto auto;
  width: calc(8 * var(--mm));
  stroke: #000000;
  stroke-dasharray: 0.8 0.6;
  stroke-width: 0.25;
}
</style>
