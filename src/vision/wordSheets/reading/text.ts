import { mean } from '../numbers';
import type { Language, Reading } from '../types';

// A "mark" is a part-of-speech label, such as "adj." or "[명]".
const LATIN_PART = '(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|int|interj|aux|art|phr|idiom|pl)';
const SPELLED_PART = '(?:noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase)';
const KOREAN_PART =
  '(?:[명동형부전접대감관조숙구자타]|숙어|구동사|(?:명|동|형용|부|전치|접속|대명|감탄|조동)사)';

const LATIN_MARK = `(?:[([]\\s?(?:${LATIN_PART}|${SPELLED_PART})[.,]?\\s?[)\\]]|${LATIN_PART}\\.)`;
const KOREAN_MARK = `[([{<【〈]\\s?${KOREAN_PART}\\s?[)\\]}>】〉]`;

const pattern = (source: string): RegExp => new RegExp(source, 'gi');

/** Text in a cell that is no part of the word or meaning. It is removed in this order. */
const NOISE: Record<Language, RegExp[]> = {
  english: [
    /^[([]?\d{1,4}(?![.,:]\d)(?:\s?[.,:)\]]+\s?|\s)/g,
    /^[^a-z\d~(]+/gi,
    // A pronunciation, in brackets or between slashes.
    /\s(?:\[.*|\/\S.*\/)$/g,
    /[^a-z\d~).?!]+$/gi,
    pattern(`^${LATIN_MARK}\\s|(?:,?\\s${LATIN_MARK})+$`),
    // A mark that has lost its space. No word ends in these letters.
    /(?<=[a-z]{2})(?:adv|adj|v)\.$/g,
    // A mark that has lost its dot, or has had its letter doubled.
    /\s(?:nn?|vv?|adj|adv)\.?$/g,
    /\s?\.{4,}$|\s[^a-z\d~]+$/gi,
  ],
  korean: [
    /^(?:\(\d{1,3}\)|\d{1,3}\s?[.)])\s?(?!\d)/g,
    // A bare number, unless it counts what follows.
    /^\d{1,3}(?:(?=\[)|\s(?![년월일주시분초개번배살세층명원]))/g,
    pattern(`${KOREAN_MARK}\\s?`),
    // A Latin mark that stood too close to be cut out: this model makes "(39|.)" of "(adj.)".
    /^\([^가-힣()]{1,4}\.\)\s?/g,
    // A mark with its letter or a bracket misread. Round brackets may hold part of the meaning.
    /^[[【]\S{0,2}?[\]】)|1ㅣ]\s?|^[({|1ㅣ][가-힣]{1,2}[\]】]\s?/g,
    pattern(`^[([]?${KOREAN_PART}[)\\]]\\s?|^\\(${KOREAN_PART}\\s(?!.*\\))`),
    /^[^가-힣\d~(…-]+|^-\s(?=[[(])|[^가-힣\d~)\]?!…]+$/g,
  ],
};

/** Common misreadings. Each replaces one character by one, so the confidences still line up. */
const MISREADINGS: Record<Language, [RegExp, string][]> = {
  english: [
    [/[‘’]/g, "'"],
    [/—/g, '-'],
    [/(?<=[a-z])[|1I](?=[a-z]|$)/g, 'l'],
    [/\|/g, 'I'],
  ],
  korean: [
    [/[，、]|(?<=[가-힣)])\.(?=\s?[가-힣~(])/g, ','],
    [/(?<=^|\s)[-^=ㅡ*"“](?=\s?[가-힣])/g, '~'],
  ],
};

const WELL_FORMED: Record<Language, RegExp> = {
  english: /^(?=.*[A-Za-z])(?!.*[a-z][A-Z])(?![a-z]{4,}\.$)[A-Za-zé '~,.?!/()-]+$/,
  korean: /^(?=.*[가-힣])(?!.*[가-힣]\d)(?!\d+ )[가-힣\d ~,;?!…/()]+$/,
};

/** Digits that belong to a word. Any others are likelier a misreading, of a letter or of the other script. */
const OWN_DIGITS: Record<Language, RegExp> = {
  english: /\b\d(?=D\b)|\b\d+(?:\.\d+)?(?=(?:st|nd|rd|th)\b| [A-Za-z]{3})|(?<=\b[A-Z]{2,}-?)\d+\b/g,
  korean: /(?<!\d)\d{1,4}(?= ?[년월일주시분초개번배살세층명원달학등도마권])/g,
};

function without({ text, confidences }: Reading, noise: RegExp): Reading {
  const isKept = confidences.map(() => true);
  for (const { index, 0: found } of text.matchAll(noise)) {
    isKept.fill(false, index, index + found.length);
  }
  return { text: text.replace(noise, ''), confidences: confidences.filter((_, at) => isKept[at]) };
}

/** The word or meaning alone, without its number, part of speech or pronunciation. */
export function cleanReading(reading: Reading, language: Language): Reading {
  const text = MISREADINGS[language].reduce(
    (it, [slip, meant]) => it.replace(slip, meant),
    reading.text,
  );
  return [...NOISE[language], /^\s+|\s+$|(?<=\s)\s/g].reduce(without, { ...reading, text });
}

export function isWellFormed(text: string, language: Language): boolean {
  const isBalanced = !/[()]/.test(text.replace(/\([^()]+\)/g, ''));
  return isBalanced && WELL_FORMED[language].test(text.replace(OWN_DIGITS[language], ''));
}

export function hasStrayDigit(text: string, language: Language): boolean {
  return /\d/.test(text.replace(OWN_DIGITS[language], ''));
}

/** Allows for the English model's misreadings: it doubles a lone v, and takes a dot for a comma. */
export function isLatinMark(text: string): boolean {
  const mark = `^[‘“]?[([{]?(?:${LATIN_PART}|[vw]v)(?:[.,]+[)\\]}]?|[)\\]}])[.,]?$`;
  return pattern(mark).test(text.replaceAll(' ', ''));
}

/** Whether the text is only a part of speech, in either language. */
export function isOnlyMark(text: string): boolean {
  const mark = `^[([{<]?(?:${LATIN_PART}|${SPELLED_PART}|${KOREAN_PART})[.,]?[)\\]}>]?$`;
  const bare = text.replaceAll(' ', '');
  return pattern(mark).test(bare) || /^[[(【].{1,3}$|^.{1,3}[\]】]$/.test(bare);
}

export function leastConfidence({ confidences }: Reading): number {
  return confidences.length > 0 ? Math.min(...confidences) : 0;
}

const LETTERS: Record<Language, RegExp> = { english: /[a-z]/i, korean: /[가-힣]/ };
const SURE_LETTER = 97;

/** The share of a reading that is letters of the language, read with confidence. */
export function legibility(reading: Reading, language: Language): number {
  const { text, confidences } = without(reading, OWN_DIGITS[language]);
  const scores = confidences.flatMap((confidence, at) => {
    const character = text.charAt(at);
    if (/[ ,~()'-]/.test(character)) return [];
    return [Number(LETTERS[language].test(character) && confidence >= SURE_LETTER)];
  });
  return mean(scores);
}
