import { onScopeDispose, watchEffect } from 'vue';
import { addTranslation, gameLocale } from './i18n';
import { files } from './translations/korean';

// Added here, so that it loads only with a page that can be in Korean.
addTranslation('ko', files);

/** Puts the whole page in Korean whenever `isKorean` says so, while the calling component lives. */
export function useKorean(isKorean: () => boolean): void {
  watchEffect(() => (gameLocale.value = isKorean() ? 'ko' : undefined), { flush: 'sync' });
  onScopeDispose(() => (gameLocale.value = undefined));
}
