<script setup lang="ts">
import { MixedText } from '@/common/ui/speech/MixedText';
import { Dices } from '@lucide/vue';
import { computed, useId } from 'vue';
import { t } from './locales';
import { topicPiles, type Pile } from './piles';

const TOPICS_NAMED = 3;

const { pile } = defineProps<{ pile: Pile }>();
defineEmits<{ deal: [] }>();

const id = useId();
/** What a grade is about, in English as its problems are. */
const topics = computed(() => {
  if (pile.grade === undefined) return '';
  const names = topicPiles(pile.cards).map(({ label }) => label);
  return names.slice(0, TOPICS_NAMED).join(', ');
});
</script>

<template>
  <div class="stack tight">
    <button type="button" :aria-describedby="id" @click="$emit('deal')">
      <span class="medal" aria-hidden="true">
        <Dices v-if="pile.grade === undefined" />
        <template v-else>{{ pile.grade }}</template>
      </span>
      <strong><MixedText :text="pile.label" /></strong>
    </button>
    <p :id class="contents hint centred">
      <MixedText :text="topics || t('questions', { count: pile.cards.length })" />
    </p>
  </div>
</template>

<style scoped>
.stack {
  grid-row: span 2;
  grid-template-rows: subgrid;
}

button {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 6px;
  padding: max(12px, 3.6vmin) 12px;
  border: 2px solid var(--surface);
  border-radius: var(--radius-l);
  background: var(--action);
  box-shadow: var(--shadow);
  color: var(--on-action);
  cursor: pointer;
  transition: scale 0.1s;
}

button:active {
  scale: 0.98;
}

.medal {
  display: grid;
  place-items: center;
  width: 1.7em;
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--on-action);
  color: var(--action);
  font: 600 max(32px, 7.5vmin) / 1 var(--font-title);
  letter-spacing: 0;
}

.medal > .lucide {
  width: 1em;
  height: 1em;
}

strong {
  font: 600 1.5rem / 1.2 var(--font-title);
}

.contents {
  line-height: 1.3;
  text-wrap: balance;
}

/* On a phone every grade fits the screen, if it does without its topics. */
@container (max-width: 28rem) {
  .contents {
    display: none;
  }

  strong {
    font-size: 1.25rem;
  }
}

@media (hover: hover) {
  button:hover strong {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
}
</style>
