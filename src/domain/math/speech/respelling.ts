/*
 * Voices misread a few letters: eSpeak says "a" and "A" as the article, "ay" as "eye" and "xi" as
 * eleven. A braille display would show a respelling as it is, so a narration holds such a letter as
 * its math italic, and is put into plain words or respelled only as it leaves.
 */
const MISREAD = [
  { letter: 'a', mark: '𝑎', written: 'a', said: 'eigh' },
  { letter: 'A', mark: '𝐴', written: 'A', said: 'eigh' },
  { letter: 'ξ', mark: '𝜉', written: 'xi', said: 'ksi' },
  { letter: 'Ξ', mark: '𝛯', written: 'xi', said: 'ksi' },
];

export function markOf(letter: string): string | undefined {
  return MISREAD.find((misread) => misread.letter === letter)?.mark;
}

/** A narration for the page, and so for screen readers and braille. */
export function plainWords(narration: string): string {
  return MISREAD.reduce((text, { mark, written }) => text.replaceAll(mark, written), narration);
}

/** A narration for our own voice, and for nothing else. */
export function respell(narration: string): string {
  return MISREAD.reduce((text, { mark, said }) => text.replaceAll(mark, said), narration);
}
