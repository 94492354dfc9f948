<script setup lang="ts">
import CardFigure from '@/common/cards/CardFigure.vue';
import CardPicture from '@/common/cards/CardPicture.vue';
import MathText from '@/common/cards/math/MathText.vue';
import { MARKS, type Item } from '@/domain/classes/lesson';
import { computed, ref, useTemplateRef } from 'vue';
import { t } from './locales';
import { choicesOf, commonestMistake, isByHand } from './outcome';
import SpreadBar from './SpreadBar.vue';
import StageChoices from './StageChoices.vue';
import { useFittedType } from './useFittedType';
import type { StageView } from './view';

const { view, item, isBoard } = defineProps<{ view: StageView; item: Item; isBoard: boolean }>();

/** A figure this much wider than high, such as a number line, goes under the problem. */
const LONG_FIGURE = 2.2;

/** In characters. A longer problem takes some of its drawing's room. */
const LONG_PROBLEM = 140;

/** In em. A drawing is small above the solution, so its labels take more of it. */
const ROOM_BY_SOLUTION = 12;

const isFigureLong = ref(false);
const choices = computed(() => choicesOf(item));
const showsKey = computed(() => view.phase === 'closed');
const spread = computed(() => (view.phase === 'open' ? undefined : view.spread));
const mistake = computed(() => commonestMistake(item, spread.value));
const explains = computed(() => showsKey.value && Boolean(mistake.value ?? item.card.solution));
const layout = computed(() => ({
  board: isBoard,
  explains: explains.value,
  beside: item.card.imageRes ? !isFigureLong.value : item.card.figure,
  lengthy: item.card.figure && item.card.problemText.length > LONG_PROBLEM,
  pictured: choices.value.some(({ imageRes }) => imageRes),
  wordy: choices.value.some(({ text }) => text.length > 16),
}));

function noteShape({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  isFigureLong.value = target.naturalWidth > LONG_FIGURE * target.naturalHeight;
}

function columnsToTry(): number[] {
  const count = choices.value.length;
  const half = Math.ceil(count / 2);
  if (layout.value.pictured) return [Math.max(2, half), 2];
  // Bars are easiest to compare one above another.
  const wanted = spread.value ? [1, 2] : [2, 1];
  return [...wanted, count > 4 ? half : count].filter(Boolean);
}

useFittedType(useTemplateRef('box'), { isOn: () => isBoard, largest: 0.14, columns: columnsToTry });
</script>

<template>
  <div ref="box" class="question" :class="layout">
    <p class="problem"><MathText :text="item.card.problemText" /></p>
    <figure v-if="item.card.imageRes" class="picture" @load.capture="noteShape">
      <CardPicture :path="item.card.imageRes" :alt="item.card.imageAlt" />
    </figure>
    <CardFigure
      v-else-if="item.card.figure"
      class="drawing"
      :figure="item.card.figure"
      :room="isBoard && explains ? ROOM_BY_SOLUTION : undefined"
    />

    <div class="answers">
      <StageChoices
        v-if="choices.length > 0"
        :item
        :shows-key
        :spread="isByHand(spread) ? undefined : spread"
        :earlier="view.earlier"
      />
      <div v-else-if="showsKey" class="key">
        <h3>{{ t('answer') }}</h3>
        <p><MathText :text="item.card.key" /></p>
      </div>
      <p v-else-if="!spread" class="aside">{{ t('writeIt') }}</p>
      <dl v-if="spread && isByHand(spread)">
        <template v-for="name in ['right', 'wrong'] as const" :key="name">
          <dt>{{ t(name) }}</dt>
          <dd><SpreadBar :mark="MARKS[name]" :spread :earlier="view.earlier" /></dd>
        </template>
      </dl>
    </div>

    <div v-if="explains" class="why">
      <div v-if="mistake" class="mistake">
        <h3>{{ t('whyChosen', { letter: mistake.letter }) }}</h3>
        <p><MathText :text="mistake.text" /></p>
      </div>
      <div v-if="item.card.solution">
        <h3>{{ t('solution') }}</h3>
        <p><MathText :text="item.card.solution" /></p>
      </div>
    </div>
  </div>
</template>

<style scoped src="./question.css"></style>
