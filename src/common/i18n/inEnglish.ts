import { i18n } from './i18n';

/** An invisible separator. A pair of them encloses English, in a message or from `inEnglish`. */
export const ENGLISH_MARK = '\u2063';

/** Korean is told from English by its script, so only the other languages need marks. */
export function needsMarks(locale: string): boolean {
  return locale !== 'en' && locale !== 'ko';
}

export function withoutMarks(text: string): string {
  return text.replaceAll(ENGLISH_MARK, '');
}

/** Marks a problem, a topic or a word as English, for `MixedText`, announcements and our voice. */
export function inEnglish(text = ''): string {
  if (!text || !needsMarks(i18n.global.locale.value)) return text;
  return ENGLISH_MARK + withoutMarks(text) + ENGLISH_MARK;
}
