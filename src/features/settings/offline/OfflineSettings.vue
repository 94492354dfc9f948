<script setup lang="ts">
import { brand } from '@/common/brand';
import { useFeatures } from '@/common/features';
import { useInAppStore } from '@/common/inApp/inAppStore';
import { surveyPacks, type PackSize } from '@/common/storage/offline';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { RotateCw } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { t } from '../locales';
import OfflineExtra from './OfflineExtra.vue';

const offered = useFeatures().flatMap(({ offlineExtras }) => offlineExtras ?? []);
const inApp = useInAppStore();
const announcer = useAnnouncerStore();
const status = useTemplateRef('status');
const sizes = shallowRef<(PackSize | undefined)[]>();
const state = shallowRef<'waiting' | 'ready' | 'unavailable' | 'inApp' | 'failed'>('waiting');

const extras = computed(() =>
  offered.flatMap(({ label, packs }, index) => {
    const size = sizes.value?.[index];
    return size ? [{ name: label(), packs, size }] : [];
  }),
);

const statusText = computed(() => {
  // These two list games, which the brand may have hidden.
  if (brand.games && (state.value === 'waiting' || state.value === 'ready'))
    return t(`offline.namingNoGame.${state.value}`);
  return t(`offline.states.${state.value}`);
});

async function survey(): Promise<void> {
  sizes.value = await surveyPacks(offered.map(({ packs }) => packs));
  if (sizes.value) state.value = 'ready';
  else if ('serviceWorker' in navigator) state.value = 'failed';
  else state.value = inApp.isInApp ? 'inApp' : 'unavailable';
}

async function retry(): Promise<void> {
  // The button is about to go.
  status.value?.focus();
  state.value = 'waiting';
  await survey();
  announcer.announce(statusText.value);
}

void survey();
</script>

<template>
  <PanelSection :title="t('offline.title')">
    <p ref="status" class="hint" tabindex="-1">{{ statusText }}</p>
    <UiButton v-if="state === 'failed'" :icon="RotateCw" @click="retry">{{
      t('offline.retry')
    }}</UiButton>
    <OfflineExtra v-for="extra in extras" :key="extra.name" v-bind="extra" :survey />
  </PanelSection>
</template>
