// Which way is up in the camera's picture. A roll is the angle in degrees, clockwise, from the top
// of the picture to the ceiling.
import { letterOf } from '@/vision/answerCards/pose';
import type { CardRead } from '@/vision/answerCards/readCards';
import { centreOf, mapQuad, sideOf, type Point } from '@/vision/qr/pixels/geometry';
import type { Seen } from './reader.worker';

const RADIANS = Math.PI / 180;

/** More than a hand wavers by. */
const WAVER = 20;
/** The picture can lag this far behind the sensor, and behind a screen that has rotated. */
const SETTLE_MS = 700;
/** Aimed further than this above or below the horizon, the camera sees no raised cards. */
const STEEPEST = 55;

function turnBack({ x, y }: Point, roll: number): Point {
  const [cos, sin] = [Math.cos(roll * RADIANS), Math.sin(roll * RADIANS)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/** The cards as an upright camera would have seen them, placed from the picture's centre. */
export function uprightReads({ reads, width, height }: Seen, roll: number): CardRead[] {
  return reads.map((read) => {
    const corners = mapQuad(read.corners, ({ x, y }) =>
      turnBack({ x: x - width / 2, y: y - height / 2 }, roll),
    );
    return { card: read.card, corners, letter: letterOf(corners) };
  });
}

/** A class, with its near and far cards, makes a band that is wider than it is tall. */
export function looksSideways(reads: readonly CardRead[]): boolean {
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const centres = reads.map(({ corners }) => centreOf(corners));
  const sides = reads.map(({ corners }) => sideOf(corners));
  const isClass = reads.length >= 8 && spanOf(sides) > Math.min(...sides) / 2;
  return isClass && spanOf(centres.map(({ y }) => y)) > 2 * spanOf(centres.map(({ x }) => x));
}

function isTurned(from: number, to: number): boolean {
  return Math.cos((to - from) * RADIANS) < Math.cos(WAVER * RADIANS);
}

/** What `deviceorientation` gives. Unlike `devicemotion`, it has the same signs on iOS. */
export interface Tilt {
  beta: number;
  gamma: number;
}

export interface Grip {
  /** Left out where the browser gives none. */
  tilt?: Tilt;
  /** How far the page is rotated, for a phone that is turned anticlockwise. 0 under a lock. */
  screenAngle: number;
  /** A front camera sees left and right the other way round from the screen. */
  isFacingUser: boolean;
}

/** Undefined for a phone that points at the floor or the ceiling. */
function rollByGravity({ beta, gamma }: Tilt, grip: Grip): number | undefined {
  const towardsRight = -Math.cos(beta * RADIANS) * Math.sin(gamma * RADIANS);
  const towardsTop = Math.sin(beta * RADIANS);
  if (Math.hypot(towardsRight, towardsTop) < Math.cos(STEEPEST * RADIANS)) return undefined;
  // A browser turns the camera's picture with the page.
  const roll = Math.atan2(towardsRight, towardsTop) / RADIANS - grip.screenAngle;
  return grip.isFacingUser ? -roll : roll;
}

/** Those of four cards. */
const FEWEST_PAIRS = 6;
/** How well the lines between cards must match their earlier selves, once turned and scaled. */
const LEAST_LIKENESS = 0.95;

/**
 * Tells a turned camera from turned cards, with no sensor. Pupils keep their seats, so the line
 * from one card to another turns only if the camera does.
 */
class Seats {
  /** For each pair of cards, the line between them in an upright picture. */
  private readonly lines = new Map<string, Point>();

  /** The picture's roll, or `assumed` if it has too few known cards to tell. */
  rollOf(reads: readonly CardRead[], assumed: number): number {
    const lines = linesBetween(reads);
    const roll = this.match(lines) ?? assumed;
    for (const [pair, line] of lines) {
      if (!this.lines.has(pair)) this.lines.set(pair, turnBack(line, roll));
    }
    return roll;
  }

  private match(lines: Map<string, Point>): number | undefined {
    const sum = { pairs: 0, along: 0, across: 0, before: 0, now: 0 };
    for (const [pair, now] of lines) {
      const before = this.lines.get(pair);
      if (!before) continue;
      sum.pairs++;
      sum.along += before.x * now.x + before.y * now.y;
      sum.across += before.x * now.y - before.y * now.x;
      sum.before += before.x ** 2 + before.y ** 2;
      sum.now += now.x ** 2 + now.y ** 2;
    }
    const likeness = Math.hypot(sum.along, sum.across) / Math.sqrt(sum.before * sum.now);
    if (sum.pairs < FEWEST_PAIRS || likeness < LEAST_LIKENESS) return undefined;
    const roll = Math.atan2(sum.across, sum.along) / RADIANS;
    // A step to one side slants the lines a little too.
    return isTurned(0, roll) ? roll : 0;
  }
}

function linesBetween(reads: readonly CardRead[]): Map<string, Point> {
  const lines = new Map<string, Point>();
  const seats = reads.map(({ card, corners }) => ({ card, ...centreOf(corners) }));
  for (const from of seats) {
    for (const to of seats.filter(({ card }) => card > from.card)) {
      lines.set(`${from.card} ${to.card}`, { x: to.x - from.x, y: to.y - from.y });
    }
  }
  return lines;
}

/** Follows the roll from frame to frame, through a whole lesson. */
export class Upright {
  roll = 0;
  private readonly seats = new Seats();
  private steady?: { roll: number; screenAngle: number; since: number };

  /** Takes in a frame's cards. Their letters count only if the camera is `steady`. */
  judge(reads: readonly CardRead[], grip: Grip, time: number): 'steady' | 'turning' | 'flat' {
    const { tilt, screenAngle } = grip;
    const hasPageTurned = screenAngle !== (this.steady?.screenAngle ?? screenAngle);
    const roll = tilt
      ? rollByGravity(tilt, grip)
      : this.seats.rollOf(reads, hasPageTurned ? 0 : this.roll);
    if (roll === undefined) {
      this.steady = { roll: this.roll, screenAngle, since: time };
      return 'flat';
    }

    this.steady ??= { roll, screenAngle, since: -Infinity };
    if (hasPageTurned || isTurned(this.steady.roll, roll)) {
      this.steady = { roll, screenAngle, since: time };
    }
    this.roll = roll;
    return time - this.steady.since < SETTLE_MS ? 'turning' : 'steady';
  }
}
