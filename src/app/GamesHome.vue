<script setup lang="ts">
import { appName, brand } from '@/common/brand';
import { useFeatures } from '@/common/features';
import GameButtons from '@/common/GameButtons.vue';
import TileButton from '@/common/ui/parts/TileButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useRouter } from 'vue-router';

// Home is the card game's front page. This takes its place where the brand hides that game.

const router = useRouter();
const entries = useFeatures().flatMap(({ homeEntry }) => homeEntry ?? []);

useScreen(() => ({
  state: 'choosingGame',
  look: 'hero',
  icon: AppMark,
  title: appName,
  badges: brand.subtitle ? [brand.subtitle] : [],
}));
</script>

<template>
  <div class="stack">
    <GameButtons />
    <TileButton
      v-for="{ path, icon, label, hint } in entries"
      :key="path"
      :icon
      :label="label()"
      :hint="hint()"
      @click="router.push(path)"
    />
  </div>
</template>
