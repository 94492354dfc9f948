import type { Point } from '@/vision/qr/pixels/geometry';
import { clamp } from '@/vision/qr/pixels/grey';

/** A name to show at a place in the preview, in pixels. */
interface Tag extends Point {
  text: string;
}

// As `CardTags.vue` draws them.
const HEIGHT = 20;
const LETTER_WIDTH = 7.5;
const MARK_WIDTH = 24;
const LONGEST = 14;

const widthOf = ({ text }: Tag): number =>
  MARK_WIDTH + LETTER_WIDTH * Math.min(text.length, LONGEST);

/**
 * Moves each tag up or down until it covers no earlier one. One that finds no room loses its text,
 * and shows only its mark. `isSideways` is for tags that are turned a quarter, and `length` is the
 * preview's along them.
 */
export function spreadOut<Each extends Tag>(
  tags: readonly Each[],
  isSideways: boolean,
  length: number,
): Each[] {
  const [along, across] = isSideways ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const covers = (a: Tag, b: Tag): boolean =>
    Math.abs(a[across] - b[across]) < HEIGHT &&
    Math.abs(a[along] - b[along]) < (widthOf(a) + widthOf(b)) / 2;

  const placed: Each[] = [];
  for (const tag of tags) {
    const half = widthOf(tag) / 2;
    const places = [0, -0.5, 0.5, -1, 1, -1.5, 1.5].map((lines) => ({
      ...tag,
      [along]: clamp(tag[along], half, length - half),
      [across]: tag[across] + lines * HEIGHT,
    }));
    const free = places.find((place) => !placed.some((other) => covers(place, other)));
    placed.push(free ?? { ...tag, text: '' });
  }
  return placed;
}
