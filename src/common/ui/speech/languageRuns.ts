import { ENGLISH_MARK, needsMarks } from '@/common/i18n/inEnglish';

export interface LanguageRun {
  text: string;
  lang: string;
}

/** From one Hangul syllable to the last before a Latin letter, with its number and punctuation. */
const KOREAN = /(\d*[가-힣](?:[^a-z]*[가-힣])?[.?!,]*)/i;

/** Digits and signs on their own take the language around them. */
function runsByScript(text: string, around: string): LanguageRun[] {
  const latin = needsMarks(around) ? around : 'en';
  return text.split(KOREAN).map((run, index) => {
    if (index % 2) return { text: run, lang: 'ko' };
    return { text: run, lang: /[a-z]/i.test(run) ? latin : around };
  });
}

/** Cuts text where its script changes, and round what is marked as English. */
export function languageRuns(text: string, pageLang: string): LanguageRun[] {
  return text
    .split(ENGLISH_MARK)
    .flatMap((part, index) => runsByScript(part, index % 2 ? 'en' : pageLang))
    .filter((run) => run.text);
}

/** The language of a text that is all in one. */
export function soleLanguage(text: string, pageLang: string): string | undefined {
  const [first, ...others] = languageRuns(text, pageLang).map(({ lang }) => lang);
  return others.every((lang) => lang === first) ? first : undefined;
}
