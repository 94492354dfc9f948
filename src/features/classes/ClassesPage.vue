<script setup lang="ts">
import HostGate from '@/common/host/HostGate.vue';
import { RouterView } from 'vue-router';
</script>

<template>
  <!-- One gate for all these screens, so that going between them asks for no second PIN. -->
  <HostGate area="results">
    <RouterView v-slot="{ Component, route }">
      <component :is="Component" :key="route.params.sectionId" />
    </RouterView>
  </HostGate>
</template>
