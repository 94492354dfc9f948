/** A value for a spreadsheet, with how it reads on screen and on paper. */
export interface Cell {
  value?: string | number;
  text?: string;
  /** It is deck text, which may hold math. */
  isMath?: boolean;
  look?: 'right' | 'wrong';
}

export interface Column {
  label: string;
  /** Stands for the label where there is little room. A file has the label. */
  short?: string;
  /** The least that it needs, in rem. */
  width: number;
  isText?: boolean;
}

export interface Row {
  /** The first names the row. */
  cells: Cell[];
  /** Small print under the name, and the last column of a file. */
  note?: string;
  /** What the row is of, where its name opens that. */
  id?: string;
  /** It heads the rows below it, as MALE does. */
  isHeading?: boolean;
}

export interface Table {
  title: string;
  hint?: string;
  columns: Column[];
  rows: Row[];
}

export interface Figure {
  label: string;
  cell: Cell;
  note?: string;
}

/** What a report says. The screen, the paper and both kinds of file are made from it. */
export interface Report {
  title: string;
  facts: string[];
  fileName: string;
  figures: Figure[];
  notes: string[];
  /** The first is the one to paste into the class record. */
  tables: Table[];
}

export const textOf = ({ text, value }: Cell = {}): string => text ?? String(value ?? '');

/** Some of a table's columns, by position. Each block starts with the names. */
export type Block = { at: number; width: number }[];

/** Cuts a table that is too wide into as few blocks as fit, so that nothing is clipped. */
export function blocksOf({ columns }: Table, room: number): Block[] {
  const [first, ...others] = columns.map(({ width }, at) => ({ at, width }));
  // The names get what they ask for, within a quarter and a half of the room.
  const names = { at: 0, width: Math.min(Math.max(first?.width ?? 0, room / 4), room / 2) };
  const blocks: Block[] = [];
  for (const column of others) {
    const last = blocks.at(-1);
    if (last && widthOf(last) + column.width <= room) last.push(column);
    else blocks.push([names, column]);
  }
  return blocks;
}

export const widthOf = (block: Block): number => block.reduce((sum, { width }) => sum + width, 0);
