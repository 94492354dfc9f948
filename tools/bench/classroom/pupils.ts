import { CARD_CM, CELLS, cellsOf, PATTERN_CM } from '@/domain/classes/answerCard';
import { CARD_LETTERS, type CardLetter } from '@/domain/classes/lesson';
import { MOST_PUPILS } from '@/domain/classes/section';
import { itemAt } from '@/vision/qr/pixels/arrays';
import { clamp } from '@/vision/qr/pixels/grey';
import { seatPupil, type Seat } from './scenery';
import {
  add,
  DEGREE,
  Dice,
  FLOOR,
  HOLE,
  panel,
  turn,
  X,
  Y,
  Z,
  type Axes,
  type Panel,
  type Vector,
} from './space';

const { abs, atan2, floor, hypot, max, min, sin } = Math;

/** Half the side of the paper and of its pattern, in metres. */
const PAPER = CARD_CM / 200;
export const PATTERN = PATTERN_CM / 200;
const THUMB = 0.009;

/** A card's panel. `isBare` says whether a place shows the pattern, or nothing if it is off it. */
export interface CardPanel extends Panel {
  isBare: (u: number, v: number) => boolean | undefined;
}

export interface RoomCard {
  card: number;
  /** None if it must not count: it lies on a desk, or is on its way up. */
  letter?: CardLetter;
  /** Where it is in a frame, if anywhere. */
  panelIn: (frame: number) => CardPanel | undefined;
}

type Look = Pick<CardPanel, 'shade' | 'isBare'>;

/** The share of black in a box around a place, so that far cards blur and do not alias. */
function inkAt(cells: boolean[], u: number, v: number, du: number, dv: number): number {
  const scale = CELLS / (2 * PATTERN);
  const left = (u - du / 2 + PATTERN) * scale;
  const top = (v - dv / 2 + PATTERN) * scale;
  const right = left + du * scale;
  const bottom = top + dv * scale;
  let ink = 0;
  for (let row = max(0, floor(top)); row < min(CELLS, bottom); row++) {
    for (let column = max(0, floor(left)); column < min(CELLS, right); column++) {
      if (cells[row * CELLS + column]) continue;
      ink += (min(right, column + 1) - max(left, column)) * (min(bottom, row + 1) - max(top, row));
    }
  }
  return ink / (du * dv * scale * scale);
}

/** The tips of the thumbs: none if it is held from behind, two on the margin, or one on a corner. */
function grip(dice: Dice, turns: number): [number, number][] {
  const way = dice.between(0, 1);
  const side = dice.chance(0.5) ? -1 : 1;
  const along = dice.within(0.6);
  const edge = PAPER + THUMB - dice.between(0.004, 0.018);
  if (way < 0.4) return [];
  if (way >= 0.87) return [[side * PATTERN, Math.sign(along) * PATTERN]];
  return [-edge, edge].map((tip) => (turns % 2 ? [along * PAPER, tip] : [tip, along * PAPER]));
}

/** A card that curls, in uneven light, perhaps under glare and thumbs. */
function lookOf(
  dice: Dice,
  card: number,
  { light, skin }: Seat,
  [yaw, pitch]: Vector,
  turns: number,
): Look {
  const cells = cellsOf(card);
  const curl = dice.within(1);
  const slope = dice.within(0.3);
  const black = dice.chance(0.15) ? dice.between(0.12, 0.25) : 0.05;
  const thumbs = grip(dice, turns);
  const bendU = curl * sin(yaw * DEGREE);
  const bendV = curl * sin(pitch * DEGREE);

  // A thumb points at the centre.
  const isThumb = (u: number, v: number): boolean =>
    thumbs.some(([x, y]) => {
      const along = clamp((u * x + v * y) / (x * x + y * y), 1, 1.4);
      return (u - along * x) ** 2 + (v - along * y) ** 2 < THUMB ** 2;
    });
  return {
    shade(flatU, flatV, du, dv) {
      const u = flatU + bendU * flatU ** 2;
      const v = flatV + bendV * flatU ** 2;
      if (isThumb(u, v)) return light * skin;
      if (max(abs(u), abs(v)) > PAPER) return HOLE;
      return (
        light * (1 + (slope * u) / PAPER) * (0.85 - (0.85 - black) * inkAt(cells, u, v, du, dv))
      );
    },
    isBare(flatU, flatV) {
      const u = flatU + bendU * flatU ** 2;
      const v = flatV + bendV * flatU ** 2;
      return max(abs(u), abs(v)) < PATTERN ? !isThumb(u, v) : undefined;
    },
  };
}

function cardPanel(look: Look, centre: Vector, [across, down]: Axes): CardPanel {
  return { ...look, centre, across, down, halfWidth: PAPER + 0.04, halfHeight: PAPER + 0.04 };
}

function facingCamera([x, y, z]: Vector): Axes {
  return turn([X, Y, Z], atan2(x, z) / DEGREE, atan2(y, hypot(x, z)) / DEGREE, 0);
}

interface Obstacle {
  at: Vector;
  radius: number;
}

const CARD_RADIUS = CARD_CM / 150;

/** Most pupils move their card until the teacher can see it. One in seven does not bother. */
function findSpot(dice: Dice, { x, z }: Seat, obstacles: Obstacle[]): Vector {
  const isCareless = dice.chance(1 / 7);
  const spots = Array.from({ length: 12 }, (): Vector => [
    x + dice.within(0.28),
    FLOOR - dice.between(1, 1.55),
    z,
  ]);
  const isClear = ([left, top]: Vector): boolean =>
    obstacles.every(({ at, radius }) => {
      const apart = hypot(left / z - at[0] / at[2], top / z - at[1] / at[2]);
      return apart > CARD_RADIUS / z + radius / at[2];
    });
  return (isCareless ? undefined : spots.find(isClear)) ?? itemAt(spots, 0);
}

function holdUp(dice: Dice, card: number, seat: Seat, spot: Vector, chosen?: CardLetter): RoomCard {
  const drawn = floor(dice.between(0, 4));
  const turns = chosen ? CARD_LETTERS.indexOf(chosen) : drawn;
  const pose: Vector = [dice.within(35), dice.within(35), dice.within(20) + 90 * turns];
  const look = lookOf(dice, card, seat, pose, turns);
  // Hands are never still.
  function panelIn(): CardPanel {
    const centre = add(spot, [dice.within(0.008), dice.within(0.008), 0]);
    const shaken = add(pose, [dice.within(1.5), dice.within(1.5), dice.within(1.5)]);
    return cardPanel(look, centre, turn(facingCamera(spot), ...shaken));
  }
  return { card, letter: CARD_LETTERS[turns], panelIn };
}

function layOnDesk(dice: Dice, card: number, seat: Seat): RoomCard {
  const centre = add(seat.desk, [dice.within(0.2), -0.002, -0.05]);
  const lying = cardPanel(
    lookOf(dice, card, seat, [0, 0, 0], 0),
    centre,
    turn([X, Y, Z], 0, 90, dice.within(180)),
  );
  return { card, panelIn: () => lying };
}

const RISING_FRAMES = 4;

/** It rises at 0.4 to 0.8 m/s for a second, perhaps turning, and is then put away. */
function raise(dice: Dice, card: number, seat: Seat, frames: number): RoomCard {
  const first = floor(dice.between(0, frames - RISING_FRAMES));
  const start = add(seat.desk, [dice.within(0.28), -0.15, -0.1]);
  const speed = dice.between(0.1, 0.2);
  const angle = dice.within(180);
  const spin = dice.chance(0.5) ? dice.within(40) : 0;
  const look = lookOf(dice, card, seat, [0, 0, 0], 0);
  function panelIn(frame: number): CardPanel | undefined {
    const step = frame - first;
    if (step < 0 || step >= RISING_FRAMES) return undefined;
    return cardPanel(
      look,
      add(start, Y, -speed * step),
      turn(facingCamera(start), 0, 0, angle + spin * step),
    );
  }
  return { card, panelIn };
}

export interface ClassOptions {
  pupils: number;
  frames: number;
  /** What each pupil answers, if not by chance. */
  letters?: (card: number) => CardLetter;
  /** Whether the cards that no pupil has lie on desks, or are on their way up. */
  hasStrays?: boolean;
}

export function seatClass(
  dice: Dice,
  { pupils, frames, letters, hasStrays }: ClassOptions,
): { cards: RoomCard[]; props: Panel[] } {
  const dealt = Array.from({ length: pupils }, (_, index) => ({
    card: index + 1,
    luck: dice.between(0, 1),
  })).sort((a, b) => a.luck - b.luck);
  const sun = Math.sign(dice.within(1));
  const seats: Seat[] = [];
  const props: Panel[] = [];
  const obstacles: Obstacle[] = [];
  const cards = dealt.map(({ card }, index) => {
    const seat = seatPupil(dice, (index + 0.5) / pupils, sun);
    const spot = findSpot(dice, seat, obstacles);
    const forearm = panel(
      add(spot, [0, 0.27, 0.1]),
      [X, Y],
      [0.03, 0.22],
      () => seat.light * seat.skin,
    );
    seats.push(seat);
    props.push(...seat.panels, forearm);
    obstacles.push({ at: spot, radius: CARD_RADIUS }, { at: seat.head, radius: 0.1 });
    return holdUp(dice, card, seat, spot, letters?.(card));
  });

  // In the front rows, where they show best. Their own dice leave the rest of the room as it is.
  const strayDice = new Dice(-dice.seed);
  const strays = seats.slice(0, hasStrays ? MOST_PUPILS - pupils : 0).map((seat, index) => {
    const card = pupils + index + 1;
    return index % 2 ? raise(strayDice, card, seat, frames) : layOnDesk(strayDice, card, seat);
  });
  return { cards: [...cards, ...strays], props };
}
