<script setup lang="ts">
import { useRouter } from 'vue-router';
import { useAllowedGames } from './features';
import UiButton from './ui/parts/UiButton.vue';

const router = useRouter();
const games = useAllowedGames();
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
