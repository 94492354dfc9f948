<script setup lang="ts">
import { homePath } from '@/common/i18n/koreanGame';
import { t } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { House, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { failedLoads } from './catchErrors';

const { error } = defineProps<{ error: Error }>();

const cause = computed(() => (failedLoads.has(error) ? 'notLoaded' : 'crash'));

/** A full reload, because a chunk that failed to load stays failed for the life of the page. */
function restart(): void {
  history.replaceState(null, '', `#${homePath()}`);
  location.reload();
}

useScreen(() => ({
  state: 'error',
  icon: TriangleAlert,
  title: t(`app.${cause.value}.title`),
  summary: t(`app.${cause.value}.reassurance`),
}));
</script>

<template>
  <div class="panel stack">
    <p>{{ t(`app.${cause}.reassurance`) }}</p>
    <UiButton look="primary" :icon="House" @click="restart">{{ t('app.crash.home') }}</UiButton>
    <p class="hint">{{ error.message }}</p>
  </div>
</template>
