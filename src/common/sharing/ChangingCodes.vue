<script setup lang="ts">
import { formatDuration } from '@/common/i18n/format';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import {
  BLOCK_SIZES,
  CODE_SIZES,
  createFountain,
  FRAMES_A_SECOND,
  secondsToReceive,
  type CodeSize,
} from '@/domain/transfer/fountain';
import { writeFrame } from '@/domain/transfer/frames';
import { Maximize, Pause, Play } from '@lucide/vue';
import { useFullscreen, useInterval } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { t } from './locales';
import QrImage from './QrImage.vue';

const { message } = defineProps<{
  /** At most `MOST_TRANSFER_BYTES`. */
  message: Uint8Array;
}>();

const fullscreen = useFullscreen(useTemplateRef<HTMLElement>('stage'));
const size = ref<CodeSize>('fine');
const { counter, isActive, pause, resume } = useInterval(1000 / FRAMES_A_SECOND, {
  controls: true,
});

const frameNumbered = computed(() => createFountain(message, BLOCK_SIZES[size.value]));
const text = computed(() => writeFrame(frameNumbered.value(counter.value)));
const duration = computed(() => formatDuration(secondsToReceive(message.length, size.value)));

useKeepAwake();
</script>

<template>
  <div ref="stage" class="stage"><QrImage class="code" :text :label="t('transfer.code')" /></div>
  <div class="row">
    <UiButton :icon="isActive ? Pause : Play" @click="isActive ? pause() : resume()">
      {{ t(isActive ? 'transfer.pause' : 'transfer.resume') }}
    </UiButton>
    <UiButton v-if="fullscreen.isSupported.value" :icon="Maximize" @click="fullscreen.enter">
      {{ t('transfer.enlarge') }}
    </UiButton>
  </div>
  <ChoiceGroup
    v-model="size"
    :legend="t('transfer.size')"
    :hint="t('transfer.duration', { duration })"
    :options="CODE_SIZES"
    :label-of="(option) => t(`transfer.sizes.${option}`)"
  />
</template>

<style scoped>
.stage {
  display: grid;
  place-items: center;
}

.code {
  width: min(100%, max(100vh - 18rem, 60vh));
}

.stage:fullscreen {
  background: #ffffff;
}

.stage:fullscreen .code {
  width: 100vmin;
}
</style>
