<script setup lang="ts">
import { useSettingsStore } from '@/common/settings/settingsStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { sentences } from '@/common/ui/speech/sentences';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import { WARNING_SECONDS } from '@machines/kiosk/machine';
import { onBeforeUnmount, onMounted } from 'vue';
import { t } from '../locales';
import { useSecondsLeft } from './useSecondsLeft';

defineEmits<{ stay: [] }>();

const description = t('warning.description', { seconds: WARNING_SECONDS });
const secondsLeft = useSecondsLeft(WARNING_SECONDS);
const settings = useSettingsStore();
const voice = useVoiceStore();

// Spoken for everyone, since a visitor who is working on paper is not looking at the screen.
// With read-aloud on, the dialog speaks by itself.
onMounted(
  () => settings.current.readAloud || voice.say(sentences(t('warning.title'), description)),
);
onBeforeUnmount(voice.stop);
</script>

<template>
  <UiDialog role="alertdialog" :title="t('warning.title')" :description @close="$emit('stay')">
    <p class="seconds centred" role="timer">
      {{ t('warning.secondsLeft', { count: secondsLeft }) }}
    </p>
    <UiButton look="primary" @click="$emit('stay')">{{ t('warning.stay') }}</UiButton>
  </UiDialog>
</template>

<style scoped>
.seconds {
  font: 600 1.75rem var(--font-title);
}
</style>
