<script setup lang="ts">
import { useAllDecks } from '@/common/cards/library/allDecks';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import EvictionNote from '@/common/ui/parts/EvictionNote.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { Layers } from '@lucide/vue';
import { t } from '../locales';
import DeckTile from './DeckTile.vue';

const decks = useAllDecks();
const back = useGoBack({ to: '/', within: '/teachers' });

useScreen(() => ({
  state: 'decks',
  look: 'wide',
  icon: Layers,
  title: common('pages.decks'),
  summary: t('library.summary'),
  back,
}));
</script>

<template>
  <div class="stack columns">
    <div class="stack"><slot /></div>
    <div class="stack">
      <h2 id="deck-list" class="caps">{{ t('library.list') }}</h2>
      <ul class="stack" role="list" aria-labelledby="deck-list">
        <li v-for="deck in decks" :key="deck.id"><DeckTile :deck /></li>
      </ul>
      <EvictionNote />
    </div>
  </div>
</template>
