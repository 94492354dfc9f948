<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import StepList from '@/common/ui/parts/StepList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { CameraOff, RotateCw } from '@lucide/vue';
import type { ScannerProblem } from '@machines/scanner/types';
import { computed } from 'vue';
import { browserKind } from './browserKind';
import { t } from './locales';

const { state, problem, advice } = defineProps<{
  state: string;
  problem: ScannerProblem;
  /** Replaces the help, for somebody who cannot act on it, such as a kiosk's visitor. */
  advice?: string;
}>();
const emit = defineEmits<{ retry: []; back: [] }>();
defineSlots<{
  /** Other ways to go on. */
  default?(): unknown;
}>();

const help = computed(() => advice ?? t(`problems.${problem}.help`));
const steps = computed(() => t(`allowSteps.${browserKind(navigator)}`).split('\n'));

useScreen(() => ({
  state,
  icon: CameraOff,
  title: t(`problems.${problem}.title`),
  summary: help.value,
  back: () => emit('back'),
}));
</script>

<template>
  <div class="panel stack">
    <p>{{ help }}</p>
    <template v-if="problem === 'denied' && !advice">
      <h2 class="caps">{{ t('howToAllow') }}</h2>
      <StepList :steps />
    </template>
    <UiButton look="primary" :icon="RotateCw" @click="emit('retry')">{{
      common('ui.retry')
    }}</UiButton>
    <slot />
  </div>
</template>
