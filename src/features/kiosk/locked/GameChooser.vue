<script setup lang="ts">
import { useAllowedGames } from '@/common/features';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useRouter } from 'vue-router';
import { t } from '../locales';

// Takes the place of Home, which is the card game's front page, where that game is not allowed.

const router = useRouter();
const games = useAllowedGames();

useScreen(() => ({
  state: 'choosingGame',
  look: 'hero',
  icon: AppMark,
  title: t('chooseGame'),
}));
</script>

<template>
  <div class="panel stack">
    <UiButton
      v-for="{ id, label, path, icon } in games"
      :key="id"
      look="primary"
      :icon
      @click="router.push(path)"
    >
      {{ label() }}
    </UiButton>
  </div>
</template>
