<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { useLockStore } from '@/common/host/lockStore';
import { useSettingsStore } from '@/common/settings/settingsStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { LayoutGrid } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { t } from '../locales';
import { usePlay } from '../usePlay';
import CardIdForm from './CardIdForm.vue';

const PhotoInput = defineAsyncComponent(() => import('@/common/scanner/PhotoInput.vue'));

const { snapshot, send } = usePlay();
const deck = useDeckStore();
const lock = useLockStore();
const settings = useSettingsStore();

// A file picker is a way out of a kiosk.
const offersPhoto = computed(() => !lock.isLocked && !snapshot.value.matches('idle'));

// By switch, typing an ID is slow.
const offersPicker = computed(
  () => !snapshot.value.matches('idle') || settings.current.switches !== 'off',
);

function openPhoto(texts: string[]): void {
  const text = texts.find(deck.identify) ?? texts[0];
  if (text !== undefined) send({ type: 'open', text, via: 'photo' });
}
</script>

<template>
  <div class="stack tight">
    <CardIdForm />
    <div v-if="offersPicker" class="ways">
      <PhotoInput v-if="offersPhoto" @read="openPhoto" />
      <UiButton look="quiet" :icon="LayoutGrid" @click="send({ type: 'pick' })">
        {{ t('home.pick') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.ways {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
</style>
