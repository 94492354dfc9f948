<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import CameraProblem from '@/common/scanner/CameraProblem.vue';
import { t } from './locales';
import { usePlay } from '../usePlay';

const { snapshot, send } = usePlay();
const lock = useLockStore();
</script>

<template>
  <CameraProblem
    state="noCamera"
    :problem="snapshot.context.problem ?? 'noDevice'"
    :advice="lock.isLocked ? t('camera.playWithout') : undefined"
    @retry="send({ type: 'retry' })"
    @back="send({ type: 'home' })"
  />
</template>
