/** Looked for beside the deck. */
export const BRAND_FILE = 'lihyara_brand.json';

export const GAME_IDS = ['mathQuest', 'wordQuest', 'kachuful'] as const;
/** The app's languages, and Word Quest's Korean. */
export const BRAND_LANGUAGES = ['en', 'fil', 'ko'] as const;

/** What a publisher or school has made its own. What is left out stays Lihyara's. */
export interface Brand {
  name?: string;
  subtitle?: string;
  /** The icon's address within the site. */
  icon?: string;
  language?: (typeof BRAND_LANGUAGES)[number];
  games?: (typeof GAME_IDS)[number][];
}
