<script setup lang="ts">
import CardFigure from '@/common/cards/CardFigure.vue';
import CardPicture from '@/common/cards/CardPicture.vue';
import ChoiceLabel from '@/common/cards/ChoiceLabel.vue';
import MathText from '@/common/cards/math/MathText.vue';
import type { Card } from '@/domain/cards/card';
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../locales';

// A card as players see it, but smaller and with its key.

const { card } = defineProps<{
  card: Card;
  /** Makes each choice a button that sets the key. */
  onPick?: (index: number) => void;
}>();

const longest = computed(() => Math.max(0, ...card.answers.map(({ text }) => text.length)));
</script>

<template>
  <div class="outline stack tight small">
    <p class="problem"><MathText :text="card.problemText" /></p>
    <CardFigure v-if="card.figure" class="drawing" :figure="card.figure" />
    <CardPicture v-if="card.imageRes" :path="card.imageRes" :alt="card.imageAlt" is-brief />
    <ul v-if="card.answers.length > 0" role="list" :style="{ '--characters': longest }">
      <li v-for="(answer, index) in card.answers" :key="index" :class="{ right: answer.isCorrect }">
        <component
          :is="onPick ? 'button' : 'div'"
          class="choice"
          v-bind="onPick && { type: 'button', 'aria-pressed': answer.isCorrect }"
          @click="onPick?.(index)"
        >
          <ChoiceLabel :choice="answer" :index is-compact />
          <Check v-if="answer.isCorrect" role="img" :aria-label="t('preview.right')" />
        </component>
      </li>
    </ul>
    <ul v-else-if="card.key" role="list">
      <li class="right">
        <div class="choice">
          <span class="typed">
            {{ t('preview.typed') }}:
            <MathText :text="[card.key, ...card.acceptableAnswers].join('; ')" />
          </span>
          <Check aria-hidden="true" />
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.problem {
  font-size: 1.0625rem;
  font-weight: 500;
}

.drawing {
  justify-self: start;
}

.outline :deep(img) {
  max-height: 12rem;
  margin-inline: 0;
}

ul {
  --narrowest: clamp(45%, var(--characters, 0) * 0.5rem + 5.5rem, 100%);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--narrowest), 1fr));
  gap: 6px;
}

.choice {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--gap-s);
  width: 100%;
  height: 100%;
  padding: 6px 10px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-s);
  background: none;
  text-align: start;
}

button.choice {
  min-height: var(--target);
  border: 2px solid var(--border);
  cursor: pointer;
}

.right > .choice {
  border-color: var(--right);
  background: var(--right-tint);
  color: var(--right);
  font-weight: 700;
}

.typed {
  flex: 1;
}
</style>
