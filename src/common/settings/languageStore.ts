import { brand } from '@/common/brand';
import { addTranslation, type Locale } from '@/common/i18n/i18n';
import { chooseLanguage, loadFiles, type Language } from '@/common/i18n/languages';
import { defineStore } from 'pinia';
import { computed, onScopeDispose, reactive, ref, watch } from 'vue';
import { useSettingsStore } from './settingsStore';

/** The language of the app, which is a setting, so on a kiosk it lasts for the visit. */
export const useLanguageStore = defineStore('language', () => {
  const settings = useSettingsStore();
  const loads = reactive<Partial<Record<Language, 'done' | 'failed'>>>({});

  const wanted = computed(() =>
    chooseLanguage({
      chosen: settings.current.language,
      browser: navigator.languages,
      publisher: brand.language,
    }),
  );
  /** English stands in until the wanted language has loaded. */
  const current = computed(() => (loads[wanted.value] === 'done' ? wanted.value : 'en'));
  const hasFailed = computed(() => loads[wanted.value] === 'failed');
  const ofPage = ref<Locale>();

  async function load(): Promise<void> {
    const language = wanted.value;
    if (loads[language] === 'done') return;
    try {
      addTranslation(language, await loadFiles(language));
      loads[language] = 'done';
    } catch {
      loads[language] = 'failed';
    }
  }

  watch(wanted, load);
  return { wanted, current, hasFailed, ofPage, load };
});

/** Puts the whole page in the language that this gives, if any, while the calling component lives. */
export function usePageLocale(locale: () => Locale | undefined): void {
  const language = useLanguageStore();
  watch(locale, (given) => (language.ofPage = given), { flush: 'sync', immediate: true });
  onScopeDispose(() => (language.ofPage = undefined));
}
