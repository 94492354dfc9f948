import { gameLocale, i18n } from '@/common/i18n/i18n';
import { useLanguageStore } from '@/common/settings/languageStore';
import { watchSyncEffect } from 'vue';
import { useRoute } from 'vue-router';

/** Puts the messages and `<html lang>` in the language of the page, before that page is drawn. */
export function usePageLanguage(): void {
  const route = useRoute();
  const language = useLanguageStore();

  watchSyncEffect(() => {
    const locale = gameLocale.value ?? (route.meta.isEnglishOnly ? 'en' : language.current);
    i18n.global.locale.value = locale;
    document.documentElement.lang = locale;
  });
}
