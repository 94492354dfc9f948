import type { ImportOptions, Reading } from '../../types';
import { readDocument } from '../readDocument';
import { readPdf } from './readPdf';

export async function readPdfTest(
  bytes: Uint8Array,
  options: ImportOptions = {},
): Promise<Reading> {
  return readDocument(await readPdf(bytes), options);
}
