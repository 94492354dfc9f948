import { shuffle, type Random } from '@/domain/random';
import type { WordPair } from '../map';
import { englishFor, sensesOf } from './meanings';
import { CHOICES, type SpellQuestion } from './question';

/** Letters that Korean learners mix up, by sound or by shape. They make the best wrong choices. */
const CONFUSED = ['aeiou', 'iy', 'lr', 'pfb', 'bvd', 'ckq', 'scz', 'gjz', 'mn', 'dt', 'hw', 'xs'];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const SHORTEST_WITH_TWO_GAPS = 5;

/** A Korean meaning has no tense and no number, so "swam" would be as right as "swim". */
const OTHER_FORMS = `
  swim swam swum  sing sang sung  run ran  drink drank drunk  ring rang rung  sink sank sunk
  begin began begun  write wrote  ride rode  drive drove  rise rose  shine shone  wake woke
  draw drew  throw threw  grow grew  know knew  blow blew  give gave  forgive forgave
  come came  become became  get got  forget forgot  sit sat  win won  dig dug  hang hung
  fall fell  hold held  stick stuck  swing swung  sleep slept  keep kept  break broke
  speak spoke  steal stole  man men  woman women  foot feet  tooth teeth  goose geese`;

/** One wrong letter turns "shut" or "pass" into something that no child should be shown. */
const RUDE = `
  shit fuck piss dick cock cunt slut bitch whore twat wank crap tits fag porn rape anus penis sex`;

/** Words that a wrong choice must never make. */
const UNFAIR_FILLS: string[] = `${OTHER_FORMS} ${RUDE}`.trim().split(/\s+/);

/** Where a gap of this size can start, with a letter on each side of it. */
function gapStarts(text: string, size: number): number[] {
  const innerLetters = new RegExp(`^(?:[a-zA-Z][a-z]{${size}}[a-zA-Z]|[A-Z]{${size + 2}})`);
  const withoutNotes = text.replace(/\([^)]*\)|\[[^\]]*\]/g, (note) => ' '.repeat(note.length));
  return Array.from(text, (_, index) => index + 1).filter((start) =>
    innerLetters.test(withoutNotes.slice(start - 1)),
  );
}

export function canSpell(word: WordPair): boolean {
  return gapStarts(word.en, 1).length > 0;
}

/** Every other letter, the tempting ones first. */
function rivalsOf(letter: string, random: Random): string[] {
  const confused = CONFUSED.filter((group) => group.includes(letter)).join('');
  const rivals = new Set([...shuffle([...confused], random), ...shuffle(ALPHABET, random)]);
  rivals.delete(letter);
  return [...rivals];
}

/**
 * Three wrong fills. For two letters they cross each with one rival, so that every letter on offer
 * shows twice, and the right fill is not simply the one most like the others.
 */
function wrongFills(fill: string, isWrong: (fill: string) => boolean, random: Random): string[] {
  const [first = '', second] = fill;
  const firsts = rivalsOf(first, random);
  if (!second) return firsts.filter(isWrong).slice(0, CHOICES - 1);

  const seconds = rivalsOf(second, random);
  const crossings = firsts.flatMap((a) => seconds.map((b) => [a + second, first + b, a + b]));
  return crossings.find((fills) => fills.every(isWrong)) ?? [];
}

export function askSpelling(word: WordPair, mapWords: WordPair[], random: Random): SpellQuestion {
  const canTakeTwo = word.en.length >= SHORTEST_WITH_TWO_GAPS && gapStarts(word.en, 2).length > 0;
  const size = canTakeTwo && random() < 0.5 ? 2 : 1;
  const [start = 1] = shuffle(gapStarts(word.en, size), random);
  const before = word.en.slice(0, start);
  const fill = word.en.slice(start, start + size);
  const after = word.en.slice(start + size);

  const known = new Set([...mapWords.flatMap(englishFor), ...UNFAIR_FILLS]);
  const makesNothingKnown = (other: string): boolean =>
    sensesOf(before + other + after).some((sense) => !known.has(sense));
  const smallFill = fill.toLowerCase();
  // In the case of the right fill, which would otherwise stand out.
  const wrong = wrongFills(smallFill, makesNothingKnown, random).map((other) =>
    fill === smallFill ? other : other.toUpperCase(),
  );

  const choices = shuffle([fill, ...wrong], random);
  return { type: 'spell', word, before, after, choices, answer: choices.indexOf(fill) };
}
