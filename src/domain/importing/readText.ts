import { decodeText } from '@/domain/text/decodeText';
import { detectEncoding } from '@/domain/text/detectEncoding';
import { xmlFormatOf } from './exports/recognise';
import { loadReader, Refusal } from './limits';
import { readSheet } from './sheets/readSheet';
import { readAiken } from './text/aiken';
import { looksLikeAnki, readAnki } from './text/anki';
import { looksLikeGift, readGift } from './text/gift';
import { looksLikeJson, readJson } from './text/json';
import { looksLabelled, readLabelled } from './text/labelled';
import { readOpenQuestions } from './text/openQuestions';
import { readPairs } from './text/pairs';
import { findChoiceTable, findHeadedTable, findPlainTable } from './text/tables';
import type { ForeignKind, ImportOptions, Reading } from './types';

/** How other files start, read as Latin-1. */
const SIGNATURES: [ForeignKind, RegExp][] = [
  ['picture', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s],
  ['oldOffice', /^\xd0\xcf.\xe0/s],
  ['document', /^\{\\rtf/],
];
const PDF = /^(?:\xef\xbb\xbf)?\s*%PDF-/;
const MARKUP = /^\s*(?:<\?xml[^>]*>|<!doctype html[^>]*>|<html[^>]*>)\s*(?:<|$)/i;
/** Excel's way of naming the delimiter. */
const SEPARATOR_LINE = /^"?sep=."?[,;\t]*(?=\n)/i;
/** The row that begins each question of Brightspace's CSV, with its delimiter. */
const BRIGHTSPACE = /^"?NewQuestion"?([,;\t])"?[A-Z]{1,3}\b/im;
/** Enough of a text to tell its format. */
const SAMPLE_LENGTH = 100_000;

export async function readText(bytes: Uint8Array, options: ImportOptions): Promise<Reading> {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (PDF.test(start))
    return (await loadReader(import('./documents/pdf/readPdfTest'))).readPdfTest(bytes, options);
  const [kind] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (kind) throw new Refusal({ code: 'foreignFile', kind });

  const encoding = options.encoding ?? (await detectEncoding(bytes));
  const reading = await readAnyFormat(withoutWrapping(decodeText(bytes, encoding)), options);
  return { ...reading, encoding: encoding ?? 'utf-8' };
}

async function readAnyFormat(text: string, options: ImportOptions): Promise<Reading> {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  if (sample === '') throw new Refusal({ code: 'empty' });
  if (isBinary(sample)) throw new Refusal({ code: 'unknownFormat' });

  const xmlFormat = xmlFormatOf(sample);
  if (xmlFormat === 'moodle')
    return (await loadReader(import('./exports/readMoodle'))).readMoodle(text);
  if (xmlFormat === 'qti')
    return (await loadReader(import('./exports/qti/readQti'))).readQtiFile(text);
  if (MARKUP.test(sample)) throw new Refusal({ code: 'foreignFile', kind: 'markup' });

  if (looksLikeJson(sample)) return readJson(text);
  if (looksLikeAnki(sample)) return readAnki(text, options);
  const delimiter = BRIGHTSPACE.exec(sample)?.[1];
  if (delimiter) {
    const { readBrightspace } = await loadReader(import('./exports/readBrightspace'));
    return readBrightspace(text, delimiter);
  }
  const aiken = readAiken(text);
  if (aiken) return aiken;

  // A cell may hold anything, so a header at the top counts for more than what looks like a test.
  const headed = findHeadedTable(text);
  if (headed?.isAtTop) return readSheet(headed.rows, options);
  const { findTest } = await import('./documents/findTest');
  const test = await findTest(text, SAMPLE_LENGTH);
  if (headed && !(test && test.line < headed.line)) return readSheet(headed.rows, options);
  if (test?.sign === 'keyedChoices') return test.read();
  if (looksLikeGift(sample)) return readGift(text);
  if (test?.sign !== 'choices' && looksLabelled(sample)) return readLabelled(text, options);
  const keyed = test && findChoiceTable(text, true);
  if (keyed) return readSheet(keyed, options);
  if (test) return test.read();

  const table = findPlainTable(text);
  const reading = table
    ? readSheet(table, options)
    : (readPairs(text, options) ?? readOpenQuestions(text));
  if (!reading) throw new Refusal({ code: 'unknownFormat' });
  return reading;
}

/** Drops what editors and chat apps put round the questions. Every line keeps its number. */
function withoutWrapping(text: string): string {
  const lines = text
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/^\uFEFF+/gm, '')
    .replace(SEPARATOR_LINE, '');
  // DOS ends a file with Ctrl+Z.
  const whole = lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
  const isFenced = whole.trimStart().startsWith('```') && whole.trimEnd().endsWith('```');
  return isFenced ? whole.trimEnd().slice(0, -3).replace(/```.*/, '') : whole;
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 + sample.length / 50;
}
