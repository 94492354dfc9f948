import { playCue } from '@/common/ui/cues';
import { scannerMachine } from '@machines/scanner/machine';
import { createSingletonPromise, useEventListener, useThrottleFn } from '@vueuse/core';
import { effectScope } from 'vue';
import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';

// Imported once: even a repeated `import()` lets the page paint before the camera is asked for.
const loadEffects = createSingletonPromise(() => import('./effects'));

/** Starts the decoder, so that the first scan does not wait for it. */
export async function preloadScanner(): Promise<void> {
  (await loadEffects()).preloadDecoder();
}

/** About three ticks a second: quick enough to steer by, slow enough to tell apart. */
const AIM_CUE_GAP_MS = 300;

/** The cue that helps a player aim without looking. */
export const tick = useThrottleFn(() => playCue('aim'), AIM_CUE_GAP_MS);

/** Runs a composable for as long as the state that invokes it lasts. It loads on demand. */
export function fromEffect<Input>(
  load: () => Promise<(send: (event: EventObject) => void, input: Input) => void>,
): CallbackActorLogic<EventObject, Input> {
  return fromCallback(({ input, sendBack }) => {
    const scope = effectScope(true);
    void load().then((run) => scope.active && scope.run(() => run(sendBack, input)));
    return () => scope.stop();
  });
}

/**
 * The scanner with a real camera and decoder. Invoke it from any machine, and render a
 * `CameraPreview` while it runs.
 */
export const scanner = scannerMachine.provide({
  actors: {
    camera: fromEffect(async () => (await loadEffects()).holdCamera),
    reader: fromEffect(async () => (await loadEffects()).readVideo),
    pageVisibility: fromCallback(({ sendBack }) =>
      useEventListener(document, 'visibilitychange', () =>
        sendBack({ type: document.hidden ? 'page.hidden' : 'page.shown' }),
      ),
    ),
  },
  actions: {
    signalRead: () => playCue('scan'),
    signalCodeInView: tick,
  },
});

/** Invoke it after the scanner has failed: it sends `retry` when the camera might work again. */
export const cameraChanges = fromEffect(async () => (await loadEffects()).awaitCameraChange);
