<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import CameraProblem from '@/common/scanner/CameraProblem.vue';
import { t } from './locales';
import { usePlay } from '../usePlay';

const { send } = usePlay();
const lock = useLockStore();
</script>

<template>
  <CameraProblem
    state="denied"
    problem="denied"
    :advice="lock.isLocked ? t('camera.playWithout') : undefined"
    @retry="send({ type: 'retry' })"
    @back="send({ type: 'home' })"
  />
</template>
