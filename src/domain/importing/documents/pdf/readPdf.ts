// pdf.js needs these, which Node 20 and Safari 16 lack.
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import 'core-js/es/iterator/index.js';

import { MOST_MEGAPIXELS } from '@/domain/pictureSize';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { PDFDocumentProxy } from 'unpdf/pdfjs';
import { loadReader, MOST_PDF_PAGES, MOST_UNZIPPED_MEGABYTES, Refusal } from '../../limits';
import { fileWarning, type Finding, type Warning } from '../../types';
import type { Document } from '../document';
import { layOut, type Page } from './layout';
import { commandsOf, readPage } from './readPage';
import { checkStreams } from './streams';

/** Nothing is fetched, drawn or logged. */
const OPTIONS = {
  verbosity: 0,
  disableFontFace: true,
  useSystemFonts: false,
  useWorkerFetch: false,
  fontExtraProperties: true,
  isOffscreenCanvasSupported: false,
  isImageDecoderSupported: false,
};

type Read = Document & { findings: Finding[] };

/** The text and pictures of a PDF, and a finding for each page or text that is left out. */
export async function readPdf(bytes: Uint8Array): Promise<Read> {
  const isWhole = checkStreams(bytes);
  await loadReader(getResolvedPDFJS());
  // With no picture decoded, a scan is refused quickly.
  if (!(await withPdf(bytes, 0, (pdf) => orRefuse(() => hasText(pdf)))))
    throw new Refusal({ code: isWhole ? 'scannedPdf' : 'damagedPdf' });

  const read = await withPdf(bytes, MOST_MEGAPIXELS * 1e6, readPages);
  if (!isWhole) read.findings.unshift(fileWarning({ code: 'partlyDamaged' }));
  return read;
}

async function withPdf<Result>(
  bytes: Uint8Array,
  maxImageSize: number,
  read: (pdf: PDFDocumentProxy) => Promise<Result>,
): Promise<Result> {
  // pdf.js takes the bytes for its own.
  const pdf = await orRefuse(() =>
    getDocumentProxy(new Uint8Array(bytes), { ...OPTIONS, maxImageSize }),
  );
  try {
    if (pdf.numPages > MOST_PDF_PAGES) throw new Refusal({ code: 'tooManyPages' });
    return await read(pdf);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function orRefuse<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new Refusal({ code: isLocked ? 'lockedPdf' : 'damagedPdf' });
  }
}

async function hasText(pdf: PDFDocumentProxy): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  for (let number = 1; number <= pdf.numPages; number++) {
    const { fnArray } = await commandsOf(await pdf.getPage(number));
    if (fnArray.includes(OPS.showText)) return true;
  }
  return false;
}

async function readPages(pdf: PDFDocumentProxy): Promise<Read> {
  const pictures: Document['pictures'] = new Map();
  const findings: Finding[] = [];
  const pages: Page[] = [];
  const named = new Set(['']);

  for (let number = 1; number <= pdf.numPages; number++) {
    const report = (reason: Warning): void => {
      // A watermark or a font is told of once, however many pages have it.
      if ('name' in reason && named.has(reason.name)) return;
      if ('name' in reason) named.add(reason.name);
      findings.push({ kind: 'warning', place: { unit: 'page', number }, snippet: '', reason });
    };
    const page = await orRefuse(() => readPage(pdf, number, pictures, report));
    if (page) pages.push(page);
    const size = [...pictures.values()].reduce((sum, file) => sum + file.length, 0);
    if (size > MOST_UNZIPPED_MEGABYTES * 2 ** 20) throw new Refusal({ code: 'tooIntricate' });
  }

  const glyphs = pages.flatMap((page) => page.glyphs);
  if (glyphs.length === 0) throw new Refusal({ code: 'scannedPdf' });
  if (glyphs.filter(({ object }) => object).length > glyphs.length / 2)
    throw new Refusal({ code: 'scrambledPdf' });

  const { info } = await orRefuse(() => pdf.getMetadata());
  const isFromTex = 'Producer' in info && /tex\b|dvi/i.test(String(info.Producer));
  const laidOut = layOut(pages, isFromTex);
  return { blocks: laidOut.blocks, pictures, findings: [...findings, ...laidOut.findings] };
}
