import { isOldFont, LOST } from '../../equations/symbolFonts';
import { styleOf, withCharacters, type Drawn, type Font, type FontGlyph } from './characters';
import { boxIn, IDENTITY, overlapOf, pointIn, shapesOf, times, type Matrix } from './geometry';
import { distance, type Box, type Glyph, type Shape } from './ink';

// pdf.js's own text has no colours, rules or pictures, and guesses at spaces. So we follow the
// page's drawing commands, as in sections 8 and 9 of ISO 32000.

export interface Placement {
  matrix: Matrix;
  clip: Box;
}

interface State extends Placement {
  fill: string;
  stroke: string;
  font: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  mode: number;
}

const [FILL_AND_STROKE, INVISIBLE] = [2, 3];
const UNKNOWN_GLYPH: FontGlyph = {
  unicode: LOST,
  originalCharCode: 0,
  width: 1000,
  isSpace: false,
};

/** Its methods are named as pdf.js's commands are. */
export class Painter {
  readonly shapes: Shape[] = [];
  readonly images: Placement[] = [];
  /** Watermarks, and text that runs up a margin. */
  turnedText = '';
  /** As a scanner lays over its picture. */
  readonly invisible = new Set<Glyph>();
  readonly oldFonts = new Set<string>();
  private readonly drawn: Drawn[] = [];
  private readonly saved: State[] = [];
  private state: State;
  private line = IDENTITY;
  private advance = 0;
  private spaces = 0;
  private isClipping = false;

  constructor(
    private readonly page: Placement,
    private readonly fontNamed: (id: string) => Font,
    private readonly commandNames: Map<number, string>,
  ) {
    const text = { charSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0, mode: 0 };
    this.state = { ...page, ...text, fill: '#000000', stroke: '#000000', font: {}, fontSize: 0 };
  }

  get glyphs(): Glyph[] {
    return withCharacters(this.drawn);
  }

  run(command: number, values: unknown[] | null): void {
    const follow = this.commands[this.commandNames.get(command) ?? ''];
    follow?.(...((values ?? []) as never[]));
  }

  private readonly commands: Record<string, ((...values: never[]) => unknown) | undefined> = {
    save: () => this.save(),
    restore: () => this.restore(),
    transform: (...matrix: Matrix) => this.transform(matrix),
    paintFormXObjectBegin: (matrix: Matrix | null) => this.save(matrix ?? IDENTITY),
    paintFormXObjectEnd: () => this.restore(),
    beginAnnotation: (_id: string, _box: unknown, placed: Matrix, own: Matrix) => {
      this.state = { ...this.state, ...this.page, mode: 0 };
      this.save(times(placed, own));
    },
    endAnnotation: () => this.restore(),
    clip: () => (this.isClipping = true),
    eoClip: () => (this.isClipping = true),
    constructPath: (how: number, [path]: [Float32Array | null], bounds: Float32Array | null) =>
      this.drawPath(this.commandNames.get(how) ?? '', path ?? [], bounds),
    setFillRGBColor: (colour: string) => (this.state.fill = colour),
    setFillColorN: () => (this.state.fill = '#808080'),
    setStrokeRGBColor: (colour: string) => (this.state.stroke = colour),
    paintImageXObject: () => this.images.push({ ...this.state }),
    paintInlineImageXObject: () => this.images.push({ ...this.state }),
    paintImageMaskXObject: () => this.images.push({ ...this.state }),
    // TeX draws a rule as a picture of one pixel.
    paintSolidColorImageMask: () =>
      this.drawPath('fill', [0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 4], null),

    beginText: () => this.startLine(IDENTITY),
    setTextMatrix: (matrix: Matrix) => this.startLine(matrix),
    moveText: (x: number, y: number) => this.moveText(x, y),
    setLeadingMoveText: (x: number, y: number) => {
      this.state.leading = -y;
      this.moveText(x, y);
    },
    nextLine: () => this.moveText(0, -this.state.leading),
    setLeading: (leading: number) => (this.state.leading = leading),
    setCharSpacing: (spacing: number) => (this.state.charSpacing = spacing),
    setWordSpacing: (spacing: number) => (this.state.wordSpacing = spacing),
    setHScale: (percent: number) => (this.state.stretch = percent / 100),
    setTextRise: (rise: number) => (this.state.rise = rise),
    setTextRenderingMode: (mode: number) => (this.state.mode = mode % 4),
    setFont: (id: string, fontSize: number) =>
      Object.assign(this.state, { font: this.fontNamed(id), fontSize }),
    showText: (items: (FontGlyph | number)[]) => this.showText(items),
  };

  private save(matrix = IDENTITY): void {
    this.saved.push({ ...this.state });
    this.transform(matrix);
  }

  private restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  private transform(matrix: Matrix): void {
    this.state.matrix = times(this.state.matrix, matrix);
  }

  private drawPath(how: string, path: ArrayLike<number>, bounds: Float32Array | null): void {
    const { matrix, clip, fill, stroke } = this.state;
    const paints = [
      ...(/fill/i.test(how) ? [{ colour: fill, isFilled: true }] : []),
      ...(/stroke/i.test(how) ? [{ colour: stroke, isFilled: false }] : []),
    ];
    for (const shape of paints.flatMap((paint) => shapesOf(path, matrix, paint)))
      if (distance(shape, clip) <= 0) this.shapes.push({ ...shape, ...overlapOf(shape, clip) });
    if (this.isClipping && bounds) this.state.clip = overlapOf(clip, boxIn(matrix, bounds));
    this.isClipping = false;
  }

  private startLine(matrix: Matrix): void {
    [this.line, this.advance] = [matrix, 0];
  }

  private moveText(x: number, y: number): void {
    this.startLine(times(this.line, [1, 0, 0, 1, x, y]));
  }

  private showText(items: (FontGlyph | number)[]): void {
    const { font, fontSize, charSpacing, wordSpacing, stretch } = this.state;
    // A font that could not be loaded gives no glyphs.
    const isLost = !font.fontMatrix && items.every((item) => typeof item === 'number');
    for (const item of isLost ? [UNKNOWN_GLYPH] : items) {
      if (typeof item === 'number') {
        this.advance -= (item / 1000) * fontSize * stretch;
        continue;
      }
      const width = item.width * (font.fontMatrix?.[0] ?? 0.001) * fontSize;
      // Spaced-out letters are still one word.
      this.drawGlyph(item, (width + (charSpacing < 0.2 * fontSize ? charSpacing : 0)) * stretch);
      this.advance += (width + charSpacing + (item.isSpace ? wordSpacing : 0)) * stretch;
    }
  }

  private drawGlyph({ unicode: text, originalCharCode: code }: FontGlyph, width: number): void {
    const { font, fontSize, rise, mode, fill, clip } = this.state;
    const matrix = times(this.state.matrix, this.line);
    const [across, slope, slant, down] = matrix;
    if (Math.abs(slope) > 0.1 * across * Math.sign(fontSize)) {
      this.turnedText += text;
      return;
    }
    if (/^[\p{Zs}\t]+$/u.test(text)) this.spaces++;
    if (/^[\p{Zs}\t\u200b-\u200f\u2061-\u2064\ufeff]*$/u.test(text)) return;

    const [left, baseline] = pointIn(matrix, this.advance, rise);
    const size = Math.abs(down * fontSize);
    const box = {
      left,
      right: left + width * across,
      top: baseline - 0.75 * size,
      bottom: baseline + 0.15 * size,
    };
    if (!(size > 1 && distance(box, clip) < 0)) return;

    if (font.name && isOldFont(font.name, text)) this.oldFonts.add(font.name);
    const { marks, isMonospace } = styleOf(font);
    if (mode === FILL_AND_STROKE && !marks.includes('bold')) marks.push('bold');
    if (Math.abs(slant) > 0.1 * Math.abs(down) && !marks.includes('italic')) marks.push('italic');
    const { spaces, drawn } = this;
    const glyph = {
      ...box,
      text,
      baseline,
      size,
      spaces,
      marks,
      isMonospace,
      colour: fill,
      order: drawn.length,
    };
    drawn.push({ glyph, font, code });
    if (mode === INVISIBLE) this.invisible.add(glyph);
    this.spaces = 0;
  }
}
