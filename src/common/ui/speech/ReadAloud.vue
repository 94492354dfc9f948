<script setup lang="ts">
import { t } from '@/common/i18n/locales';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { Repeat2, Square, Volume2 } from '@lucide/vue';
import { ref } from 'vue';
import { useShortcut } from '../keyboard/useShortcut';
import UiButton from '../parts/UiButton.vue';
import { useAnnouncerStore } from './announcerStore';
import { useVoiceStore } from './voiceStore';

const { text } = defineProps<{
  /** What to say, already in words. */
  text: string;
}>();
defineSlots<{
  /** Other ways to hear it. */
  default?(): unknown;
}>();

const voice = useVoiceStore();
const announcer = useAnnouncerStore();
const wasAsked = ref(useSettingsStore().current.readAloud);

function read(): void {
  wasAsked.value = true;
  voice.say(text);
  if (!voice.isAvailable) announcer.tellScreenReader(voice.whyUnavailable);
}

voice.prepare();
useShortcut('readAloud', read);
useShortcut('stopReading', voice.stop);
</script>

<template>
  <div class="read-aloud cluster">
    <UiButton v-if="wasAsked && voice.isAvailable" look="quiet" :icon="Square" @click="voice.stop">
      {{ t('ui.readAloud.stop') }}
    </UiButton>
    <UiButton look="quiet" :icon="wasAsked && voice.isAvailable ? Repeat2 : Volume2" @click="read">
      {{ wasAsked && voice.isAvailable ? t('ui.readAloud.repeat') : t('ui.readAloud.start') }}
    </UiButton>
    <p v-if="wasAsked && !voice.isAvailable" class="hint">{{ voice.whyUnavailable }}</p>
    <slot />
  </div>
</template>

<style scoped>
.read-aloud {
  justify-content: center;
  text-align: center;
}

p {
  flex-basis: 100%;
}
</style>
