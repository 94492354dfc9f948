<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import CameraControls from '@/common/scanner/CameraControls.vue';
import { t as scannerText } from '@/common/scanner/locales';
import { focusHeading } from '@/common/ui/focus';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { RotateCw } from '@lucide/vue';
import { useSelector } from '@xstate/vue';
import { computed, watch } from 'vue';
import { t } from './locales';
import ScanHint from '../parts/ScanHint.vue';
import { useAnswererStore } from '../turns/answererStore';
import { usePlay } from '../usePlay';

const { snapshot, send } = usePlay();
const answerer = useAnswererStore();
const deck = useDeckStore();
const announcer = useAnnouncerStore();

const scanner = computed(() => snapshot.value.children.scanner);
const advice = useSelector(scanner, (state) => state?.context.advice);
const lingering = useSelector(scanner, (state) => {
  const code = state?.context.sightings.lingering;
  return code?.isInView ? code.name : undefined;
});
const lingeringCardId = computed(() => lingering.value && deck.identify(lingering.value));

const hint = computed<{ text: string; detail?: string }>(() => {
  if (lingering.value)
    return { text: lingeringCardId.value ? t('camera.sameCard') : t('camera.sameCode') };
  if (advice.value)
    return { text: scannerText(`advice.${advice.value}`), detail: t('camera.orType') };
  const aim = t('camera.aim');
  return answerer.text ? { text: answerer.text, detail: aim } : { text: aim };
});

watch(
  () => sentences(hint.value.text, hint.value.detail),
  (spoken) => announcer.announce(spoken),
);

// The button that reopens the card goes when the card does.
watch(lingeringCardId, () => document.activeElement === document.body && focusHeading(), {
  flush: 'post',
});

useScreen(() => ({
  state: 'scanning',
  look: 'camera',
  title: t('camera.scanningTitle'),
  summary: sentences(answerer.text, t('camera.aim')),
  back: () => send({ type: 'home' }),
}));
</script>

<template>
  <ScanHint v-bind="hint" />
  <div class="controls cluster">
    <UiButton
      v-if="lingeringCardId"
      look="quiet"
      :icon="RotateCw"
      @click="send({ type: 'open', text: lingeringCardId, via: 'camera' })"
    >
      {{ t('camera.reopen') }}
    </UiButton>
    <CameraControls />
  </div>
</template>

<style scoped>
/* They float on the foot of the video, so that showing them does not resize it. */
.controls {
  position: absolute;
  inset: auto var(--gap-s) calc(100% + var(--gap-s));
  justify-content: center;
}

.controls :deep(button) {
  border-radius: var(--target);
}

.controls :deep(button:not([aria-pressed='true'])) {
  background: var(--page);
}

@media (orientation: landscape) and (max-height: 540px) {
  .controls {
    position: static;
  }
}

@container (max-width: 15rem) {
  .controls {
    position: static;
  }
}
</style>
