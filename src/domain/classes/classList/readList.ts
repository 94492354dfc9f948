// Reads a class list as schools keep it. Whatever has words and is not taken is told to the teacher.
import { tidyName } from '@/domain/names';
import { isInGroups, type Listed } from '../roll';
import { findBlocks, type Block } from './findBlocks';
import { readBlock } from './readBlock';
import type { Row } from './splitList';
import { isWordy } from './words';

export interface ClassList {
  pupils: Listed[];
  /** The rows with words that gave no pupil and no group. */
  leftOut: string[];
  /** The header, or else the first value, of each column with words that was not read. */
  otherColumns: string[];
}

type ReadBlock = Block & { taken: ReturnType<typeof readBlock> };

function leftOutOf(row: Row, blocks: ReadBlock[]): string[] {
  const cells = row.cells.filter(
    (cell, at) =>
      cell && !blocks.some(({ taken, from, to }) => taken.has(row) && at >= from && at < to),
  );
  return cells.some(isWordy) ? [cells.join(' · ')] : [];
}

function otherColumnsOf({ taken, from, to, names, sex }: ReadBlock, header?: Row): string[] {
  const others = new Map<number, string>();
  for (const [{ cells }, pupil] of taken) {
    if (typeof pupil === 'string') continue;
    for (const [at, cell] of cells.entries()) {
      const isOther = at >= from && at < to && at !== sex && !names.includes(at);
      if (isOther && isWordy(cell) && cell !== pupil.name && !others.has(at))
        others.set(at, header?.cells[at] || cell);
    }
  }
  return [...others.values()];
}

export function readList(source: readonly Row[]): ClassList {
  const rows = source.map(({ number, cells }) => ({ number, cells: cells.map(tidyName) }));
  const layout = findBlocks(rows);
  const blocks = layout.blocks.map((block) => ({
    ...block,
    taken: readBlock(rows, block, layout),
  }));
  return {
    pupils: blocks.flatMap(({ taken }) =>
      [...taken.values()].filter((it) => typeof it !== 'string'),
    ),
    leftOut: rows.flatMap((row) => leftOutOf(row, blocks)),
    otherColumns: blocks.flatMap((block) => otherColumnsOf(block, layout.header[0])),
  };
}

/** Text that reads back as these pupils. A numbered line is a pupil whatever it says. */
export function writeList(pupils: readonly Listed[]): string {
  const isNewGroup = ({ group }: Listed, at: number): boolean => group !== pupils[at - 1]?.group;
  const hasHeadings = pupils.every(({ group }) => group) && isInGroups(pupils);
  const lines = pupils.map((pupil, at) => {
    const [line, group = ''] = [`${at + 1}. ${pupil.name}`, pupil.group?.toUpperCase()];
    if (!hasHeadings) return `${line}\t${group}`.trim();
    return isNewGroup(pupil, at) ? `${group}\n${line}` : line;
  });
  return lines.join('\n');
}
