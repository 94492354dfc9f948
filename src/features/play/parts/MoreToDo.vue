<script setup lang="ts">
import { CARD_GAME, useAllowedGames, useFeatures } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';

const { isWithoutDeck } = defineProps<{ isWithoutDeck?: boolean }>();

const router = useRouter();
const lock = useLockStore();
const games = useAllowedGames();
const entries = useFeatures().flatMap(({ homeEntries = [] }) => homeEntries);

const otherGames = computed(() => games.value.filter(({ id }) => id !== CARD_GAME));
const pages = computed(() =>
  entries
    .filter(({ needsDeck }) => !(needsDeck && isWithoutDeck))
    .filter(({ path }) => lock.allows(router.resolve(path).meta.game)),
);
</script>

<template>
  <nav class="pages" :aria-label="t('more.label')">
    <UiButton
      v-for="{ path, icon, label } in pages"
      :key="path"
      class="page"
      look="quiet"
      :icon
      @click="router.push(path)"
    >
      {{ label() }}
    </UiButton>
  </nav>
  <nav v-if="otherGames.length > 0" class="games" :aria-label="t('more.games')">
    <UiButton
      v-for="{ label, path, icon } in otherGames"
      :key="path"
      :icon
      @click="router.push(path)"
    >
      {{ label() }}
    </UiButton>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest), 100%), 1fr));
}

.pages {
  --narrowest: max(4rem, 30%);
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
