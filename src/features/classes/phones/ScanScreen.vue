<script setup lang="ts">
import { counted } from '@/common/charts/scoreWords';
import CameraControls from '@/common/scanner/CameraControls.vue';
import CodeReader from '@/common/scanner/CodeReader.vue';
import { t as scannerText } from '@/common/scanner/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Outcome } from '@/domain/reports/admission';
import { isResultsCode } from '@/domain/reports/resultsCode';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from './locales';
import OutcomeList from './OutcomeList.vue';

defineProps<{ outcomes: readonly Outcome[]; learners: number }>();
const emit = defineEmits<{ read: [text: string]; done: [] }>();
defineSlots<{
  /** Other ways to collect when there is no camera. */
  default(): unknown;
}>();

const announcer = useAnnouncerStore();
const reader = useTemplateRef('reader');
const advice = computed((): string | undefined => {
  const kind = reader.value?.advice;
  return kind === 'glare' ? t('camera.glare') : kind && scannerText(`advice.${kind}`);
});

watch(advice, (text) => text && announcer.announce(text));
</script>

<template>
  <CodeReader
    ref="reader"
    state="reportScanning"
    state-without-camera="reportNoCamera"
    :title="t('camera.title')"
    :hint="t('camera.aim')"
    :identify="(text) => (isResultsCode(text) ? text : undefined)"
    @read="emit('read', $event)"
    @back="emit('done')"
  >
    <template #default="{ isReady }">
      <div class="latest stack tight">
        <OutcomeList :outcomes="outcomes.slice(-1)" />
        <p class="small centred">
          {{ isReady ? (advice ?? t('camera.aim')) : t('camera.starting') }}
        </p>
      </div>
      <div class="row">
        <p class="count">
          {{ t('camera.soFar', { learners: t('learners', counted(learners)) }) }}
        </p>
        <UiButton look="solid" @click="emit('done')">{{ t('camera.done') }}</UiButton>
      </div>
      <div class="row controls"><CameraControls /></div>
    </template>
    <template #withoutCamera><slot /></template>
  </CodeReader>
</template>

<style scoped>
/* Room for a confirmation, so that the video does not jump when the first one comes. */
.latest {
  align-content: center;
  min-height: 6rem;
}

.count {
  align-self: center;
  font: 600 1.125rem var(--font-title);
}

.controls:not(:has(button)) {
  display: none;
}
</style>
