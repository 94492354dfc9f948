<script setup lang="ts">
import HostGate from '@/common/host/HostGate.vue';
import ProgressScreen from './overview/ProgressScreen.vue';
import PlayerPage from './player/PlayerPage.vue';

defineProps<{ page: 'progress' | 'player' }>();
</script>

<template>
  <PlayerPage v-if="page === 'player'" />
  <HostGate v-else area="results"><ProgressScreen /></HostGate>
</template>
