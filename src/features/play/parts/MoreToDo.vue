<script setup lang="ts">
import { CARD_GAME, useAllowedGames } from '@/common/host/games';
import { useLockStore } from '@/common/host/lockStore';
import { usePlayerStore } from '@/common/results/playerStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { ChartColumn, Layers, Library, UserRound, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { messages } from '../homeMessages';

const { isWithoutDeck } = defineProps<{ isWithoutDeck?: boolean }>();

const words = messages.more;
const router = useRouter();
const lock = useLockStore();
const player = usePlayerStore();
const games = useAllowedGames();

const otherGames = computed(() => games.value.filter(({ id }) => id !== CARD_GAME));
const pages = computed(() =>
  [
    { path: '/table', icon: Users, label: words.table, needsDeck: true },
    { path: '/cards', icon: Library, label: words.cards, needsDeck: true },
    { path: '/progress', icon: ChartColumn, label: words.progress, needsDeck: true },
    { path: '/decks', icon: Layers, label: words.decks },
    {
      path: '/player',
      icon: UserRound,
      label: player.name ? words.playing(player.name) : words.player,
    },
  ]
    .filter(({ needsDeck }) => !(needsDeck && isWithoutDeck))
    .filter(({ path }) => lock.allows(router.resolve(path).meta.game)),
);
</script>

<template>
  <nav class="pages" :aria-label="words.label">
    <UiButton
      v-for="{ path, icon, label } in pages"
      :key="path"
      class="page"
      look="quiet"
      :icon
      @click="router.push(path)"
    >
      {{ label }}
    </UiButton>
  </nav>
  <nav v-if="otherGames.length > 0" class="games" :aria-label="words.games">
    <UiButton
      v-for="{ name, path, icon } in otherGames"
      :key="path"
      :icon
      @click="router.push(path)"
    >
      {{ name }}
    </UiButton>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest), 100%), 1fr));
}

.pages {
  --narrowest: 4rem;
  padding-top: var(--gap-s);
  border-top: 1px solid var(--rule);
}

.pages > .page {
  flex-direction: column;
  gap: 2px;
  justify-content: start;
  padding-inline: 0;
  font-size: 0.875rem;
  color: var(--muted);
}

.games {
  --narrowest: 9rem;
  gap: var(--gap-s);
}

.games > button {
  padding-inline: var(--gap-s);
  border: 1px solid var(--border);
}
</style>
