import { appName } from '@/common/brand';
import { isolate } from '@/domain/names';
import { createI18n } from 'vue-i18n';
import type { Language, MessageFiles } from './languages';

export type Locale = Language | 'ko';

/** Filipino joins a noun with "na" only to a number that ends in 4, 6 or 9: "3 card", "4 na card". */
function linkNumbers(text: string): string {
  return text.replace(/([469]) \(na\)/g, '$1 na').replace(/(\d) \(na\)/g, '$1');
}

export const i18n = createI18n<Record<string, unknown>, Locale, false>({
  legacy: false,
  locale: 'en',
  fallbackLocale: 'en',
  fallbackWarn: false,
  // English stands in for the player, and the warning fails any browser test.
  missing: (locale, key) => console.warn(`No message ${key} in ${locale}`),
  postTranslation: (text) => (typeof text === 'string' ? linkNumbers(text) : text),
});

/** The dotted path of each message in a tree, such as `shop.title`. */
type KeyOf<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${KeyOf<Tree[Name]>}`;
}[keyof Tree & string];

/** Fills a message's `{name}`s. `count` also chooses between its plural forms. `{appName}` is always given. */
type Values = Record<string, string | number | undefined>;

/** Words a message in the page's language, unless it is given another. */
export type Translate<Tree> = (key: KeyOf<Tree>, values?: Values, locale?: Locale) => string;

/**
 * Adds the English of a folder under `src`, and gives the `t` that words it. The messages load with
 * the code that imports that `t`, and a key that they lack is a type error.
 */
export function defineMessages<Tree extends object>(
  folder: string,
  { en }: { en: Tree },
): Translate<Tree> {
  i18n.global.mergeLocaleMessage('en', { [folder]: en });
  return (key, values = {}, locale) =>
    i18n.global.t(`${folder}.${key}`, isolateTexts({ appName, ...values }), { locale });
}

/** Adds a language's messages for every folder at once. */
export function addTranslation(locale: Locale, files: MessageFiles): void {
  for (const [path, tree] of Object.entries(files)) {
    const folder = path.slice('/src/'.length, path.lastIndexOf('/locales/'));
    i18n.global.mergeLocaleMessage(locale, { [folder]: tree });
  }
}

/** Any value may be a user's text, whose direction marks must not reorder the sentence. */
function isolateTexts(values: Values): Values {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolate(value) : value,
  ]);
  return Object.fromEntries(entries);
}
