import type { CardLetter } from '@/domain/classes/lesson';
import { itemAt } from '../qr/pixels/arrays';
import { centreOf, distance, sideOf, type Point } from '../qr/pixels/geometry';
import { angleOf, isLaidDown } from './pose';
import type { CardRead } from './readCards';

export interface CardAnswer {
  card: number;
  letter: CardLetter;
}

interface Sighting {
  letter?: CardLetter;
  centre: Point;
  side: number;
  angle: number;
  isDown: boolean;
}

interface Frame {
  time: number;
  cards: Map<number, Sighting>;
}

/** Two frames must be this far apart to show that a card is at rest. */
const STILL_MS = 200;
/** How far a card at rest may rise or sink, in its own sides, and turn, in degrees. */
const MOST_RISE = 0.4;
const MOST_TURN = 10;
/** A card's movement is told from the camera's by this many of the cards around it. */
const NEIGHBOURS = 5;

/** A card has been lowered if it sinks by this many of its sides, or is gone for this long. */
const LOWERED_SIDES = 1.5;
const GONE_MS = 3_000;
/** While the camera is on other pupils, its absence says less. */
const GONE_UNWATCHED_MS = 10_000;

/** A card that may still be up from the last question. */
interface Stale {
  letter: CardLetter;
  /** How much of the time that shows it to be lowered has passed since it was seen. */
  gone: number;
  firstSeenIn?: Frame;
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted.length === 0
    ? 0
    : (itemAt(sorted, (sorted.length - 1) >> 1) + itemAt(sorted, sorted.length >> 1)) / 2;
}

function turnBetween(from: Sighting, to: Sighting): number {
  return ((to.angle - from.angle + 540) % 360) - 180;
}

/** The other cards of a frame, nearest first. */
function around(card: number, { cards }: Frame): number[] {
  const { centre } = cards.get(card) as Sighting;
  const others = [...cards].filter(([other]) => other !== card);
  others.sort(([, a], [, b]) => distance(a.centre, centre) - distance(b.centre, centre));
  return others.map(([other]) => other);
}

interface Movement {
  /** Up or down, in its own sides. */
  rise: number;
  turn: number;
  /** The other cards in both frames. With none, the camera's movement is taken for the card's. */
  witnesses: number;
}

/** How a card moved between two frames, other than with the camera. */
function movementOf(card: number, before: Frame, after: Frame): Movement {
  const pathOf = (other: number): [Sighting, Sighting] => [
    before.cards.get(other) as Sighting,
    after.cards.get(other) as Sighting,
  ];
  const [from, to] = pathOf(card);
  const others = around(card, after)
    .filter((other) => before.cards.has(other))
    .map(pathOf);
  const roll = median(others.map((path) => turnBetween(...path)));
  const rises = others.slice(0, NEIGHBOURS).map(([otherFrom, otherTo]) => {
    const rolled = (from.centre.x - otherFrom.centre.x) * Math.sin((roll * Math.PI) / 180);
    return otherTo.centre.y - otherFrom.centre.y + rolled;
  });
  const rise = to.centre.y - from.centre.y - median(rises);
  return {
    rise: Math.abs(rise) / to.side,
    turn: Math.abs(turnBetween(from, to) - roll),
    witnesses: others.length,
  };
}

/** How long a card must be missing from frames like this one, to have been lowered. */
function patienceFor(card: number, { firstSeenIn }: Stale, { cards }: Frame): number {
  if (cards.size === 0) return GONE_MS;
  const nearest = firstSeenIn ? around(card, firstSeenIn).slice(0, NEIGHBOURS) : [];
  const isPlaceInView = nearest.length > 0 && nearest.every((other) => cards.has(other));
  return isPlaceInView ? GONE_MS : GONE_UNWATCHED_MS;
}

/** Turns the reads of one question's frames into answers. */
export class Sweep {
  /** For each card, the frame in which it took its present pose. */
  private readonly restingSince = new Map<number, Frame>();
  private readonly answers = new Map<number, CardLetter>();
  private readonly stale = new Map<number, Stale>();
  private last?: Frame;

  /** `previous` is the last question's answers, and `openedAt` is when this one was shown. */
  constructor(previous: ReadonlyMap<number, CardLetter> = new Map(), openedAt?: number) {
    for (const [card, letter] of previous) this.stale.set(card, { letter, gone: 0 });
    if (openedAt !== undefined) this.last = { time: openedAt, cards: new Map() };
  }

  /** The cards in view that do not count until they are lowered and raised again. */
  get heldOver(): number[] {
    return [...(this.last?.cards.keys() ?? [])].filter((card) => this.stale.has(card));
  }

  /** Takes an upright frame's reads, and gives the answers that settled or changed with it. */
  see(reads: CardRead[], time: number): CardAnswer[] {
    const frame: Frame = { time, cards: new Map() };
    for (const { card, corners, letter } of reads) {
      const sighting = {
        letter,
        centre: centreOf(corners),
        side: sideOf(corners),
        angle: angleOf(corners),
        isDown: isLaidDown(corners),
      };
      // Of two cards with one number, the one that is held up counts.
      if (!frame.cards.get(card)?.letter) frame.cards.set(card, sighting);
    }
    if (this.last) this.noteAbsences(this.last, time);
    this.last = frame;

    const settled: CardAnswer[] = [];
    for (const [card, { letter, isDown }] of frame.cards) {
      if (this.hasSunk(card, frame)) this.stale.delete(card);
      if (!this.isAtRest(card, frame)) continue;
      if (isDown || (letter && letter !== this.stale.get(card)?.letter)) this.stale.delete(card);
      if (!letter || this.stale.has(card) || this.answers.get(card) === letter) continue;
      this.answers.set(card, letter);
      settled.push({ card, letter });
    }
    return settled;
  }

  private isAtRest(card: number, frame: Frame): boolean {
    const since = this.restingSince.get(card);
    if (since && since.cards.get(card)?.letter === frame.cards.get(card)?.letter) {
      const { rise, turn } = movementOf(card, since, frame);
      if (rise <= MOST_RISE && turn <= MOST_TURN) return frame.time - since.time >= STILL_MS;
    }
    this.restingSince.set(card, frame);
    return false;
  }

  private hasSunk(card: number, frame: Frame): boolean {
    const stale = this.stale.get(card);
    if (!stale) return false;
    stale.firstSeenIn ??= frame;
    const { rise, witnesses } = movementOf(card, stale.firstSeenIn, frame);
    return rise > LOWERED_SIDES && witnesses >= 3;
  }

  /** What the last frame showed is taken to have lasted until `time`. */
  private noteAbsences(last: Frame, time: number): void {
    // While most of the room has not moved, a card that is missing is more likely hidden.
    const elapsed = this.heldOver.length > last.cards.size / 2 ? 0 : time - last.time;
    for (const [card, stale] of this.stale) {
      stale.gone = last.cards.has(card) ? 0 : stale.gone + elapsed / patienceFor(card, stale, last);
      if (stale.gone >= 1) this.stale.delete(card);
    }
  }
}
