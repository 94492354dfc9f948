import { useDeckStore } from '@/common/cards/deckStore';
import type { PlayState } from '@machines/play/types';
import { defineAsyncComponent, type Component } from 'vue';
import IdleState from './states/IdleState.vue';

const loaders: (() => Promise<unknown>)[] = [() => import('@/common/scanner/CameraPreview.vue')];

function lazy(load: () => Promise<Component>): Component {
  // One promise for both: a second `import()` would cost the screen a frame, even from memory.
  let loading: Promise<Component> | undefined;
  const loadOnce = (): Promise<Component> => (loading ??= load());
  loaders.push(loadOnce);
  return defineAsyncComponent(loadOnce);
}

/** For a state that speaks a card as soon as it appears. */
function lazyWithMath(load: () => Promise<Component>): Component {
  return lazy(async () => {
    const [component, { prepareDeckMath }] = await Promise.all([
      load(),
      import('@/common/cards/prepareDeckMath'),
    ]);
    await prepareDeckMath(useDeckStore().active?.cards ?? []);
    return component;
  });
}

const OpenCard = lazyWithMath(() => import('./states/OpenCard.vue'));

export const stateComponents: Record<PlayState, Component> = {
  idle: IdleState,
  picking: lazy(() => import('./states/PickingState.vue')),
  requestingCamera: lazy(() => import('./states/RequestingCameraState.vue')),
  scanning: lazy(() => import('./states/ScanningState.vue')),
  denied: lazy(() => import('./states/DeniedState.vue')),
  noCamera: lazy(() => import('./states/NoCameraState.vue')),
  unrecognized: lazy(() => import('./states/UnrecognizedState.vue')),
  answering: OpenCard,
  feedback: OpenCard,
};

export const PhotoInput = lazy(() => import('@/common/scanner/PhotoInput.vue'));

/** Loads the rest of the game, so that no screen waits for its code. */
export async function preloadGame(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
