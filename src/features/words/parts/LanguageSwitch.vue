<script setup lang="ts">
import { LANGUAGES } from '@/common/i18n/languages';
import { useLanguageStore } from '@/common/settings/languageStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { otherLanguage } from '@/domain/words/map';
import { Languages } from '@lucide/vue';
import { computed } from 'vue';
import { useProfileStore } from '../data/profileStore';

const app = useLanguageStore();
const profile = useProfileStore();
const other = computed(() => otherLanguage(profile.language));
/** In its own language, for the player who cannot read this one. The game's `en` is the app's language. */
const offer = computed(() =>
  other.value === 'ko'
    ? { lang: 'ko', name: '한국어' }
    : { lang: app.current, name: LANGUAGES[app.current].name },
);
</script>

<template>
  <UiButton
    look="quiet"
    :icon="Languages"
    :lang="offer.lang"
    @click="profile.change({ language: other })"
  >
    {{ offer.name }}
  </UiButton>
</template>
