import type { WordPair } from '../map';
import { SECTION } from './sides';

/** What a header says that its column holds. */
export type Label = 'word' | 'meaning' | 'extra';

const WORD =
  /^(?:(?:english|head|new|key)?words?|english|vocabulary|voca|terms?|front|expressions?|verbs?|base(?:form)?|infinitive|present(?:tense)?|singular|v1|영어|(?:영어?)?단어|어휘|철자|표현|표제어|(?:동사)?원형|기본형|현재형?|원급|단수형?)$/i;
const MEANING =
  /^(?:korean|(?:korean)?(?:meanings?|translation)|definitions?|back|(?:한국어|한글|우리말|단어)?(?:뜻|의미)|한국어|한글|우리말|해석)$/i;
const EXTRA =
  /^(?:synonym|antonym|opposite|example|sentence|(?:simple)?past|participle|pp$|v[23]$|plural|comparative|superlative|pronunciation|partofspeech|pos$|note|tag|topic|category|유의어|동의어|반의어|반대말|비슷한말|파생어|예문|예시|과거|복수|비교급|최상급|발음|품사|비고|메모|주제|분류)/i;

export function labelOf(cell: string): Label | undefined {
  const name = cell.replace(/\([^)]*\)|[\s._-]/g, '');
  if (WORD.test(name)) return 'word';
  if (MEANING.test(name)) return 'meaning';
  return EXTRA.test(name) ? 'extra' : undefined;
}

const HEADING =
  /^(?:english|korean|words?|meanings?|term|definition|front|back|영어|영단어|단어|뜻|의미|한국어|한글|우리말|철자)$/i;
/** Pairs that a lesson could well teach. */
const TAUGHT = /^(?:words? 단어|meanings? (?:뜻|의미)|english 영어|korean (?:한국어|한글))$/i;

export function isHeading({ en, ko }: WordPair): boolean {
  // "Day 1" alone, or "Unit 3 단어장".
  if (SECTION.test(en)) return /^$|단어|어휘/.test(ko);
  return HEADING.test(en) && HEADING.test(ko) && !TAUGHT.test(`${en} ${ko}`);
}
