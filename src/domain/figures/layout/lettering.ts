import { toSegments } from '@/domain/math';
import { lettersIn } from '@/domain/math/notation/tree';

/** The size of a label's type. Every other length in a drawing is in the same unit. */
export const TYPE_SIZE = 16;

export interface Lettering {
  text: string;
  size: number;
  width: number;
  height: number;
}

/** In em, a little over those of Atkinson Hyperlegible. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [/[ .,:()il]/, 0.3],
  [/[1°²³/Ifrt]/, 0.43],
  [/[a-hj-ln-vx-z?]/, 0.57],
  [/[\d+−=]/, 0.65],
  [/[A-LN-VX-Z√₱w]/, 0.73],
];

export function lettering(text: string, size = TYPE_SIZE): Lettering {
  const widths = [...text].map((it) => WIDTHS.find(([pattern]) => pattern.test(it))?.[1] ?? 1);
  const width = size * widths.reduce((sum, each) => sum + each, 0);
  const hasTails = /[(,/√gjpqy]/.test(text);
  return { text, size, width, height: size * (hasTails ? 1.1 : 0.8) };
}

/** A label cut where its variables begin and end, which are found as in a card's text. */
export function runsOf(label: string): { text: string; isVariable: boolean }[] {
  // In "? m", the mark stands for a number.
  const variables = toSegments(label.replaceAll('?', '1')).flatMap((segment) =>
    segment.kind === 'math' ? lettersIn(segment.row ?? []) : [],
  );
  return label
    .split(/([a-z]+)/)
    .filter(Boolean)
    .map((text) => ({
      text,
      isVariable: /^[a-z]+$/.test(text) && [...text].every((it) => variables.includes(it)),
    }));
}
