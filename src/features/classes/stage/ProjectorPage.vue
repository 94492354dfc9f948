<script setup lang="ts">
import { isControl, openDialog } from '@/common/ui/focus';
import { keyOf } from '@/common/ui/keyboard/keyOf';
import { SHORTCUTS } from '@/common/ui/keyboard/useShortcut';
import { useScreen, useShortcutList } from '@/common/ui/screen/screenStore';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { useEventListener } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, shallowRef } from 'vue';
import ClassStage from './ClassStage.vue';
import { t } from './locales';
import { useProjectorChannel } from './projectorChannel';
import { stageShortcuts } from './stageShortcuts';
import type { StageView } from './view';

const OWN_SHORTCUTS = ['readAloud', 'stopReading', 'back', 'help'] as const;

const shown = shallowRef<{ lesson: string; view: StageView }>();
const pictures = shallowRef<StageView['pictures']>();
const view = computed((): StageView => {
  if (shown.value) return { ...shown.value.view, pictures: pictures.value };
  return {
    phase: 'ready',
    title: t('projector.noLesson'),
    note: t('projector.howToStart'),
    total: 0,
  };
});

const post = useProjectorChannel((message) => {
  if (message.type === 'lessonReady') arrive();
  if (message.type === 'pictures') pictures.value = message.pictures;
  if (message.type === 'view') shown.value = message;
  if (message.type === 'lessonGone' && message.lesson === shown.value?.lesson) {
    shown.value = undefined;
  }
});

function arrive(): void {
  post({ type: 'projectorReady' });
}

function leave(): void {
  post({ type: 'projectorGone' });
}

function isForThisWindow(event: KeyboardEvent): boolean {
  const { target, ctrlKey, altKey, metaKey } = event;
  const key = keyOf(event);
  if (ctrlKey || altKey || metaKey || key === 'Tab' || openDialog()) return true;
  if (key === 'Enter' || key === ' ') return isControl(target);
  return OWN_SHORTCUTS.some((name) => SHORTCUTS[name].keys.test(key));
}

// A clicker types into whichever window was touched last.
useEventListener('keydown', (event) => {
  if (!shown.value || event.repeat || isForThisWindow(event)) return;
  // A clicker's "start the show" button. A reload would leave full screen.
  if (event.key === 'F5') event.preventDefault();
  post({ type: 'key', lesson: shown.value.lesson, key: keyOf(event) });
});

onMounted(arrive);
onBeforeUnmount(leave);
useEventListener('pagehide', leave);
useKeepAwake();
useShortcutList(() => [
  ...stageShortcuts(),
  { keys: t('projector.keys.others'), action: t('projector.keys.asInLesson') },
]);

// With no summary or key: the lesson's own window announces each question, and once is enough.
useScreen(() => ({
  state: shown.value ? 'projector' : 'projectorWaiting',
  look: 'full',
  title: shown.value?.view.title ?? t('projector.title'),
}));
</script>

<template>
  <ClassStage :view />
</template>
