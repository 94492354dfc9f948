import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import type { Card, Difficulty } from '@/domain/cards/card';
import { withSoundFigure } from '@/domain/figures/figureSchema';
import { seededRandom, shuffle } from '@/domain/random';
import { freshCard } from '.';
import { freshId } from './ids';
import type { Kind, Skill } from './skill';
import { kindId } from './writeCard';

/** As many as a teacher would read through before she uses them. */
export const MOST_FRESH_PROBLEMS = 100;

/** A kind has run out when this many draws in a row give a problem that is taken. */
const MOST_DRAWS = 200;

export interface Order {
  skills: readonly Skill[];
  levels: readonly Difficulty[];
  count: number;
}

export interface FreshDeck {
  /** Easy before hard. Fewer than were ordered if every skill ran out. */
  cards: Card[];
  /** The skills that could not give their share. */
  ranOut: Skill[];
}

/** The same for two cards with the same numbers and answer, whatever their stories. */
function essenceOf({ skill, problemText, key }: Card): string {
  const numbers = problemText.match(/\p{N}+/gu) ?? [];
  return JSON.stringify([skill, key, numbers.sort()]);
}

/** A problem of a kind that is not among these: a preferred one, if there is one. */
function newCard(
  kind: string,
  among: readonly Card[],
  seed: string,
  isPreferred: (card: Card) => boolean,
): Card | undefined {
  const taken = new Set(among.map(essenceOf));
  // "Which point is on this line?" has many answers, and is still one problem.
  const texts = new Set(among.map(({ problemText }) => problemText));
  let secondBest: Card | undefined;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const card = freshCard(freshId(kind, `${seed}-${draw}`));
    if (!card || taken.has(essenceOf(card)) || texts.has(card.problemText)) continue;
    if (isPreferred(card)) return card;
    secondBest ??= card;
  }
  return secondBest;
}

export function kindsAt({ kinds }: Skill, levels: readonly Difficulty[]): Kind[] {
  return kinds.filter(({ difficulty }) => levels.includes(difficulty));
}

/** The skills take turns. Each gives the kind that it has given least, then the rarest level. */
export function makeDeck({ skills, levels, count }: Order, seed: string): FreshDeck {
  const cards: Card[] = [];
  const ranOut: Skill[] = [];
  const spent = new Set<Kind>();

  function nextCardOf(skill: Skill): Card | undefined {
    const ofKind = (kind: Kind): Card[] =>
      cards.filter((card) => card.skill === kindId(skill, kind));
    const ofLevel = ({ difficulty }: Kind): number =>
      cards.filter((card) => card.difficulty === difficulty).length;
    const kinds = kindsAt(skill, levels).filter((kind) => !spent.has(kind));
    kinds.sort((a, b) => ofKind(a).length - ofKind(b).length || ofLevel(a) - ofLevel(b));

    for (const kind of kinds) {
      const last = ofKind(kind).at(-1);
      const hasOtherStory = ({ title }: Card): boolean => title !== last?.title;
      const card = newCard(kindId(skill, kind), cards, `${seed}-${cards.length}`, hasOtherStory);
      if (card) return card;
      spent.add(kind);
    }
    return undefined;
  }

  // Chance decides who gets the odd places. A skill that has had its turn joins the end.
  const able = skills.filter((skill) => kindsAt(skill, levels).length > 0);
  const queue = shuffle(able, seededRandom(seed));
  for (const skill of queue) {
    if (cards.length >= count) break;
    const card = nextCardOf(skill);
    if (card) {
      cards.push(card);
      queue.push(skill);
    } else {
      ranOut.push(skill);
    }
  }
  return { cards: cards.sort((a, b) => a.difficulty - b.difficulty), ranOut };
}

/** A problem of the card's kind that is not among these. With another answer, if it can have one. */
export function anotherLike(card: Card, among: readonly Card[], seed: string): Card | undefined {
  if (!card.skill) return undefined;
  return newCard(card.skill, among, seed, ({ key }) => key !== card.key);
}

/** For a test's version B. A card with no skill, or of a kind that has run out, stays as it is. */
export function withOtherNumbers(cards: readonly Card[]): Card[] {
  const twins: Card[] = [];
  for (const card of cards) {
    // So that a second printing matches the first.
    const seed = toHex(fingerprintText(card.problemText));
    const twin = anotherLike(card, [...cards, ...twins], seed);
    const isTyped = card.answers.length === 0;
    twins.push(
      twin ? { ...twin, category: card.category, answers: isTyped ? [] : twin.answers } : card,
    );
  }
  return twins;
}

/** As a deck holds them: headed "Question 1" and so on, and still to be given short IDs. */
export function asDeckCards(cards: readonly Card[]): Card[] {
  return cards.map((card, index) => ({
    ...withSoundFigure(card),
    qrId: '',
    title: undefined,
    number: index + 1,
  }));
}
