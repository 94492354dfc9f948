import { addTranslation, i18n, type Locale } from '@/common/i18n/i18n';
import { loadFiles } from '@/common/i18n/languages';
import '@/common/i18n/translations/korean';
import { onTestFinished } from 'vitest';

/** Words everything in this language for the rest of a unit or component test. */
export async function speak(locale: Locale): Promise<void> {
  if (locale !== 'ko') addTranslation(locale, await loadFiles(locale));
  i18n.global.locale.value = locale;
  onTestFinished(() => void (i18n.global.locale.value = 'en'));
}
