import { isolate } from '@/domain/names';
import { ref } from 'vue';
import { createI18n } from 'vue-i18n';
import type { Language, MessageFiles } from './languages';

export type Locale = Language | 'ko';

/**
 * Filipino does not inflect a counted noun, but joins it with "na" to a number that ends in 4, 6
 * or 9. So its two forms are "3 card | 4 na card", after one for none where there are three.
 */
function filipinoForm(count: number, forms: number): number {
  if (count === 0 && forms === 3) return 0;
  return forms - (new Intl.PluralRules('fil').select(count) === 'one' ? 2 : 1);
}

export const i18n = createI18n<Record<string, unknown>, Locale, false>({
  legacy: false,
  locale: 'en',
  fallbackLocale: 'en',
  pluralRules: { fil: filipinoForm },
  fallbackWarn: false,
  missingWarn: false,
});

/** The language of a game that has one of its own, while that game is open. */
export const gameLocale = ref<Locale>();

/** The dotted path of each message in a tree, such as `shop.title`. */
type KeyOf<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${KeyOf<Tree[Name]>}`;
}[keyof Tree & string];

/** Fills a message's `{name}`s. `count` also chooses between its plural forms. */
type Values = Record<string, string | number | undefined>;

export type Translate<Tree> = (key: KeyOf<Tree>, values?: Values) => string;

/**
 * Adds the English of a folder under `src`, and gives the `t` that words it. The messages load with
 * the code that imports that `t`, and a key that they lack is a type error.
 */
export function defineMessages<Tree extends object>(
  folder: string,
  { en }: { en: Tree },
): Translate<Tree> {
  i18n.global.mergeLocaleMessage('en', { [folder]: en });
  return (key, values = {}) => i18n.global.t(`${folder}.${key}`, isolateTexts(values));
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
