<script setup lang="ts">
import GameButtons from '@/common/GameButtons.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { t } from '../locales';

// Takes the place of Home, which is the card game's front page, where that game is not allowed.

useScreen(() => ({
  state: 'choosingGame',
  look: 'hero',
  icon: AppMark,
  title: t('chooseGame'),
}));
</script>

<template>
  <GameButtons />
</template>
