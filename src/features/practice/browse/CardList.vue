<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { badgesOf, titleOf } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import type { Card } from '@/domain/cards/card';
import { isolate } from '@/domain/names';
import { ChevronRight } from '@lucide/vue';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { t } from '../locales';

const PAGE_SIZE = 12;

const { cards } = defineProps<{ cards: Card[] }>();
defineEmits<{ open: [card: Card] }>();

const deck = useDeckStore();
const list = useTemplateRef('list');
// In the history entry, so that the list is as long after a card has been played.
const shownCount = ref(Number(history.state?.shownCount) || PAGE_SIZE);
watch(shownCount, (count) => history.replaceState({ ...history.state, shownCount: count }, ''));

async function showMore(): Promise<void> {
  const firstNew = shownCount.value;
  shownCount.value += PAGE_SIZE;
  await nextTick();
  list.value?.querySelectorAll('button')[firstNew]?.focus();
}

watch(
  () => cards,
  () => (shownCount.value = PAGE_SIZE),
);
</script>

<template>
  <ul ref="list" class="tiled" role="list">
    <li v-for="card in cards.slice(0, shownCount)" :key="card.qrId" class="panel">
      <h3>
        <button type="button" @click="$emit('open', card)">
          <MixedText :text="titleOf(card, deck.active?.cards)" /><ChevronRight aria-hidden="true" />
        </button>
      </h3>
      <p class="hint">
        <MixedText :text="[card.qrId, ...badgesOf(card)].map(isolate).join(' · ')" />
      </p>
      <p class="problem"><MathText :text="card.problemText" /></p>
    </li>
  </ul>
  <UiButton v-if="cards.length > shownCount" @click="showMore">
    {{ t('showMore', { count: cards.length - shownCount }) }}
  </UiButton>
</template>

<style scoped>
li {
  position: relative;
  padding-top: var(--gap-s);
}

button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--gap-s);
  width: 100%;
  min-height: var(--target);
  color: var(--brand);
  font-size: 1.1875rem;
  padding: 0;
  border: 0;
  background: none;
  text-align: start;
  cursor: pointer;
}

.hint {
  font-size: 0.875rem;
}

.problem {
  margin-top: var(--gap-s);
  font-size: 1rem;
}
</style>
