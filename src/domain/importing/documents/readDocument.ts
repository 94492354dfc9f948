import { labelOf } from '../questions/labels';
import { likenessToTest, readTest } from '../questions/readTest';
import { share } from '../questions/share';
import { readPairs } from '../text/pairs';
import type { Finding, ImportOptions, Reading } from '../types';
import type { Document } from './document';

/** A Word or PDF file is a test, unless it is a plain list of two-sided cards. */
export function readDocument(
  document: Document & { findings: Finding[] },
  options: ImportOptions,
): Reading {
  const list = plainListIn(document);
  const reading = (list && readPairs(list, options)) || readTest(document);
  return { ...reading, findings: [...document.findings, ...(reading.findings ?? [])] };
}

function plainListIn(document: Document): string | undefined {
  const lines: string[] = [];
  for (const block of document.blocks) {
    if ('rows' in block || !block.spans.every((span) => 'text' in span)) return undefined;
    lines.push(block.spans.map((span) => ('text' in span ? span.text : '')).join(''));
  }
  const isLabelled = share(lines.filter(Boolean), (line) => !!labelOf(line)) > 0.1;
  return isLabelled || likenessToTest(document) ? undefined : lines.join('\n');
}
