import { snippetOf } from '../collectCards';
import type { Document, Line, Table } from '../documents/document';
import { findHeader } from '../sheets/findHeader';
import { readSheet } from '../sheets/readSheet';
import { UNREAD, type Finding, type Reading } from '../types';
import { isKeyed, type Item } from './items';
import { share } from './share';

/** A document's longest table, read as a sheet is, if that makes more of it than `found` does. */
export function readTableOfQuestions({ blocks }: Document, found: Item[]): Reading | undefined {
  const tables = blocks.filter((block): block is Table => 'rows' in block);
  const [table] = tables.sort((a, b) => b.rows.length - a.rows.length);
  if (!table || table.rows.length < 2) return undefined;

  const rows = table.rows.map((cells, at) => ({ number: at + 1, cells: cells.map(textIn) }));
  const roles = findHeader(rows)?.roles ?? [];
  // Under names that we do not know, so many columns can only be choices.
  const isWide =
    roles.length === 0 && share(rows, ({ cells }) => cells.filter(Boolean).length > 4) > 0.8;
  const hasChoiceColumns = isWide || roles.includes('choice') || roles.includes('wrongChoice');
  const isUnderstood =
    share(found, (item) => isKeyed(item) || (roles.length === 0 && !!item.number)) >= 0.5;
  if (
    share(found, ({ choices }) => choices.length > 0) >= 0.5 ||
    (isUnderstood && !hasChoiceColumns)
  )
    return undefined;

  const { entries, findings } = readSheet(rows, {});
  const marked = entries.map((entry) =>
    'draft' in entry && entry.source.includes(UNREAD)
      ? {
          ...entry,
          warnings: [...(entry.warnings ?? []), { code: 'unread', kind: 'drawing' } as const],
        }
      : entry,
  );
  const others = blocks
    .filter((block) => block !== table)
    .flatMap((block) => ('rows' in block ? block.rows.flat(2) : block));
  const unused = others.filter((line) => textIn([line]).trim());
  const [first] = unused;
  const notes: Finding[] = first
    ? [
        {
          kind: 'warning',
          place: first.place,
          snippet: snippetOf(textIn([first])),
          reason: { code: 'notUsed', lines: unused.length },
        },
      ]
    : [];
  return { format: 'test', entries: marked, findings: [...(findings ?? []), ...notes] };
}

function textIn(lines: Line[]): string {
  return lines
    .map(({ spans }) => spans.map((span) => ('text' in span ? span.text : UNREAD)).join(''))
    .join('\n');
}
