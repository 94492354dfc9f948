import type { CardLetter } from '@/domain/classes/lesson';
import { itemAt } from '../qr/pixels/arrays';
import { centreOf, distance, sideOf, type Point } from '../qr/pixels/geometry';
import { angleOf } from './pose';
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

/** A card that is gone for this long has been lowered. */
const LOWERED_MS = 2_500;
/** While the camera is on other pupils, a card's absence says less, and counts for this share. */
const LOOKING_AWAY = 0.25;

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

/** Whether a card rose, sank or turned between two frames, other than with the camera. */
function hasMoved(card: number, before: Frame, after: Frame): boolean {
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
  return Math.abs(rise) > MOST_RISE * to.side || Math.abs(turnBetween(from, to) - roll) > MOST_TURN;
}

/** Turns the reads of one question's frames into answers. */
export class Sweep {
  /** For each card, the frame in which it took its present pose. */
  private readonly restingSince = new Map<number, Frame>();
  private readonly answers = new Map<number, CardLetter>();
  /** The cards that may still be up from the last question. */
  private readonly stale = new Map<number, { letter: CardLetter; goneMs: number }>();
  private last?: Frame;

  /** `previous` is the last question's answers, and `openedAt` is when this one was shown. */
  constructor(previous: ReadonlyMap<number, CardLetter> = new Map(), openedAt?: number) {
    for (const [card, letter] of previous) this.stale.set(card, { letter, goneMs: 0 });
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
      };
      // Of two cards with one number, the one that is held up counts.
      if (!frame.cards.get(card)?.letter) frame.cards.set(card, sighting);
    }
    this.noteAbsences(frame);
    this.last = frame;

    const settled: CardAnswer[] = [];
    for (const [card, { letter }] of frame.cards) {
      if (!this.isAtRest(card, frame)) continue;
      if (letter !== this.stale.get(card)?.letter) this.stale.delete(card);
      if (!letter || this.stale.has(card) || this.answers.get(card) === letter) continue;
      this.answers.set(card, letter);
      settled.push({ card, letter });
    }
    return settled;
  }

  private isAtRest(card: number, frame: Frame): boolean {
    const since = this.restingSince.get(card);
    const isSame = since && since.cards.get(card)?.letter === frame.cards.get(card)?.letter;
    if (isSame && !hasMoved(card, since, frame)) return frame.time - since.time >= STILL_MS;
    this.restingSince.set(card, frame);
    return false;
  }

  private noteAbsences(frame: Frame): void {
    const { last } = this;
    if (!last) return;
    for (const [card, stale] of this.stale) {
      if (last.cards.has(card)) {
        stale.goneMs = 0;
        continue;
      }
      const seenIn = this.restingSince.get(card);
      const nearest = seenIn ? around(card, seenIn).slice(0, 2) : [];
      const isPlaceInView = nearest.length > 0 && nearest.every((other) => last.cards.has(other));
      stale.goneMs +=
        (frame.time - last.time) * (isPlaceInView || last.cards.size === 0 ? 1 : LOOKING_AWAY);
      if (stale.goneMs >= LOWERED_MS) this.stale.delete(card);
    }
  }
}
