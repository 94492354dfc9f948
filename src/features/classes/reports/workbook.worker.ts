import type { CsvRow } from '@/domain/csv';
import writeXlsxFile from 'write-excel-file/universal';

// The library zips a large sheet in a `blob:` worker, which the page's security policy would
// refuse. A worker of our own may start one.

export interface Sheet {
  name: string;
  rows: CsvRow[];
}

/** In characters. A heading may wrap, so it does not widen its column. */
const WIDTH = { least: 15, most: 50 };

function widthsOf([headings = [], ...body]: CsvRow[]): { width: number }[] {
  return headings.map((_, at) => {
    const lengths = body.map((row) => String(row[at] ?? '').length + 2);
    return { width: Math.min(WIDTH.most, Math.max(WIDTH.least, ...lengths)) };
  });
}

async function write(sheets: Sheet[]): Promise<void> {
  const workbook = sheets.map(({ name, rows }) => {
    const [headings = [], ...body] = rows;
    const head = headings.map((value) => ({ value, fontWeight: 'bold' as const, wrap: true }));
    const frozen = { stickyRowsCount: 1, stickyColumnsCount: 1 };
    return { sheet: name, data: [head, ...body], columns: widthsOf(rows), ...frozen };
  });
  const blob = await writeXlsxFile(workbook).toBlob();
  self.postMessage(new Uint8Array(await blob.arrayBuffer()));
}

self.onmessage = ({ data }: MessageEvent<Sheet[]>) => write(data).catch(reportError);
