import { fingerprintText } from '@/domain/bytes/fingerprint';
import type { Card } from '@/domain/cards/card';
import { nameKey } from '@/domain/names';
import type { Item } from './lesson';
import { itemsOf, type Plan } from './plan';

/*
 * A lesson's code is typed on a second device, which then asks the same questions in the same order.
 * It names cards by their places, since a deck that was received may have other IDs. Its bits are:
 * the seed, whether shuffled, a mark of the deck's name, a mark of the questions, the choice of
 * cards (nothing for the whole deck), zeros up to a whole character, and a check on all of those.
 */
const SEED_BITS = 10;
const NAME_BITS = 9;
const QUESTION_BITS = 20;
const CHECK_BITS = 10;
const FEWEST_BITS = SEED_BITS + 1 + NAME_BITS + QUESTION_BITS + CHECK_BITS;
/** A code is a multiple of this prime. No wrong character or swap of neighbours leaves it one. */
const DIVISOR = 1021;

/** Crockford's base 32, which has no I, L, O or U to misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHARACTER_BITS = 5;

export interface NamedDeck {
  id: string;
  name: string;
  cards: readonly Card[];
}

export type CodeFault =
  | { fault: 'empty' | 'mistyped' | 'noDeck' }
  /** A deck of the same name is here. */
  | { fault: 'otherQuestions'; name: string };

/** Small enough to go in a lesson's code. */
export function createSeed(): string {
  return String(Math.floor(Math.random() * 2 ** SEED_BITS));
}

const bitsOf = (value: number, width: number): string => value.toString(2).padStart(width, '0');
const markOf = (text: string, width: number): string =>
  bitsOf(fingerprintText(text), 32).slice(0, width);

/** With a 1 in front, so that leading zeros count. */
const remainderOf = (bits: string): number => Number(BigInt(`0b1${bits}`) % BigInt(DIVISOR));

/** Covers what would make the two devices disagree, and not IDs, file names or solutions. */
function markOfQuestions(items: Item[]): string {
  const shown = items.map(({ card, choices }) => [
    card.problemText,
    card.imageAlt,
    // A lone choice travels as a typed answer.
    choices.length > 1 ? choices.map((it) => [it.text, it.imageAlt, it.isCorrect]) : card.key,
  ]);
  return markOf(JSON.stringify(shown), QUESTION_BITS);
}

/** The lengths of the runs of cards left out and chosen, by turns, in Elias's gamma code. */
function writeChoice(isChosen: boolean[]): string {
  if (isChosen.every(Boolean)) return '';
  // It starts with one more card left out, so that the first run is never empty.
  const flags = `0${isChosen.map(Number).join('')}`.replace(/0+$/, '');
  const lengths = (flags.match(/0+|1+/g) ?? []).map(({ length }) => length.toString(2));
  return lengths.map((length) => '0'.repeat(length.length - 1) + length).join('');
}

function readChoice(bits: string, cards: readonly Card[]): string[] | undefined {
  if (!bits.includes('1')) return undefined;
  const chosen: Card[] = [];
  let place = -1;
  for (let at = 0, run = 0; bits.includes('1', at); run++) {
    const first = bits.indexOf('1', at);
    at = first + (first - at) + 1;
    const length = parseInt(bits.slice(first, at), 2);
    if (run % 2 === 1) chosen.push(...cards.slice(place, place + length));
    place += length;
  }
  return chosen.map(({ qrId }) => qrId);
}

export function writeLessonCode({ name, cards }: Omit<NamedDeck, 'id'>, plan: Plan): string {
  const chosenIds = plan.cardIds && new Set(plan.cardIds);
  const fields = [
    bitsOf(Number(plan.seed), SEED_BITS),
    Number(plan.isShuffled),
    markOf(nameKey(name), NAME_BITS),
    markOfQuestions(itemsOf(cards, plan)),
    writeChoice(cards.map(({ qrId }) => chosenIds?.has(qrId) ?? true)),
  ].join('');
  const body = fields.padEnd(Math.ceil(fields.length / CHARACTER_BITS) * CHARACTER_BITS, '0');
  const check = DIVISOR - remainderOf(body + bitsOf(0, CHECK_BITS));
  const bits = body + bitsOf(check, CHECK_BITS);
  return bits.replace(/.{5}/g, (character) => ALPHABET.charAt(parseInt(character, 2)));
}

/** As `writeLessonCode` gives it, however it was spaced, and whichever look-alikes were typed. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
}

/** Finds the deck among these that gives the code's very questions. */
export function readLessonCode(
  typed: string,
  decks: readonly NamedDeck[],
): { plan: Plan } | CodeFault {
  const values = [...tidyCode(typed)].map((character) => ALPHABET.indexOf(character));
  if (values.length === 0) return { fault: 'empty' };
  const bits = values.map((value) => bitsOf(value, CHARACTER_BITS)).join('');
  const isWhole = !values.includes(-1) && bits.length >= FEWEST_BITS && remainderOf(bits) === 0;
  if (!isWhole) return { fault: 'mistyped' };

  let body = bits.slice(0, -CHECK_BITS);

  function take(width: number): string {
    const field = body.slice(0, width);
    body = body.slice(width);
    return field;
  }

  const seed = String(parseInt(take(SEED_BITS), 2));
  const isShuffled = take(1) === '1';
  const [nameMark, questionMark] = [take(NAME_BITS), take(QUESTION_BITS)];
  const isNamesake = ({ name }: NamedDeck): boolean =>
    markOf(nameKey(name), NAME_BITS) === nameMark;
  const namesakes = decks.filter(isNamesake);

  for (const { id, cards } of new Set([...namesakes, ...decks])) {
    const plan = { deckId: id, cardIds: readChoice(body, cards), seed, isShuffled };
    if (markOfQuestions(itemsOf(cards, plan)) === questionMark) return { plan };
  }
  return namesakes[0] ? { fault: 'otherQuestions', name: namesakes[0].name } : { fault: 'noDeck' };
}
