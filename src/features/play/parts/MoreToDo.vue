<script setup lang="ts">
import { CARD_GAME, useAllowedGames, useFeatures } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import TileButton from '@/common/ui/parts/TileButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { computed, useId } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';

const { isWithoutDeck } = defineProps<{ isWithoutDeck?: boolean }>();

const router = useRouter();
const lock = useLockStore();
const games = useAllowedGames();
const entries = useFeatures().flatMap(({ homeEntry }) => homeEntry ?? []);
const gamesId = useId();

const otherGames = computed(() => games.value.filter(({ id }) => id !== CARD_GAME));
const pages = computed(() =>
  entries
    .filter(({ needsDeck }) => !(needsDeck && isWithoutDeck))
    .filter(({ path }) => lock.allows(router.resolve(path).meta.game)),
);
</script>

<template>
  <div class="stack">
    <nav class="stack tight" :aria-label="t('more.label')">
      <TileButton
        v-for="{ path, icon, label, hint } in pages"
        :key="path"
        :icon
        :label="label()"
        :hint="hint()"
        @click="router.push(path)"
      />
    </nav>
    <nav v-if="otherGames.length > 0" class="cluster games" :aria-labelledby="gamesId">
      <h2 :id="gamesId" class="caps">{{ t('more.games') }}</h2>
      <UiButton
        v-for="{ label, path, icon } in otherGames"
        :key="path"
        look="quiet"
        :icon
        @click="router.push(path)"
      >
        {{ label() }}
      </UiButton>
    </nav>
  </div>
</template>

<style scoped>
.games {
  justify-content: center;
  row-gap: 0;
}

h2 {
  flex-basis: 100%;
  text-align: center;
}
</style>
