<script setup lang="ts">
import { LANGUAGES, type Language } from '@/common/i18n/languages';
import { useLanguageStore } from '@/common/settings/languageStore';
import { useSettingsStore } from '@/common/settings/settingsStore';
import ChoiceGroup from '../parts/ChoiceGroup.vue';
import UiNotice from '../parts/UiNotice.vue';
import { t } from './locales';

const settings = useSettingsStore();
const language = useLanguageStore();
const options = Object.keys(LANGUAGES) as Language[];
</script>

<template>
  <div class="stack" data-language-choice>
    <ChoiceGroup
      :model-value="language.wanted"
      :legend="t('legend')"
      :options
      :label-of="(option) => LANGUAGES[option].name"
      :lang-of="(option) => option"
      @update:model-value="settings.change({ language: $event })"
    />
    <UiNotice
      v-if="language.hasFailed"
      :text="t('notLoaded', { name: LANGUAGES[language.wanted].name })"
    />
  </div>
</template>
