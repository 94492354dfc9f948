import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, ref, shallowRef, watch } from 'vue';
import { listCameras } from './listCameras';
import type { CameraRequest } from './openCamera';
import { setControls, type Controls } from './tuneCamera';

export const cameraFormat: Format<{ deviceId: string }> = {
  name: 'camera',
  version: 1,
  scope: 'player',
  schema: v.object({ deviceId: v.string() }),
};

const ZOOM_STEPS = [1, 2, 3];

/** The Image Capture additions, which TypeScript's DOM types lack. */
interface Capabilities extends MediaTrackCapabilities {
  torch?: boolean;
  zoom?: { min: number; max: number };
  focusMode?: string[];
}

/** The running camera and what the player can do with it. */
export const useCameraStore = defineStore('camera', () => {
  const choice = useStoredValue(cameraFormat);
  /** Which way the camera should face until the player chooses one. */
  const facing = ref<CameraRequest['facing']>('environment');
  /** With nobody there to press "Try again", a camera that failed is tried now and then. */
  const isUnattended = ref(false);
  const lastRead = ref<string>();
  const video = shallowRef<HTMLVideoElement>();
  const track = shallowRef<MediaStreamTrack>();
  const deviceIds = shallowRef<string[]>([]);
  const isTorchOn = ref(false);
  const zoom = ref(1);

  const chosenId = computed(() => choice.current.value?.deviceId);
  // Firefox before 132 has no getCapabilities.
  const capabilities = computed<Capabilities>(() => track.value?.getCapabilities?.() ?? {});
  const hasTorch = computed(() => capabilities.value.torch === true);
  const zoomSteps = computed(() => {
    const { min = 1, max = 1 } = capabilities.value.zoom ?? {};
    return ZOOM_STEPS.filter((step) => step >= min && step <= max);
  });
  const canSwitch = computed(() => deviceIds.value.length > 1);
  /** A camera that faces the player is shown as a mirror, so that moving the card feels right. */
  const isMirrored = computed(
    () => (track.value?.getSettings().facingMode || facing.value) === 'user',
  );

  async function apply(controls: Controls): Promise<boolean> {
    return track.value !== undefined && setControls(track.value, controls);
  }

  watch(track, async (opened) => {
    isTorchOn.value = false;
    zoom.value = 1;
    if (!opened) return;
    if (capabilities.value.focusMode?.includes('continuous'))
      void apply({ focusMode: 'continuous' });
    deviceIds.value = await listCameras();
  });

  async function toggleTorch(): Promise<void> {
    const torch = !isTorchOn.value;
    if (await apply({ torch })) isTorchOn.value = torch;
  }

  async function zoomFurther(): Promise<void> {
    const step = zoomSteps.value.find((each) => each > zoom.value) ?? 1;
    if (await apply({ zoom: step })) zoom.value = step;
  }

  function chooseNextCamera(): void {
    // Counting from the last choice gets past a camera that failed to open.
    const current = chosenId.value ?? track.value?.getSettings().deviceId ?? '';
    const deviceId = deviceIds.value[deviceIds.value.indexOf(current) + 1] ?? deviceIds.value[0];
    if (deviceId) choice.save({ deviceId });
  }

  return {
    facing,
    isUnattended,
    lastRead,
    video,
    track,
    chosenId,
    hasTorch,
    isTorchOn,
    zoom,
    zoomSteps,
    canSwitch,
    isMirrored,
    toggleTorch,
    zoomFurther,
    chooseNextCamera,
  };
});
