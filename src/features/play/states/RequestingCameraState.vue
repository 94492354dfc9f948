<script setup lang="ts">
import { useScreen } from '@/common/ui/screen/screenStore';
import { t } from './locales';
import ScanHint from '../parts/ScanHint.vue';
import { usePlay } from '../usePlay';

const { send } = usePlay();

useScreen(() => ({
  state: 'requestingCamera',
  look: 'camera',
  title: t('camera.startingTitle'),
  summary: t('camera.allow'),
  back: () => send({ type: 'home' }),
}));
</script>

<template>
  <ScanHint :text="t('camera.starting')" :detail="t('camera.allow')" />
</template>
