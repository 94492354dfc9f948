import { i18n } from '@/common/i18n/i18n';
import { koreanGame } from '@/common/i18n/koreanGame';
import { useLanguageStore } from '@/common/settings/languageStore';
import { watch, watchSyncEffect } from 'vue';
import { useRouter } from 'vue-router';

/** Puts the messages and `<html lang>` in the language of the page, before that page is drawn. */
export function usePageLanguage(): void {
  const { currentRoute } = useRouter();
  const language = useLanguageStore();

  watch(
    currentRoute,
    ({ path, meta }) => {
      const isInGame = koreanGame.value && path.startsWith(koreanGame.value);
      if (!isInGame && !meta.hasKorean) koreanGame.value = undefined;
    },
    { flush: 'sync', immediate: true },
  );

  watchSyncEffect(() => {
    const usual = currentRoute.value.meta.isEnglishOnly ? 'en' : language.current;
    const locale = language.ofPage ?? (koreanGame.value ? 'ko' : usual);
    i18n.global.locale.value = locale;
    document.documentElement.lang = locale;
  });
}
