import type { Figure } from '@/domain/figures/figure';

// A side such as x + 7 has no one length, so these shapes are never to scale.

export function square(labels: { side?: string; area: string }): Figure {
  return {
    points: { a: [0, 0], b: [1, 0], c: [1, 1], d: [0, 1] },
    shapes: ['abcd'],
    sides: labels.side ? { ab: labels.side } : {},
    equalSides: [['ab', 'bc', 'cd', 'da']],
    areas: { abcd: labels.area },
    isSketch: true,
  };
}

export function rectangle(length: string, width: string, area: string): Figure {
  return {
    points: { a: [0, 0], b: [7, 0], c: [7, 4], d: [0, 4] },
    shapes: ['abcd'],
    sides: { ab: length, bc: width },
    areas: { abcd: area },
    isSketch: true,
  };
}

/** Its front is `abcd`, its right side `bfgc` and its top `dcgh`. */
export function box(width: number, height: number): Figure {
  return {
    points: {
      a: [0, 0],
      b: [width, 0],
      c: [width, height],
      d: [0, height],
      f: [width + 2, 1.5],
      g: [width + 2, height + 1.5],
      h: [2, height + 1.5],
    },
    shapes: ['abcd', 'bfgc', 'dcgh'],
    isSketch: true,
  };
}
