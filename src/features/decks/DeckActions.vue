<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import type { DeckSummary } from '@/common/cards/library/storedDeck';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Play, Printer, Share2 } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { t } from './locales';

const { deck } = defineProps<{ deck: DeckSummary }>();

const router = useRouter();
const inPlay = useDeckStore();

function open(page: 'print' | 'share'): void {
  void router.push({ name: 'deckPage', params: { deckId: deck.id, page } });
}

async function play(): Promise<void> {
  await inPlay.choose(deck.id);
  await router.push('/');
}
</script>

<template>
  <div class="actions row" role="group" :aria-label="deck.name">
    <UiButton look="solid" :icon="Play" @click="play">{{ t('actions.play') }}</UiButton>
    <UiButton :icon="Printer" @click="open('print')">
      {{ t('actions.print') }}
    </UiButton>
    <UiButton :icon="Share2" @click="open('share')">
      {{ t('actions.share') }}
    </UiButton>
    <slot />
  </div>
</template>

<style scoped>
.actions {
  gap: var(--gap-s);
}

.actions > :deep(button) {
  gap: 6px;
  padding-inline: var(--gap-s);
  font-size: 1rem;
}
</style>
