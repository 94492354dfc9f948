<script setup lang="ts">
import { useKorean } from '@/common/i18n/useKorean';
import { useShortcutList, useSkin } from '@/common/ui/screen/screenStore';
import { RouterView } from 'vue-router';
import CrystalHorizon from './art/CrystalHorizon.vue';
import './art/skin.css';
import { useProfileStore } from './data/profileStore';
import { t } from './locales';

const SHORTCUTS = [
  { name: 'answer', keys: '1–5, A–E' },
  { name: 'next', keys: 'Enter' },
  { name: 'pauseTimer', keys: 'P' },
  { name: 'moreTime', keys: 'M' },
  { name: 'readAloud', keys: 'R' },
  { name: 'stopReading', keys: 'S' },
] as const;

const profile = useProfileStore();

useSkin('crystal', CrystalHorizon);
useKorean('/words', () => profile.language === 'ko');
useShortcutList(() =>
  SHORTCUTS.map(({ name, keys }) => ({ keys, action: t(`shortcuts.${name}`) })),
);
</script>

<template>
  <RouterView />
</template>
