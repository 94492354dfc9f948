/** A language's JSON files, by their paths. */
export type MessageFiles = Record<string, object>;

interface LanguageEntry {
  /** In the language itself, for the reader who knows no other. */
  name: string;
  load?: () => Promise<{ files: MessageFiles }>;
}

/** The languages of the whole app. See docs/development/translating.md to add one. */
export const LANGUAGES = {
  en: { name: 'English' },
  fil: { name: 'Filipino', load: () => import('./translations/translation-fil') },
} satisfies Record<string, LanguageEntry>;

export type Language = keyof typeof LANGUAGES;

/** The language that a tag such as `fil-PH` names, if we have it. `Intl` knows `tl` for `fil`. */
function languageOf(tag = ''): Language | undefined {
  try {
    const { language } = new Intl.Locale(tag);
    return Object.hasOwn(LANGUAGES, language) ? (language as Language) : undefined;
  } catch {
    return undefined;
  }
}

interface Wishes {
  chosen?: string;
  browser: readonly string[];
  publisher?: string;
}

/** A browser is in English unless someone changes it, so its English yields to the publisher's. */
export function chooseLanguage({ chosen, browser, publisher }: Wishes): Language {
  const browsers = browser.map(languageOf).find(Boolean);
  const unchosen = browsers && browsers !== 'en' ? browsers : languageOf(publisher);
  return languageOf(chosen) ?? unchosen ?? 'en';
}

export async function loadFiles(language: Language): Promise<MessageFiles> {
  const { load }: LanguageEntry = LANGUAGES[language];
  return load ? (await load()).files : {};
}
