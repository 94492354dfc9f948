<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { House, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { failedLoads } from './catchErrors';
import { messages } from './messages';

const { error } = defineProps<{ error: Error }>();

const words = computed(() => (failedLoads.has(error) ? messages.notLoaded : messages.crash));

/** A full reload, because a chunk that failed to load stays failed for the life of the page. */
function restart(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

useScreen(() => ({
  state: 'error',
  icon: TriangleAlert,
  title: words.value.title,
  summary: words.value.reassurance,
}));
</script>

<template>
  <div class="panel stack">
    <p>{{ words.reassurance }}</p>
    <UiButton look="primary" :icon="House" @click="restart">{{ messages.crash.home }}</UiButton>
    <p class="hint">{{ error.message }}</p>
  </div>
</template>
