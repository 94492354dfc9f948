import { add, FLOOR, HOLE, panel, X, Y, Z, type Dice, type Panel, type Vector } from './space';

const { abs, floor, max, min, sin } = Math;
const fraction = (value: number): number => value - floor(value);

const BAY = 1.7;

function windows(dice: Dice, u: number, v: number, x: number): number {
  if (fraction(x / 0.25) < 0.16 || fraction(v / 0.28) < 0.14) return 0.04;
  return dice.at(floor(u * 6), floor(v * 5)) < 0.3 ? 0.25 : 1.6;
}

function chalkboard(dice: Dice, u: number, v: number): number {
  const letter = dice.at(floor(u / 0.07), floor(v / 0.14));
  const across = fraction(u / 0.07);
  const down = fraction(v / 0.14);
  if (letter <= 0.2 || down >= 0.7) return 0.05;
  const isCurve = abs(down - 0.35 - 0.3 * sin(across * 12 * letter + 40 * letter)) < 0.07;
  const isStem = letter > 0.6 && across < 0.14;
  return isCurve || isStem ? 0.6 : 0.05;
}

function bookshelves(dice: Dice, u: number, v: number, x: number): number {
  if (fraction(v / 0.35) < 0.12 || fraction(x / 0.5) < 0.08) return 0.08;
  return 0.04 + 0.6 * dice.at(floor(u / 0.05), floor(v / 0.35)) ** 2;
}

/** Random squares in black frames on white: as like an answer card as clutter gets. */
function pixelArt(dice: Dice, u: number, v: number, x: number): number {
  const across = fraction(x / 0.35);
  const down = fraction(v / 0.35);
  if (across > 0.8 || down > 0.8 || abs(v) > 0.35 || abs(x - 0.875) > 0.525) return 0.7;
  if (min(across, down) < 0.1 || max(across, down) > 0.7) return 0.04;
  return dice.at(floor((u / 0.35) * 8), floor((v / 0.35) * 8) + 99) < 0.45 ? 0.06 : 0.65;
}

/** The walls, the floor and the ceiling. */
export function buildRoom(dice: Dice): Panel[] {
  function wall(u: number, v: number): number {
    const x = fraction(u / BAY) * BAY;
    if (x < 0.2 || v < -0.9 || v > 0.5) return v > 0.6 ? 0.25 : 0.5;
    const kind = (floor(u / BAY) + dice.seed) & 3;
    if (kind === 0) return windows(dice, u, v, x);
    if (kind === 1) return chalkboard(dice, u, v);
    return kind === 2 ? bookshelves(dice, u, v, x) : pixelArt(dice, u, v, x);
  }
  const tiles = (u: number, v: number): number =>
    (floor(u / 0.3) + floor(v / 0.3)) & 1 ? 0.14 : 0.26;
  const boards = (u: number, v: number): number =>
    fraction(u / 0.6) < 0.04 || fraction(v / 0.6) < 0.04 ? 0.3 : 0.55;
  return [
    panel([0, 0, 9], [X, Y], [3.8, FLOOR], wall),
    panel([-3.8, 0, 5], [Z, Y], [4, FLOOR], wall),
    panel([3.8, 0, 5], [Z, Y], [4, FLOOR], wall),
    panel([0, FLOOR, 4], [X, Z], [3.8, 5], tiles),
    panel([0, -FLOOR, 4], [X, Z], [3.8, 5], boards),
  ];
}

export interface Seat {
  /** The middle of the desk's top. */
  desk: Vector;
  x: number;
  z: number;
  head: Vector;
  light: number;
  skin: number;
  /** The pupil and the desk. */
  panels: Panel[];
}

const ROWS = 7;

/** Seats a pupil `share` of the way through rows from 2 to 8 m away. `sun` is its side, 1 or -1. */
export function seatPupil(dice: Dice, share: number, sun: number): Seat {
  const row = floor(share * ROWS);
  const x = (fraction(share * ROWS) - 0.5) * (4.2 + 0.3 * row) + dice.within(0.12);
  // The back row curves, to stay near 8 m.
  const z = Math.sqrt(max(3, (2 + row) ** 2 - (x * x * row) / 6)) + dice.within(0.1);
  const light = dice.between(0.55, 1) * (1 + 0.09 * sun * x);
  const skin = dice.between(0.07, 0.45);
  const cloth = dice.between(0.03, 0.6);
  const check = dice.chance(0.35) ? dice.between(0.02, 0.06) : 0;
  const head: Vector = [x, FLOOR - dice.between(1.02, 1.2), z + 0.3];
  const desk: Vector = [x, FLOOR - 0.7, z - 0.05];

  function body(u: number, v: number): number {
    if ((u / 0.08) ** 2 + ((v + 0.3) / 0.11) ** 2 < 1) {
      const isEye = abs(abs(u) - 0.03) < 0.012 && abs(v + 0.31) < 0.007;
      return light * (v < -0.34 || isEye ? 0.025 : skin);
    }
    if (((u / 0.22) ** 2) ** 2 + (((v - 0.15) / 0.35) ** 2) ** 2 > 1) return HOLE;
    if (!check) return light * cloth * (1 + 0.15 * sin(u * 50 + v * 14));
    const stripes = (floor(u / check + 0.2 * sin(v * 25)) & 1) + (floor(v / check) & 1);
    return light * (0.03 + 0.3 * stripes);
  }
  const top = (u: number, v: number): number =>
    light * (abs(u) < 0.1 && abs(v) < 0.13 ? 0.7 : 0.28);
  const panels = [
    panel(add(head, Y, 0.3), [X, Y], [0.22, 0.42], body),
    panel(desk, [X, Z], [0.3, 0.2], top),
  ];
  return { desk, x, z, head, light, skin, panels };
}
