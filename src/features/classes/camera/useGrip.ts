import { useCameraStore } from '@/common/scanner/camera/cameraStore';
import { useEventListener } from '@vueuse/core';
import { ref, type Ref } from 'vue';
import type { Grip, Tilt } from './upright';

/** iOS has this, which TypeScript's DOM types lack. */
type Askable = { requestPermission?: () => Promise<PermissionState> } | undefined;

interface GripSensor {
  gripNow: () => Grip;
  /** The browser will ask about its sensor, but only after a tap. */
  mustAsk: Ref<boolean>;
  ask: () => Promise<void>;
}

/** How the device is being held, for as long as the calling scope lives. */
export function useGrip(): GripSensor {
  const camera = useCameraStore();
  const isHandheld = matchMedia('(pointer: coarse)').matches;
  const mustAsk = ref(false);
  let tilt: Tilt | undefined;

  useEventListener('deviceorientation', ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    // A laptop's sensor may be in its base, which lies flat wherever the webcam looks.
    const isLaptop = !isHandheld && !tilt && Math.hypot(beta, gamma) < 45;
    if (!isLaptop) tilt = { beta, gamma };
  });

  async function ask(): Promise<void> {
    const asking = (window.DeviceOrientationEvent as Askable)?.requestPermission?.();
    mustAsk.value = (await asking?.catch(() => 'prompt')) === 'prompt';
  }
  void ask();

  const gripNow = (): Grip => ({
    tilt,
    // Safari's `screen.orientation.angle` has run backwards, and on an iPad starts from another side.
    screenAngle: window.orientation ?? screen.orientation?.angle ?? 0,
    isFacingUser: camera.isMirrored,
  });
  return { gripNow, mustAsk, ask };
}
