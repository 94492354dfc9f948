import type { CardRead } from '@/vision/answerCards/readCards';
import { Sweep } from '@/vision/answerCards/sweep';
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
  /** The answers that count for a next question, though no card has moved. */
  carriedOver: number;
}

/** Scores each frame's upright reads, as the app would count them. */
export function scoreRoom(cards: FilmedCard[], frames: CardRead[][]): Score {
  const truth = new Map(cards.map((each) => [each.card, each]));
  const through = (sweep: Sweep): ReturnType<Sweep['see']> =>
    frames.flatMap((reads, frame) => sweep.see(reads, frame * FRAME_MS));
  const answers = through(new Sweep());
  const letters = new Map(answers.map(({ card, letter }) => [card, letter]));
  const shown = cards.filter(({ letter, shownIn }) => letter && shownIn >= 2);
  const clutter = frames.flatMap((reads, frame) =>
    reads.filter(({ card, corners }) => {
      const there = truth.get(card)?.appearances[frame];
      return !there || !overlaps(there.corners, corners);
    }),
  );
  return {
    shown: shown.length,
    read: shown.filter(({ card, letter }) => letters.get(card) === letter).length,
    wrong: answers.filter(({ card, letter }) => truth.get(card)?.letter !== letter).length,
    clutter: clutter.length,
    carriedOver: through(new Sweep(letters, 0)).length,
  };
}
