import type { PlayState } from '@machines/play/context';
import { createSingletonPromise } from '@vueuse/core';
import { defineAsyncComponent, type Component } from 'vue';
import IdleState from './IdleState.vue';

const loaders: (() => Promise<Component>)[] = [];

function lazy(importScreen: () => Promise<Component>): Component {
  // Imported once, so that a screen which has been fetched shows with no empty frame first.
  const load = createSingletonPromise(importScreen);
  loaders.push(load);
  return defineAsyncComponent(load);
}

/** The screen for each state of the play machine. */
export const stateComponents: Record<PlayState, Component> = {
  idle: IdleState,
  picking: lazy(() => import('./PickingState.vue')),
  requestingCamera: lazy(() => import('./RequestingCameraState.vue')),
  scanning: lazy(() => import('./ScanningState.vue')),
  denied: lazy(() => import('./DeniedState.vue')),
  noCamera: lazy(() => import('./NoCameraState.vue')),
  unrecognized: lazy(() => import('./UnrecognizedState.vue')),
  answering: lazy(() => import('./AnsweringState.vue')),
  feedback: lazy(() => import('./FeedbackState.vue')),
};

/** Stands in for `idle` on a kiosk. */
export const VisitorHome = lazy(() => import('../visitor/VisitorHome.vue'));

/** Fetches the screens that come after Home, so that none waits for the network. */
export async function preloadStates(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
