// Tells other tools' exports apart without loading their readers.
import { decodeText } from '@/domain/text/decodeText';
import type { Zip } from '../archive/zip';

const PROLOGUE = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>)*/i;
const START_LENGTH = 4000;
const FORMATS = new Map<string, 'moodle' | 'qti'>([
  ['quiz', 'moodle'],
  ['questestinterop', 'qti'],
  ['assessmentitem', 'qti'],
  ['assessmenttest', 'qti'],
]);

/** The newest first. A package with a newer one has the oldest too, to tell old versions to update. */
export const ANKI_COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

/** The name of the first element, in lower case, if the text starts with one. */
export function rootOf(text: string): string {
  const start = text.slice(0, START_LENGTH).replace(PROLOGUE, '');
  return /^<(?:[\w-]+:)?([\w-]+)[\s/>]/.exec(start)?.[1]?.toLowerCase() ?? '';
}

export function xmlFormatOf(text: string): 'moodle' | 'qti' | undefined {
  return FORMATS.get(rootOf(text));
}

/** The XML files of a zip, by path, and the name of each one's first element. */
export function rootsIn(zip: Zip): Map<string, string> {
  const files = [...zip].filter(([path]) => /\.(?:xml|qti|dat)$/i.test(path));
  return new Map(
    files.map(([path, read]) => [path, rootOf(decodeText(read().subarray(0, START_LENGTH)))]),
  );
}

export function holdsQti(zip: Zip): boolean {
  return [...rootsIn(zip).values()].some((root) => FORMATS.get(root) === 'qti');
}
