import { withoutMarks } from '@/common/i18n/inEnglish';

/** Joins phrases with full stops, so that a voice pauses between them. Empty ones are left out. */
export function sentences(...phrases: (string | false | undefined)[]): string {
  return phrases
    .flatMap((phrase) => (phrase ? phrase.split('\n') : []))
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (/[.?!:,]$/.test(withoutMarks(line)) ? line : `${line}.`))
    .join(' ');
}
