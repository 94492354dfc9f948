import type { Zip } from '../../archive/zip';
import type { ImportOptions, Reading } from '../../types';
import { readDocument } from '../readDocument';
import { readDocx } from './readDocx';

export function readWordTest(zip: Zip, options: ImportOptions = {}): Reading {
  return readDocument(readDocx(zip), options);
}
