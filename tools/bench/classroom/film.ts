import type { CardLetter } from '@/domain/classes/lesson';
import type { Grey } from '@/vision/qr/pixels/grey';
import { Shot, type Appearance } from './lens';
import { seatClass, type ClassOptions } from './pupils';
import { buildRoom } from './scenery';
import { Dice, turn, X, Y, Z, type Vector } from './space';

/** The time between frames: a cheap phone reads about four a second. */
export const FRAME_MS = 250;

export interface FilmOptions extends Partial<ClassOptions> {
  seed: number;
  width?: number;
  height?: number;
  /** The longest streak of motion blur, in pixels of a 1080p frame. */
  blur?: number;
  /** How far the phone pans to each side, in degrees. */
  pan?: number;
}

export interface FilmedCard {
  card: number;
  /** None if it must not count. */
  letter?: CardLetter;
  appearances: (Appearance | undefined)[];
  /** The number of frames that it shows in. */
  shownIn: number;
}

export interface Film {
  frames: Grey[];
  cards: FilmedCard[];
}

/** A phone pans over a class that holds up its cards. One seed always gives the same room. */
export function filmRoom(options: FilmOptions): Film {
  const {
    seed,
    pupils = 45,
    frames: count = 12,
    width = 1920,
    height = 1080,
    blur = 6,
    pan = 20,
  } = options;
  const dice = new Dice(seed);
  const room = buildRoom(dice);
  const { cards, props } = seatClass(dice, { ...options, pupils, frames: count });
  const appearances = cards.map((): FilmedCard['appearances'] => []);

  const frames = Array.from({ length: count }, (_, frame) => {
    const swing = count > 1 ? (2 * frame) / (count - 1) - 1 : 0;
    // The arm swings with the pan.
    const eye: Vector = [0.25 * swing, dice.within(0.02), 0];
    const axes = turn([X, Y, Z], pan * swing + dice.within(1), 6 + dice.within(1), dice.within(3));
    const shot = new Shot(width, height, eye, axes);

    const things = props.map((panel) => ({ panel, draw: (): unknown => shot.draw(panel) }));
    cards.forEach(({ panelIn }, index) => {
      const panel = panelIn(frame);
      const list = appearances[index] ?? [];
      if (panel) things.push({ panel, draw: () => (list[frame] = shot.drawCard(panel)) });
    });
    things.sort((a, b) => a.panel.centre[2] - b.panel.centre[2]);
    for (const { draw } of things) draw();
    for (const panel of room) shot.draw(panel);

    const defocus = dice.between(0.6, 1.2);
    const streakAcross = (dice.between(0, blur) * Math.max(width, height)) / 1920;
    const streakDown = streakAcross * dice.between(0, 0.3);
    return shot.develop(
      { defocus, streakAcross, streakDown, gain: dice.between(0.75, 1.1) },
      dice,
      frame,
    );
  });

  const filmed = cards.map(({ card, letter }, index) => {
    const own = appearances[index] ?? [];
    return { card, letter, appearances: own, shownIn: own.filter((seen) => seen?.shows).length };
  });
  return { frames, cards: filmed.sort((a, b) => a.card - b.card) };
}
