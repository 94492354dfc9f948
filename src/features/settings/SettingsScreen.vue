<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import { koreanGame } from '@/common/i18n/koreanGame';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import {
  SPEECH_RATES,
  SWITCH_MODES,
  SWITCH_SECONDS,
  TEXT_SIZES,
  THEMES,
} from '@/common/settings/settings';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import EvictionNote from '@/common/ui/parts/EvictionNote.vue';
import { keepOffline } from '@/common/storage/offline';
import LanguageChoice from '@/common/ui/language/LanguageChoice.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import { Archive, Lock, Settings } from '@lucide/vue';
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import { takeNews } from './backup/news';
import CueSetting from './CueSetting.vue';
import { t } from './locales';
import OfflineSettings from './offline/OfflineSettings.vue';
import { useEditableSettings } from './useEditableSettings';

const router = useRouter();
const lock = useLockStore();
const voice = useVoiceStore();
const settings = useEditableSettings();
const back = useGoBack();
const news = takeNews();
const canVibrate = 'vibrate' in navigator;

voice.prepare();
watch([() => settings.readAloud, () => settings.speechRate], ([isOn], [wasOn]) =>
  wasOn && !isOn ? voice.stop() : voice.say(t('speech.sample')),
);

// The languages on offer must still be there when the connection has gone.
void keepOffline('translations');

useScreen(() => ({
  state: 'settings',
  look: 'wide',
  icon: Settings,
  title: common('ui.settings'),
  back,
}));
</script>

<template>
  <div class="stack columns">
    <UiNotice v-if="news" class="across" :text="news.text">
      <UiButton v-if="news.canUndo" @click="router.push('/settings?backup=undo')">
        {{ t('backup.undo.offer') }}
      </UiButton>
    </UiNotice>
    <PanelSection :title="t('display.title')">
      <LanguageChoice v-if="!koreanGame" />
      <ChoiceGroup
        v-model="settings.textSize"
        :legend="t('display.textSize')"
        :options="TEXT_SIZES"
        :label-of="(value) => t('percent', { value })"
      />
      <ChoiceGroup
        v-model="settings.theme"
        :legend="t('display.theme')"
        :options="['system', ...THEMES]"
        :label-of="(option) => t(`display.themes.${option}`)"
      />
      <div>
        <ToggleField v-model="settings.wideLetters" :label="t('display.wideLetters')" />
        <ToggleField v-model="settings.reducedMotion" :label="t('display.reducedMotion')" />
      </div>
    </PanelSection>
    <div class="stack">
      <PanelSection :title="t('speech.title')">
        <ToggleField
          v-model="settings.readAloud"
          :label="t('speech.readAloud')"
          :hint="voice.isAvailable ? t('speech.readAloudHint') : voice.whyUnavailable"
        />
        <ChoiceGroup
          v-model="settings.speechRate"
          :legend="t('speech.rate')"
          :options="SPEECH_RATES"
          :label-of="(value) => t('percent', { value })"
        />
      </PanelSection>
      <PanelSection :title="t('screenReader.title')">
        <ToggleField
          v-model="settings.mathml"
          :label="t('screenReader.mathml')"
          :hint="t('screenReader.mathmlHint')"
        />
      </PanelSection>
    </div>
    <PanelSection :title="t('cues.title')">
      <p v-if="!canVibrate" class="hint">{{ t('cues.noVibration') }}</p>
      <CueSetting moment="aim" sample="aim" :hint="t('cues.aimHint')" />
      <CueSetting moment="scan" sample="scan" />
      <CueSetting moment="verdict" sample="correct" />
    </PanelSection>
    <PanelSection :title="t('controls.title')">
      <ToggleField
        v-model="settings.typeAnswers"
        :label="t('controls.typeAnswers')"
        :hint="t('controls.typeAnswersHint')"
      />
      <ToggleField
        v-model="settings.shortcuts"
        :label="t('controls.shortcuts')"
        :hint="t('controls.shortcutsHint')"
      />
      <ChoiceGroup
        v-model="settings.switches"
        :legend="t('controls.switches')"
        :hint="t(`controls.modeHints.${settings.switches}`)"
        :options="SWITCH_MODES"
        :label-of="(option) => t(`controls.modes.${option}`)"
      />
      <ChoiceGroup
        v-if="settings.switches === 'one'"
        v-model="settings.switchSeconds"
        :legend="t('controls.speed')"
        :options="SWITCH_SECONDS"
        :label-of="(value) => t('seconds', { value })"
      />
    </PanelSection>
    <template v-if="!lock.isLocked">
      <OfflineSettings />
      <PanelSection :title="t('data.title')">
        <p class="hint">{{ t('data.hint') }}</p>
        <EvictionNote />
        <UiButton :icon="Archive" @click="router.push('/settings?backup')">
          {{ t('data.open') }}
        </UiButton>
      </PanelSection>
      <PanelSection :title="t('host.title')">
        <p class="hint">{{ t('host.kioskHint') }}</p>
        <UiButton :icon="Lock" @click="router.push('/kiosk')">{{ t('host.kiosk') }}</UiButton>
      </PanelSection>
    </template>
  </div>
</template>
