import { readOmml } from '../../equations/omml';
import { inSymbolFont, isOldFont, LOST, symbolText } from '../../equations/symbolFonts';
import { BLANK } from '../../types';
import { readDrawing } from './drawings';
import { child, childrenNamed, descendants, isOn, type Element } from './element';
import type { Fields } from './fields';
import type { Media } from './media';
import type { Piece } from './spans';
import type { Layers, Look } from './styles';

type Aside = 'hiddenText' | 'struckText' | 'footnote' | 'comment';

/** What a paragraph needs from the document around it. */
export interface Surroundings {
  media: Media;
  fields: Fields;
  /** The text of a footnote, an endnote or a comment. */
  noteText: (reference: Element) => string;
  lookOf: (direct: Layers) => Look;
  oldFonts: Set<string>;
}

/** Written for the layout's sake: soft hyphens, marks of direction, and spaces of no width. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

const EQUATION_EDITORS = /^(?:Equation|MathType|DSEquation)/i;

/** Gathers what one paragraph shows, with tracked changes accepted. */
export class Paragraph {
  /** A line break starts another. */
  readonly lines: Piece[][] = [[]];
  readonly floating: Piece[] = [];
  readonly textBoxes: Element[] = [];
  /** Text that is in the file but not in the lines. */
  readonly asides = new Map<Aside, string>();

  constructor(private readonly around: Surroundings) {}

  read(parent: Element): void {
    for (const element of parent.children) this.readInline(element);
  }

  private readInline(element: Element): void {
    switch (element.name) {
      case 'pPr':
      case 'sdtPr':
      case 'del':
      case 'moveFrom':
        return;
      case 'r': {
        const look = this.around.lookOf([child(element, 'rPr')]);
        for (const content of element.children) this.readRunContent(content, look);
        return;
      }
      case 'oMathPara':
        return childrenNamed(element, 'oMath').forEach((equation, index) => {
          if (index > 0) this.lines.push([]);
          this.readInline(equation);
        });
      case 'oMath':
        return this.addText(
          this.around.media.equation(() => readOmml(element)),
          this.lookOfEquation(element),
        );
      case 'fldSimple':
        if (element.children.length > 0) return this.read(element);
        return this.addText(
          this.around.fields.textOf(element.attributes.instr ?? ''),
          this.around.lookOf([]),
        );
      case 'sdt':
        // "Click here to enter text" is a place to write in.
        if (!isOn(child(element, 'sdtPr', 'showingPlcHdr'))) return this.read(element);
        return this.addText(BLANK, this.around.lookOf([]));
      default:
        return this.read(element);
    }
  }

  private readRunContent(element: Element, look: Look): void {
    const { attributes } = element;
    switch (element.name) {
      case 't':
        if (look.font && isOldFont(look.font, element.text)) this.around.oldFonts.add(look.font);
        return this.addText(inSymbolFont(typedText(element), look.font), look);
      case 'sym':
        return this.addText(symbolText(attributes.char, attributes.font), look);
      case 'tab':
      case 'ptab':
        return this.addText('\t', look);
      case 'noBreakHyphen':
        return this.addText('-', look);
      case 'br':
      case 'cr':
        if (look.withheld !== 'hiddenText') this.lines.push([]);
        return;
      case 'instrText':
        return this.around.fields.addInstruction(
          inSymbolFont(element.text, look.font),
          look.script,
        );
      case 'fldChar':
        return this.addText(this.around.fields.mark(element), look);
      case 'ruby':
        return this.read(child(element, 'rubyBase') ?? element);
      case 'footnoteReference':
      case 'endnoteReference':
        return this.setAside('footnote', this.around.noteText(element));
      case 'commentReference':
        return this.setAside('comment', this.around.noteText(element));
      case 'object':
      case 'pict':
      case 'drawing':
        return this.readObject(element, look);
      case 'contentPart':
        return this.add({ unread: 'drawing' }, look);
    }
  }

  private readObject(element: Element, look: Look): void {
    if (look.withheld === 'hiddenText') return this.setAside('hiddenText', '');
    const { media } = this.around;
    const object = (child(element, 'OLEObject') ?? child(element, 'objectEmbed'))?.attributes;
    const isEquation = EQUATION_EDITORS.test(object?.ProgID ?? object?.progId ?? '');
    const [image, ...others] = descendants(element, 'blip', 'imagedata', 'txbxContent');
    const imageId =
      others.length === 0 ? (image?.attributes.embed ?? image?.attributes.id) : undefined;
    const equation =
      (isEquation ? media.equationObject(object?.id) : undefined) ?? media.equationPicture(imageId);
    if (isEquation || equation !== undefined) {
      // Word moves an equation down to line it up, which makes it no subscript.
      return this.addText(equation, { ...look, script: undefined, size: undefined });
    }

    const { figures, boxes, floats } = readDrawing(element, media);
    for (const box of boxes) this.textBoxes.push(box);
    for (const figure of figures) {
      if (floats) this.floating.push(figure);
      else this.add(figure, look);
    }
  }

  /** It has the marks that all of its runs have. Italics there only say what is a variable. */
  private lookOfEquation(equation: Element): Look {
    const looks = descendants(equation, 'r').map((run) =>
      this.around.lookOf(childrenNamed(run, 'rPr')),
    );
    const [first = this.around.lookOf([])] = looks;
    const marks = first.marks.filter(
      (mark) => mark !== 'italic' && looks.every((it) => it.marks.includes(mark)),
    );
    return { marks, colour: marks.includes('colour') ? first.colour : undefined, raisedBy: 0 };
  }

  /** No text means an equation that could not be read. */
  private addText(text: string | undefined, look: Look): void {
    if (text !== '') this.add(text === undefined ? { unread: 'equation' } : { text, look }, look);
  }

  private add(piece: Piece, { withheld, script }: Look): void {
    const { fields } = this.around;
    const text = 'text' in piece ? piece.text : undefined;
    if (fields.isInInstruction) return fields.addInstruction(text ?? LOST, script);
    const isGap = text?.trim() === '';
    if (!withheld || (isGap && withheld === 'struckText')) this.lines.at(-1)?.push(piece);
    else if (!isGap || this.asides.has(withheld)) this.setAside(withheld, text ?? '');
  }

  private setAside(part: Aside, text: string): void {
    this.asides.set(part, (this.asides.get(part) ?? '') + text);
  }
}

function typedText({ text }: Element): string {
  return text.replace(INVISIBLE, '').replace(/[\r\n\u00a0\u2028\u2029]/g, ' ');
}
