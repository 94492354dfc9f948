import { odsSheets } from '@/domain/importing/archive/ods';
import { XLSX_WORKBOOK, xlsxSheets } from '@/domain/importing/archive/xlsx';
import { isZip, openAnyZip } from '@/domain/importing/archive/zip';
import { Refusal } from '@/domain/importing/limits';
import { decodeText } from '@/domain/text/decodeText';
import { detectEncoding } from '@/domain/text/detectEncoding';
import { MOST_PUPILS } from '../section';
import { readList, type ClassList } from './readList';
import { MOST_ROWS, splitList, type Row } from './splitList';

export const MOST_LIST_MEGABYTES = 10;

export type ListFault = 'tooLarge' | 'oldOffice' | 'foreign' | 'damaged' | 'noNames';
export type Sheet = ClassList & { name: string };
/** The sheets that have names, in the order of their tabs, and the likeliest. */
type Opened = { sheets: Sheet[]; chosen: Sheet } | { fault: ListFault };

/** A PDF, RTF, a web page or JSON, or the control characters of a picture. */
const NOT_A_LIST = /^\s*(?:%PDF-|\{[\\"\s]|<[?!a-z])|[^\P{Cc}\s].*[^\P{Cc}\s].*[^\P{Cc}\s]/isu;

async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[] | ListFault> {
  if (isZip(bytes)) {
    const zip = await openAnyZip(bytes);
    if (zip.has(XLSX_WORKBOOK)) return xlsxSheets(zip);
    const isOds = decodeText(zip.get('mimetype')?.() ?? new Uint8Array()).includes('spreadsheet');
    return isOds ? odsSheets(zip.get('content.xml')?.()) : 'foreign';
  }
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) return 'oldOffice';
  const text = decodeText(bytes, await detectEncoding(bytes));
  return NOT_A_LIST.test(text.slice(0, 1000)) ? 'foreign' : [{ name: '', rows: splitList(text) }];
}

/** A class record's first sheet may be its instructions. */
function likenessOf({ pupils }: Sheet): number {
  const isClass = pupils.length <= MOST_PUPILS;
  return Number(isClass) * pupils.filter(({ name, group }) => group || name.includes(',')).length;
}

/** Reads an XLSX, ODS, CSV or text file. Its content decides which. */
export async function openList(file: Blob): Promise<Opened> {
  if (file.size > MOST_LIST_MEGABYTES * 2 ** 20) return { fault: 'tooLarge' };
  try {
    const found = await sheetsOf(new Uint8Array(await file.arrayBuffer()));
    if (typeof found === 'string') return { fault: found };

    const short = found.filter(({ rows }) => rows.length <= MOST_ROWS);
    const sheets = short
      .map(({ name, rows }) => ({ name, ...readList(rows) }))
      .filter(({ pupils }) => pupils.length > 0);
    const best = Math.max(...sheets.map(likenessOf));
    const chosen = sheets.find((sheet) => likenessOf(sheet) >= best / 2);
    if (chosen) return { sheets, chosen };
    return { fault: short.length < found.length ? 'tooLarge' : 'noNames' };
  } catch (error) {
    const isLarge = error instanceof Refusal && error.fault.code.startsWith('too');
    return { fault: isLarge ? 'tooLarge' : 'damaged' };
  }
}
