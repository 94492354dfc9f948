<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import type { DeckSummary } from '@/common/cards/library/storedDeck';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { Check, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import DeckActions from '../DeckActions.vue';
import { counted, t } from '../locales';

const { deck } = defineProps<{ deck: DeckSummary }>();

const router = useRouter();
const inPlay = useDeckStore();
const isInPlay = computed(() => inPlay.active?.id === deck.id);
const facts = computed(() => {
  const size =
    deck.cards.length > 0 ? t('cards', counted(deck.cards.length)) : t('deck.empty.title');
  return deck.id === BUNDLED_DECK_ID ? `${size} · ${t('library.bundled')}` : size;
});
</script>

<template>
  <div class="panel tile" :class="{ chosen: isInPlay }">
    <h3>
      <button type="button" @click="router.push({ name: 'deck', params: { deckId: deck.id } })">
        <bdi>{{ deck.name }}</bdi>
        <ChevronRight aria-hidden="true" />
      </button>
    </h3>
    <p class="facts cluster hint">
      <strong v-if="isInPlay"><Check aria-hidden="true" />{{ `${t('inPlay')} ` }}</strong>
      <span>{{ facts }}</span>
    </p>
    <DeckActions v-if="deck.cards.length > 0" :deck />
  </div>
</template>

<style scoped>
.tile {
  display: grid;
  padding-top: var(--gap-s);
}

.chosen {
  border-color: var(--brand);
}

h3 > button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--gap-s);
  width: 100%;
  min-height: var(--target);
  padding: 0;
  border: 0;
  background: none;
  color: var(--brand);
  font-size: 1.25rem;
  text-align: start;
  cursor: pointer;
}

.facts {
  gap: 4px 10px;
  font-size: 0.9375rem;
}

.facts:not(:last-child) {
  margin-bottom: 14px;
}

strong {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 1px 10px 1px 6px;
  border: 1px solid var(--right);
  border-radius: var(--radius-s);
  background: var(--right-tint);
  color: var(--right);
}
</style>
