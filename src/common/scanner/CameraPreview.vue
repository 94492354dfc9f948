<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { useCameraStore } from './camera/cameraStore';

defineSlots<{
  /** Drawn over the video, in place of the target. */
  default?(): unknown;
}>();

const camera = useCameraStore();
const video = useTemplateRef('video');

onMounted(() => (camera.video = video.value ?? undefined));
onBeforeUnmount(() => {
  if (camera.video === video.value) camera.video = undefined;
});
</script>

<template>
  <div class="preview" aria-hidden="true">
    <!-- iOS plays a video in place, and unasked, only if it is muted and marked inline. -->
    <video
      ref="video"
      :class="{ mirrored: camera.isMirrored }"
      autoplay
      muted
      playsinline
      disablepictureinpicture
      disableremoteplayback
      tabindex="-1"
    />
    <slot>
      <svg class="target" viewBox="0 0 100 100">
        <path
          d="M2 24V10a8 8 0 0 1 8-8h14M76 2h14a8 8 0 0 1 8 8v14M98 76v14a8 8 0 0 1-8 8H76M24 98H10a8 8 0 0 1-8-8V76"
        />
      </svg>
    </slot>
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  overflow: hidden;
  background: #0b1413;
}

/* The decoder relies on `cover`, centred, to know which part of a frame the player can see. */
video {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
  pointer-events: none;
}

.mirrored {
  scale: -1 1;
}

.target {
  position: absolute;
  inset: 0;
  width: min(66%, 420px);
  height: min(62%, 420px);
  margin: auto;
  overflow: visible;
  fill: none;
  stroke: #e5bf45;
  stroke-linecap: round;
  stroke-width: 2.4;
  filter: drop-shadow(0 0 2px #000000);
}
</style>
