// An inline list has no columns: each line is like "3. apple - 사과".
import type { Column } from '../layout/columns';
import type { Block } from '../layout/entries';
import { isLikeDash, phraseOf, type Phrase } from '../layout/phrases';
import type { Box } from '../pixels/box';
import type { Language } from '../types';
import { legibilityOf } from './cells';
import type { PageReader } from './pageReader';
import { isLatinMark, leastConfidence } from './text';

/** Numbers, dashes and parts of speech belong to neither language. */
function languageOf(reader: PageReader, word: Box): Language | undefined {
  if (word.height < 0.35 * reader.textHeight || word.width < 0.15 * reader.textHeight)
    return undefined;
  const reading = reader.read(word, 'english');
  const isSure = leastConfidence(reading) > 98;
  if (isLatinMark(reading.text) || (isSure && !/[a-z]/i.test(reading.text))) return undefined;
  if (isSure && /[a-z]{2}|[A-Z]{3}/.test(reading.text)) return 'english';

  const asKorean = legibilityOf(reader, word, 'korean');
  const asEnglish = legibilityOf(reader, word, 'english');
  if (asKorean > 0 && asKorean >= asEnglish) return 'korean';
  // The engine is unsure of capitals that are shaped like their small letters, as in "COLD".
  if (asKorean === 0 && /^[A-Z]{3,}$/.test(reading.text)) return 'english';
  return asEnglish >= 0.5 && /[a-z]|[A-Z]{2}|\dD/.test(reading.text) ? 'english' : undefined;
}

/** A dash, an equals sign or a colon. A tilde or a row of dots looks alike, but is part of the text. */
function isSeparator(reader: PageReader, word: Box): boolean {
  const isFlat = isLikeDash(word, reader.textHeight);
  const isThin = word.width < 0.22 * reader.textHeight && word.height < 0.65 * reader.textHeight;
  return (isFlat || isThin) && !/^(?:~|\.{2,})$/.test(reader.read(word, 'english').text);
}

/** Splits a line at its separator, or else where the language changes. */
export function splitLine(reader: PageReader, line: Phrase, first: Language): Block {
  const isEnglishFirst = first === 'english';
  const fromEnglishEnd = isEnglishFirst ? line.words : [...line.words].reverse();
  let count = 0;
  for (const [index, word] of fromEnglishEnd.entries()) {
    if (count > 0 && isSeparator(reader, word)) break;
    const language = languageOf(reader, word);
    if (language === 'korean') break;
    if (language === 'english') count = index + 1;
  }

  const rest = fromEnglishEnd.slice(count);
  if (count > 0 && rest[0] && isSeparator(reader, rest[0])) rest.shift();

  const cellOf = (words: Box[]): Column => (words.length > 0 ? [phraseOf(words)] : []);
  return { english: cellOf(fromEnglishEnd.slice(0, count)), korean: cellOf(rest) };
}

export function splitColumn(reader: PageReader, column: Column, first: Language): Block {
  const lines = column.map((line) => splitLine(reader, line, first));
  return {
    english: lines.flatMap(({ english }) => english),
    korean: lines.flatMap(({ korean }) => korean),
    secondSide: first === 'english' ? 'korean' : 'english',
  };
}
