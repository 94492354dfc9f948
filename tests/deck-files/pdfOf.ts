import { Buffer as Bytes, Image, PDFDocument } from 'mupdf';

const FONTS = { R: 'Helvetica', B: 'Helvetica-Bold', K: 'KrutiDev010' };
const GREY = Buffer.from('P5 2 2 255 @@@@');

/** Text whose baseline is `y` points from the top of an A4 page. */
export const text = (x, y, words, { font = 'R', size = 11 } = {}) =>
  `BT /${font} ${size} Tf ${x} ${842 - y} Td (${words.replace(/[()]/g, '\\$&')}) Tj ET\n`;

export const lines = (x, y, ...all) => all.map((words, at) => text(x, y + 14 * at, words)).join('');

export const picture = (x, y, width, height) =>
  `q ${width} 0 0 ${height} ${x} ${842 - y - height} cm /Grey Do Q\n`;

/** A PDF with a page for each string of drawing commands. The font `U` names no characters, and `Many` is a billion squares. */
export function pdfOf(pages, saving = 'compress') {
  const pdf = new PDFDocument();
  const fonts = Object.entries(FONTS).map(([name, BaseFont]) => [
    name,
    pdf.addObject({ Type: 'Font', Subtype: 'Type1', BaseFont, Encoding: 'WinAnsiEncoding' }),
  ]);
  const CIDSystemInfo = { Registry: '(Adobe)', Ordering: '(Identity)', Supplement: 0 };
  const U = pdf.addObject({
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: 'Unknown',
    Encoding: 'Identity-H',
    DescendantFonts: [
      { Type: 'Font', Subtype: 'CIDFontType2', BaseFont: 'Unknown', CIDSystemInfo },
    ],
  });
  const form = { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 9, 9] };
  let Many = pdf.addStream('0 0 1 1 re f', form);
  for (let depth = 0; depth < 9; depth++)
    Many = pdf.addStream('/Many Do '.repeat(10), { ...form, Resources: { XObject: { Many } } });
  const resources = pdf.addObject({
    Font: { ...Object.fromEntries(fonts), U },
    XObject: { Many, Grey: pdf.addImage(new Image(new Bytes(GREY))) },
  });
  for (const page of pages) pdf.insertPage(-1, pdf.addPage([0, 0, 595, 842], 0, resources, page));
  return pdf.saveToBuffer(saving).asUint8Array().slice();
}
