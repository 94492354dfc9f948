import type { Zip } from '../../archive/zip';
import { MOST_LINES, Refusal } from '../../limits';
import { fileWarning, type Finding, type Place } from '../../types';
import type { Document, Line, Table } from '../document';
import { child, childrenNamed, descendants, isOn, numberOf, type Element } from './element';
import { Fields } from './fields';
import { Media } from './media';
import { Numbering } from './numbering';
import { Paragraph } from './paragraph';
import { openParts, type Parts } from './parts';
import { toSpans, type Piece } from './spans';
import {
  headingLevel,
  layersOf,
  setting,
  shortened,
  Styles,
  type Layers,
  type Look,
} from './styles';

type Block = Line | Table;

/** A Word file as it would be printed, and a finding for each text that is in it but not there. */
export function readDocx(zip: Zip): Document & { findings: Finding[] } {
  const parts = openParts(zip);
  const reader = new BodyReader(parts);
  const blocks = reader.blocksOf(parts.body);
  const garbled = [...reader.oldFonts].map((name) => fileWarning({ code: 'oldFont', name }));
  return { blocks, pictures: reader.media.pictures, findings: [...garbled, ...reader.findings] };
}

/** The empty cells that stand for merged ones. */
const MOST_COVERED_CELLS = 200_000;
const SNIPPET_LENGTH = 60;

class BodyReader {
  readonly media: Media;
  readonly findings: Finding[] = [];
  readonly oldFonts = new Set<string>();
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly fields: Fields;
  private readonly notes = new Map<string, string>();
  private paragraphs = 0;
  private lines = 0;
  private coveredCells = 0;

  constructor(private readonly parts: Parts) {
    this.media = new Media(parts);
    this.fields = new Fields(this.media);
    this.styles = new Styles(parts.styles);
    this.numbering = new Numbering(parts.numbering, this.styles);
    for (const part of [parts.footnotes, parts.endnotes, parts.comments]) {
      for (const note of part?.children ?? []) {
        const text = descendants(note, 't')
          .map((it) => it.text)
          .join('');
        this.notes.set(
          `${note.name}Reference ${note.attributes.id}`,
          text.slice(0, SNIPPET_LENGTH),
        );
      }
    }
  }

  /** `shading` is the cell's. */
  blocksOf(parent: Element, shading?: Element): Block[] {
    const elements = descendants(
      parent,
      'p',
      'tbl',
      'oMathPara',
      'oMath',
      'altChunk',
      'del',
      'moveFrom',
    );
    let joined: Element[] = [];
    return elements.flatMap((element, index): Block[] => {
      if (element.name === 'tbl') return [this.readTable(element)];
      if (element.name.startsWith('oMath'))
        return this.readParagraph([{ ...parent, children: [element] }], shading);
      if (element.name === 'altChunk') {
        const name = this.parts.file(element.attributes.id)?.path ?? '';
        this.findings.push(fileWarning({ code: 'notRead', name }));
      }
      if (element.name !== 'p') return [];

      joined.push(element);
      // A paragraph whose mark is deleted runs on into the next.
      if (isDeleted(child(element, 'pPr', 'rPr')) && elements[index + 1]?.name === 'p') return [];
      const whole = joined;
      joined = [];
      return this.readParagraph(whole, shading);
    });
  }

  private readParagraph(elements: Element[], cellShading: Element | undefined): Block[] {
    const place: Place = { unit: 'paragraph', number: ++this.paragraphs };
    const own = child(elements.at(-1), 'pPr');
    const properties = own && shortened(own);
    const styles = this.styles.ofParagraph(properties);
    const shading = setting([properties, ...layersOf(styles, 'pPr')], 'shd');
    const lookOf = (direct: Layers): Look =>
      this.styles.look(direct, styles, [shading, cellShading]);

    const paragraph = new Paragraph({
      media: this.media,
      fields: this.fields,
      noteText: ({ name, attributes }) => this.notes.get(`${name} ${attributes.id}`) ?? '',
      lookOf,
      oldFonts: this.oldFonts,
    });
    for (const element of elements) paragraph.read(element);
    this.fields.endParagraph();
    this.lines += paragraph.lines.length;
    if (this.lines > MOST_LINES) throw new Refusal({ code: 'tooIntricate' });
    for (const [code, text] of paragraph.asides) {
      const snippet = text.trim().slice(0, SNIPPET_LENGTH);
      this.findings.push({ kind: 'warning', place, snippet, reason: { code } });
    }

    const mark = child(properties, 'rPr');
    const isEmpty = paragraph.lines.every((line) => line.length === 0);
    const isGone = isEmpty && (isDeleted(mark) || lookOf([mark]).withheld === 'hiddenText');
    if (isGone) return [];

    const label = this.numbering.next(properties, styles);
    const lines = paragraph.lines;
    if (label?.text) {
      // The number looks like the paragraph's mark, but does not take its underline.
      const look = { ...lookOf([label.properties, mark]), script: undefined };
      if (!isOn(child(label.properties, 'u')))
        look.marks = look.marks.filter((it) => it !== 'underline');
      // A page break at the start of a paragraph would part the number from its words.
      if (lines.length > 1 && lines[0]?.length === 0) lines.shift();
      lines[0]?.unshift({ text: `${label.text}\t`, look });
    }
    // Where it is anchored in the paragraph says nothing, and at the start it would hide a number.
    const last: Piece[] = lines.at(-1) ?? [];
    for (const figure of paragraph.floating) last.push(figure);

    const heading = headingLevel(properties, styles);
    return [
      ...lines.map((pieces, index) => ({
        place,
        spans: toSpans(pieces),
        ...(heading && { heading }),
        ...(label?.text && index === 0 && { listLevel: label.level }),
      })),
      ...paragraph.textBoxes.flatMap((box) => this.blocksOf(box)),
    ];
  }

  private readTable(table: Element): Table {
    const rows = descendants(table, 'tr')
      .filter((row) => !isDeleted(child(row, 'trPr')))
      .map((row) => ({ row, cells: descendants(row, 'tc') }));
    // Rows whose borders do not line up also span columns of the grid, though nothing is merged.
    const columns = childrenNamed(child(table, 'tblGrid'), 'gridCol').length;
    const isRegular = rows.some(({ cells }) => cells.length >= columns);
    const gap = (count = 0): Line[][] => {
      const length = isRegular ? Math.max(0, Math.min(count, columns)) : 0;
      this.coveredCells += length;
      if (this.coveredCells > MOST_COVERED_CELLS) throw new Refusal({ code: 'tooIntricate' });
      return Array.from({ length }, () => []);
    };

    return {
      rows: rows.map(({ row, cells }) => [
        ...gap(numberOf(row, 'trPr', 'gridBefore')),
        ...cells.flatMap((cell) => [
          this.readCell(cell),
          ...gap((numberOf(cell, 'tcPr', 'gridSpan') ?? 1) - 1),
        ]),
      ]),
    };
  }

  private readCell(cell: Element): Line[] {
    const merge = child(cell, 'tcPr', 'vMerge');
    // The cell above covers this one. Its empty paragraph has no number.
    const isCovered =
      merge && merge.attributes.val !== 'restart' && descendants(cell, 'r').length === 0;
    if (isCovered) return [];
    return this.blocksOf(cell, child(cell, 'tcPr', 'shd')).flatMap((block) =>
      'rows' in block ? block.rows.flat(2) : block,
    );
  }
}

function isDeleted(properties: Element | undefined): boolean {
  return (child(properties, 'del') ?? child(properties, 'moveFrom')) !== undefined;
}
