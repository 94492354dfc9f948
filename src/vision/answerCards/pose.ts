import { CARD_LETTERS, type CardLetter } from '@/domain/classes/lesson';
import type { Point, Quad } from '../qr/pixels/geometry';

/** A card this many degrees from upright, or more, is between two answers. */
const MOST_TILT = 37;
/** A card whose height looks less than this share of its side is lying down. */
const LEAST_HEIGHT = 0.7;
/** Clearly less, so that a card which wavers about that limit is not taken to have been laid down. */
const LAID_DOWN = 0.6;

function axesOf([a, b, c, d]: Quad): { across: Point; down: Point } {
  return {
    across: { x: b.x - a.x + c.x - d.x, y: b.y - a.y + c.y - d.y },
    down: { x: d.x - a.x + c.x - b.x, y: d.y - a.y + c.y - b.y },
  };
}

/** How far a card is turned clockwise, from -180 to 180 degrees. */
export function angleOf(corners: Quad): number {
  const { across, down } = axesOf(corners);
  return (Math.atan2(across.y - down.x, across.x + down.y) * 180) / Math.PI;
}

/** 1 for a card that stands up, however it is turned aside, and less as it lies back. */
function heightOf(corners: Quad): number {
  const { across, down } = axesOf(corners);
  // A circle on the card looks like an ellipse, whose long axis is not foreshortened.
  const even = Math.hypot(across.x + down.y, across.y - down.x);
  const uneven = Math.hypot(across.x - down.y, across.y + down.x);
  return Math.hypot(across.y, down.y) / ((even + uneven) / 2);
}

export function isLaidDown(corners: Quad): boolean {
  return heightOf(corners) < LAID_DOWN;
}

/**
 * The answer that a card gives, from its corners in an upright picture. It gives none between two
 * turns, or lying on a desk.
 */
export function letterOf(corners: Quad): CardLetter | undefined {
  const angle = angleOf(corners);
  const turns = Math.round(angle / 90);
  const isClear = Math.abs(angle - 90 * turns) < MOST_TILT && heightOf(corners) >= LEAST_HEIGHT;
  return isClear ? CARD_LETTERS[(turns + 4) % 4] : undefined;
}
