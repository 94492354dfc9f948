<script setup lang="ts">
import type { Item } from '@/domain/classes/lesson';
import { computed } from 'vue';
import CardFigure from '../CardFigure.vue';
import CardPicture from '../CardPicture.vue';
import { letterOf } from '../describeCard';
import MathText from '../math/MathText.vue';
import { t } from './locales';

const { item } = defineProps<{ item: Item }>();

/** Short choices share a line, to spare paper. */
const columns = computed(() => {
  const longest = Math.max(...item.choices.map(({ text }) => text.length));
  if (longest > 36) return 1;
  return longest > 14 ? 2 : 4;
});
</script>

<template>
  <div class="question">
    <span :class="{ blank: item.choices.length > 0 }">&nbsp;</span>
    <b>{{ item.number }}.</b>
    <div class="body">
      <p><MathText :text="item.card.problemText" /></p>
      <CardFigure v-if="item.card.figure" class="drawing" :figure="item.card.figure" is-printed />
      <CardPicture
        v-if="item.card.imageRes"
        :path="item.card.imageRes"
        :alt="item.card.imageAlt"
        is-brief
      />
      <div v-if="item.choices.length > 0" class="choices" :style="{ '--columns': columns }">
        <p v-for="({ text, imageRes, imageAlt }, index) in item.choices" :key="index">
          <b>{{ letterOf(index) }}.</b>
          <span>
            <MathText :text />
            <CardPicture v-if="imageRes" :path="imageRes" :alt="imageAlt" is-brief />
          </span>
        </p>
      </div>
      <p v-else class="typed">{{ t('answer') }} <span class="blank" /></p>
    </div>
  </div>
</template>

<style scoped>
.question {
  display: grid;
  grid-template-columns: 2.4em 2.1em 1fr;
  align-items: baseline;
  gap: 0.4em;
  padding-block: 0.55em;
  break-inside: avoid;
}

b {
  flex: none;
  text-align: end;
  white-space: nowrap;
}

.body {
  display: grid;
  gap: 0.4em;
}

.drawing {
  justify-self: start;
  font-size: 0.9em;
}

.blank {
  border-bottom: 0.06em solid;
}

.choices {
  display: grid;
  grid-template-columns: repeat(var(--columns), 1fr);
  align-items: baseline;
  gap: 0.3em 1em;
}

.choices p,
.typed {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
}

.choices p:has(img) {
  align-items: start;
}

.typed {
  margin-top: 1.2em;
}

.typed .blank {
  width: 20em;
}

.body :deep(img) {
  max-height: 15em;
  margin-inline: 0;
  border-radius: 0;
  object-fit: contain;
  object-position: left;
}

.choices :deep(img) {
  max-height: 8em;
}

.body :deep(.hint) {
  font-size: inherit;
}
</style>
