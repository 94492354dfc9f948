import { getResolvedPDFJS } from 'unpdf';
import type { PDFDocumentProxy, PDFOperatorList, PDFPageProxy } from 'unpdf/pdfjs';
import { Refusal } from '../../limits';
import type { Warning } from '../../types';
import type { Document } from '../document';
import type { Font } from './characters';
import type { Matrix } from './geometry';
import { areaOf, holds } from './ink';
import type { Page } from './layout';
import { Painter } from './painter';
import { picturesOf, visibleBox } from './pictures';

const MOST_COMMANDS = 100_000;
const MOST_GLYPHS = 20_000;
/** A scanner's app may write its name on each page. */
const MOST_GLYPHS_ON_A_SCAN = 60;

/**
 * A small page can draw a drawing that draws ten more, and so on. pdf.js has no limit and lets no
 * timer run, so the commands are counted where it gathers them.
 */
export function commandsOf(page: PDFPageProxy): Promise<PDFOperatorList> {
  const gatherer = page as unknown as {
    _renderPageChunk(chunk: { length: number }, state: unknown): void;
  };
  const gather = gatherer._renderPageChunk.bind(page);
  let count = 0;
  return new Promise((resolve, reject) => {
    gatherer._renderPageChunk = (chunk, state) => {
      count += chunk.length;
      if (count > MOST_COMMANDS) reject(new Refusal({ code: 'tooIntricate' }));
      gather(chunk, state);
    };
    page.getOperatorList().then(resolve, reject);
  });
}

/** Undefined for a page that is a picture. */
export async function readPage(
  pdf: PDFDocumentProxy,
  number: number,
  files: Document['pictures'],
  report: (reason: Warning) => void,
): Promise<Page | undefined> {
  const { OPS } = await getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await commandsOf(page);

  const [matrix, clip] = [transform as Matrix, { left: 0, top: 0, right: width, bottom: height }];
  const fonts = new Map<string, Font>();
  for (const id of new Set(
    argsArray.filter((_, at) => fnArray[at] === OPS.setFont).map(([it]: [string]) => it),
  )) {
    const font = await new Promise<Font | string>((resolve) => page.commonObjs.get(id, resolve));
    fonts.set(id, typeof font === 'string' ? {} : font);
  }
  const names = new Map(Object.entries(OPS).map(([name, command]) => [command, name]));
  const painter = new Painter({ matrix, clip }, (id) => fonts.get(id) ?? {}, names);
  fnArray.forEach((command, at) => painter.run(command, argsArray[at] as unknown[] | null));

  const { glyphs: all, shapes, images, invisible, turnedText } = painter;
  if (all.length > MOST_GLYPHS) throw new Refusal({ code: 'tooIntricate' });
  if (turnedText.trim()) report({ code: 'notRead', name: turnedText.trim().slice(0, 60) });
  for (const name of painter.oldFonts) report({ code: 'oldFont', name });

  const covered = images.reduce((sum, image) => sum + Math.max(0, areaOf(visibleBox(image))), 0);
  const isPicture =
    covered > 0.5 * areaOf(clip) || shapes.filter((it) => it.kind === 'curve').length > 200;
  if (isPicture && all.length < MOST_GLYPHS_ON_A_SCAN) {
    report({ code: 'scannedPage' });
    page.cleanup();
    return undefined;
  }

  const isRecognised = invisible.size > all.length / 2;
  if (isRecognised) report({ code: 'recognisedPage' });
  const glyphs = isRecognised ? all : all.filter((glyph) => !invisible.has(glyph));
  // A watermark or a scan lies behind the text.
  const inFront = images.filter((image) => {
    const box = visibleBox(image);
    return (
      areaOf(box) < 0.1 * areaOf(clip) ||
      glyphs.filter((it) => holds(box, it)).length < MOST_GLYPHS_ON_A_SCAN
    );
  });
  const pictures = await picturesOf(pdf, { number, matrix }, inFront, files);
  page.cleanup();
  return { number, width, height, glyphs, shapes, pictures };
}
