import type { CardRead } from '@/vision/answerCards/readCards';
import { Sweep, type CardAnswer } from '@/vision/answerCards/sweep';
import { overlaps } from '@/vision/qr/pixels/geometry';
import { FRAME_MS, type FilmedCard } from './film';

export interface Score {
  /** The cards that are held up and show in two frames, and those of them that were counted right. */
  shown: number;
  read: number;
  /** Answers with the wrong letter, or from a card that is on a desk or on its way up. */
  wrong: number;
  /** Reads, in any one frame, of a card that is not there. */
  clutter: number;
  /** The answers that count for a next question in a pan there and back, with no card lowered. */
  carriedOver: number;
}

function answersOf(sweep: Sweep, frames: CardRead[][]): CardAnswer[] {
  return frames.flatMap((reads, frame) => sweep.see(reads, frame * FRAME_MS));
}

/** Scores each frame's upright reads, as the app would count them. */
export function scoreRoom(cards: FilmedCard[], frames: CardRead[][]): Score {
  const truth = new Map(cards.map((each) => [each.card, each]));
  const answers = answersOf(new Sweep(), frames);
  const letters = new Map(answers.map(({ card, letter }) => [card, letter]));
  const shown = cards.filter(({ letter, shownIn }) => letter && shownIn >= 2);
  const clutter = frames.flatMap((reads, frame) =>
    reads.filter(({ card, corners }) => {
      const there = truth.get(card)?.appearances[frame];
      return !there || !overlaps(there.corners, corners);
    }),
  );
  const again = answersOf(new Sweep(letters, 0), [...frames, ...frames.toReversed()]);
  return {
    shown: shown.length,
    read: shown.filter(({ card, letter }) => letters.get(card) === letter).length,
    wrong: answers.filter(({ card, letter }) => truth.get(card)?.letter !== letter).length,
    clutter: clutter.length,
    carriedOver: again.filter(({ card }) => letters.has(card)).length,
  };
}
