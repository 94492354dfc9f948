import { askWorker } from '@/common/askWorker';
import { saveFile } from '@/common/sharing/download';
import { toCsv, type CsvRow } from '@/domain/csv';
import { t } from './locales';
import type { Report, Table } from './report';
import type { Sheet } from './workbook.worker';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

function sheetOf({ title, columns, rows }: Table): Sheet {
  const hasNotes = rows.some(({ note }) => note);
  const withNote = (cells: CsvRow, note?: string): CsvRow =>
    hasNotes ? [...cells, note || undefined] : cells;
  const labels = columns.map(({ label }) => label);
  const body = rows.map(({ cells, note }) => {
    const values = columns.map((_, at) => cells[at]?.value);
    return withNote(values, note);
  });
  return { name: title, rows: [withNote(labels, t('columns.note')), ...body] };
}

/** The table for the class record comes first, with its headings in the first row. */
export function sheetsOf({ title, facts, figures, notes, tables }: Report): Sheet[] {
  const hints = tables.flatMap(({ hint }) => hint ?? []);
  const summary: CsvRow[] = [
    ...[title, ...facts].map((text) => [text]),
    ...figures.map(({ label, cell, note }) => [label, cell.value, note]),
    ...[...notes, ...hints].map((text) => [text]),
  ];
  return [...tables.map(sheetOf), { name: t('summary'), rows: summary }];
}

/** One table under another, with an empty line between them. */
export function saveCsv(report: Report): void {
  const rows = sheetsOf(report).flatMap((sheet, index) =>
    index ? [[], ...sheet.rows] : sheet.rows,
  );
  saveFile(`${report.fileName}.csv`, toCsv(rows), 'text/csv;charset=utf-8');
}

export async function saveWorkbook(report: Report, signal: AbortSignal): Promise<void> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' });
  const bytes = await askWorker<Uint8Array>(worker, sheetsOf(report), signal);
  saveFile(`${report.fileName}.xlsx`, bytes, XLSX);
}
