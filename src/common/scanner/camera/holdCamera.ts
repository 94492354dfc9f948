import type { ScannerEvent } from '@machines/scanner/machine';
import type { ScannerProblem } from '@machines/scanner/types';
import { until, useEventListener, usePermission, useTimeoutFn } from '@vueuse/core';
import { onScopeDispose, watch } from 'vue';
import { useCameraStore } from './cameraStore';
import { lateAnswers, openCamera, problemOf, type CameraRequest } from './openCamera';

/** iOS mutes a track, instead of ending it, when a call or another app takes the camera. */
const MUTED_TOO_LONG_MS = 3000;
const PROBE_EVERY_MS = 5000;

/** Keeps the camera open for as long as the calling scope lives. */
export function holdCamera(send: (event: ScannerEvent) => void): void {
  holdCameraAt(undefined, send);
}

/** The same, for a picture of other than the usual size. */
export function holdCameraAt(
  size: CameraRequest['size'],
  send: (event: ScannerEvent) => void,
): void {
  const store = useCameraStore();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // The preview is rendered while the camera starts, so neither waits for the other.
  const video = until(() => store.video).toBeTruthy();

  openCamera({ facing: store.facing, deviceId: store.chosenId, size, video, signal }).then(
    (stream) => {
      if (signal.aborted) return;
      store.track = stream.getVideoTracks()[0];
      send({ type: 'camera.opened' });
    },
    (error: unknown) => send({ type: 'failed', problem: problemOf(error) }),
  );

  const track = (): MediaStreamTrack | undefined => store.track;
  const reportLoss = (): void => send({ type: 'camera.lost' });
  const mutedTimer = useTimeoutFn(reportLoss, MUTED_TOO_LONG_MS, { immediate: false });
  useEventListener(track, 'ended', reportLoss);
  useEventListener(track, 'mute', () => mutedTimer.start());
  useEventListener(track, 'unmute', mutedTimer.stop);

  watch(
    () => store.chosenId,
    () => send({ type: 'camera.switched' }),
  );
  onScopeDispose(() => {
    lifetime.abort();
    store.track = undefined;
  });
}

/** Sends `retry` on any sign that a camera which failed might now work. */
export function awaitCameraChange(
  send: (event: { type: 'retry' }) => void,
  problem: ScannerProblem | undefined,
): void {
  const retry = (): void => send({ type: 'retry' });

  useEventListener(lateAnswers, 'allow', retry);
  useEventListener(navigator.mediaDevices, 'devicechange', retry);
  useEventListener(document, 'visibilitychange', () => document.hidden || retry());
  watch(usePermission('camera'), (now, before) => before && now !== 'denied' && retry());

  // Asking again after a refusal would put the permission prompt back in everyone's way.
  if (useCameraStore().isUnattended && problem !== 'denied') probeUntilWorking(retry);
}

/** Tries the camera out of sight, so that the screen does not flicker with each failure. */
function probeUntilWorking(onWorking: () => void): void {
  const { facing, chosenId: deviceId } = useCameraStore();
  const element = document.createElement('video');
  const video = Promise.resolve(Object.assign(element, { muted: true, playsInline: true }));
  // A signal for each probe, or a week of failures would pile their listeners up on one.
  let probe: AbortController | undefined;

  const timer = useTimeoutFn(() => {
    probe?.abort();
    probe = new AbortController();
    const { signal } = probe;
    const probeLater = (): unknown => signal.aborted || timer.start();
    openCamera({ facing, deviceId, video, signal }).then(onWorking, probeLater);
  }, PROBE_EVERY_MS);
  onScopeDispose(() => probe?.abort());
}
