<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Flashlight, FlashlightOff, SwitchCamera, ZoomIn } from '@lucide/vue';
import { useCameraStore } from './camera/cameraStore';
import { t } from './locales';

const camera = useCameraStore();
</script>

<template>
  <UiButton
    v-if="camera.hasTorch"
    look="quiet"
    :icon="camera.isTorchOn ? Flashlight : FlashlightOff"
    :aria-pressed="camera.isTorchOn"
    @click="camera.toggleTorch"
  >
    {{ t('torch') }}
  </UiButton>
  <UiButton
    v-if="camera.zoomSteps.length > 1"
    look="quiet"
    :icon="ZoomIn"
    @click="camera.zoomFurther"
  >
    {{ t('zoom', { factor: camera.zoom }) }}
  </UiButton>
  <UiButton
    v-if="camera.canSwitch"
    look="quiet"
    :icon="SwitchCamera"
    @click="camera.chooseNextCamera"
  >
    {{ t('switchCamera') }}
  </UiButton>
</template>
