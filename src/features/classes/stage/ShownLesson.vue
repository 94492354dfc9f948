<script setup lang="ts">
import { useSettingsStore } from '@/common/settings/settingsStore';
import { isControl, openDialog } from '@/common/ui/focus';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen, useShortcutList } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { ArrowLeft, ArrowRight, Hash, X } from '@lucide/vue';
import type { ShowEvent, ShownLesson, Step } from '@machines/classes/showMachine';
import { onKeyStroke } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import ClassStage from './ClassStage.vue';
import JumpDialog from './JumpDialog.vue';
import LessonSign from './LessonSign.vue';
import { t } from './locales';
import { signOf } from './signs';
import { spokenView } from './spokenView';
import { stageShortcuts } from './stageShortcuts';
import type { StageView } from './view';

const { lesson, code, number, step } = defineProps<{
  lesson: ShownLesson;
  code: string;
  number: number;
  step: Step | 'confirming';
}>();
const emit = defineEmits<{ send: [event: ShowEvent] }>();

const PHASES = {
  cover: 'ready',
  question: 'open',
  confirming: 'open',
  answer: 'closed',
  ended: 'ended',
} as const;

const settings = useSettingsStore();
const announcer = useAnnouncerStore();
const isJumping = ref(false);

const total = computed(() => lesson.items.length);
const sign = computed(() => signOf(code, number));
const view = computed((): StageView => {
  const { title, items, pictures } = lesson;
  return { phase: PHASES[step], title, pictures, item: items[number - 1], total: total.value };
});
const title = computed(() => {
  if (step === 'ended') return t('ended');
  const values = { number, total: total.value, sign: sign.value.word };
  return t(`show.heading.${step === 'confirming' ? 'question' : step}`, values);
});

function sendOn(keys: string[], type: 'next' | 'previous'): void {
  onKeyStroke(keys, (event) => {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    if (!settings.current.shortcuts || altKey || ctrlKey || metaKey || openDialog()) return;
    if (key === ' ' && (isControl(target) || settings.current.switches !== 'off')) return;
    event.preventDefault();
    if (!repeat) emit('send', { type });
  });
}

// A clicker's "start the show" button. A reload would leave full screen.
onKeyStroke('F5', (event) => event.preventDefault());
sendOn(['ArrowRight', 'PageDown', ' '], 'next');
sendOn(['ArrowLeft', 'PageUp'], 'previous');
watch(
  () => step === 'confirming',
  (isAsking) => isAsking && announcer.announce(t('show.again')),
);

useKeepAwake();
useShortcutList(() => [
  { keys: t('show.keys.next'), action: t('show.keys.nextAction') },
  { keys: t('show.keys.previous'), action: t('show.previous') },
  ...stageShortcuts(),
]);

// With no `back`, since some clickers have a button that sends Escape.
useScreen(() => ({
  state: 'showLesson',
  look: 'full',
  key: `${number} ${view.value.phase}`,
  title: title.value,
  summary: step === 'cover' ? t('show.check') : spokenView(view.value),
  isUndisturbed: true,
}));
</script>

<template>
  <ClassStage :view :prompt="step === 'confirming' ? t('show.again') : undefined">
    <template v-if="step !== 'cover' && step !== 'ended'" #sign>
      <LessonSign :sign />
    </template>
    <template v-if="step === 'cover'" #cover>
      <div class="cover stack centred">
        <LessonSign class="sign" :number :sign />
        <p>{{ t('show.check') }}</p>
      </div>
    </template>
  </ClassStage>

  <div class="cluster">
    <UiButton look="quiet" :icon="X" @click="emit('send', { type: 'stop' })">
      {{ t('show.stop') }}
    </UiButton>
    <UiButton class="jump" look="quiet" :icon="Hash" @click="isJumping = true">{{
      t('show.jump.title')
    }}</UiButton>
    <UiButton :icon="ArrowLeft" @click="emit('send', { type: 'previous' })">
      {{ t('show.previous') }}
    </UiButton>
    <UiButton
      v-if="step !== 'ended'"
      look="solid"
      :icon="ArrowRight"
      @click="emit('send', { type: 'next' })"
    >
      {{ t(step === 'answer' && number === total ? 'show.finish' : `show.next.${step}`) }}
    </UiButton>
  </div>
  <JumpDialog
    v-if="isJumping"
    :total
    @jump="emit('send', { type: 'jump', number: $event })"
    @close="isJumping = false"
  />
</template>

<style scoped>
.cover {
  align-content: center;
  font-size: max(1rem, min(0.05 * var(--height), 2.6cqw));
}

.sign {
  font-size: min(0.3 * var(--height), 12cqw);
}

.jump {
  margin-right: auto;
}
</style>
