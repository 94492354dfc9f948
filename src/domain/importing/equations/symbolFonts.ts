import { codePoint } from 'dingbat-to-unicode';

export const TICKS = ['✓', '✔', '☑'];

const SYMBOL_FONT = /^(?:symbol|mt extra|webdings|wingdings(?: [23])?)$/i;
/** Word keeps a symbol font's 256 characters here, in Unicode's private area. */
const PRIVATE_START = 0xf000;
const PRIVATE = /[\uf020-\uf0ff]/g;
export const LOST = '\ufffd';

/** For characters that few fonts have, or that our math knows in another shape. */
// prettier-ignore
const USUAL_FORMS: Record<string, string> = {
  '🗸': '✓', '🗹': '☑', '🗶': '✗', '🗴': '✗', '🗷': '☒', '🗵': '☒', '⮽': '☒',
  '🞎': '☐', '🞏': '☐', '🞐': '☐', '❑': '☐', '❒': '☐', '🔾': '○', '⭘': '○', '🞆': '○',
  '🡨': '←', '🡪': '→', '🡩': '↑', '🡫': '↓', '🡸': '←', '🡺': '→', '⇨': '⇒', '⮚': '➢',
  '➀': '①', '➁': '②', '➂': '③', '➃': '④', '➄': '⑤', '⁄': '/', '\u2329': '⟨', '\u232a': '⟩',
};

/** What text in the Symbol or a dingbat font shows, where `p` is π and `ü` a tick. */
export function inSymbolFont(text: string, font = ''): string {
  if (SYMBOL_FONT.test(font))
    return text.replace(/[!-\xff\uf020-\uf0ff]/g, (it) => glyph(it, font));
  // Text that was pasted between documents often loses the name of its font, which is then Symbol.
  return text.replace(PRIVATE, (it) =>
    /dings|extra|sorts/i.test(font) ? LOST : glyph(it, 'Symbol'),
  );
}

function glyph(character: string, font: string): string {
  const shown = codePoint(font, character.charCodeAt(0) % PRIVATE_START)?.string ?? LOST;
  return USUAL_FORMS[shown] ?? shown;
}

/** Fonts from before Unicode for Vietnamese and the scripts of South Asia. */
const OLD_FONT =
  /^(?:[A-Z]{6}\+)?(?:VNI[- ]|\.Vn|Vn(?:Time|Arial)|Kruti ?Dev|DevLys|Chanakya|Shree-?Dev|Preeti|Sutonny|Bamini|Nudi|Zawgyi)/i;

/** Whether the text looks right only in that font. The Vietnamese ones leave ASCII as it is. */
export function isOldFont(font: string, text: string): boolean {
  return OLD_FONT.test(font) && (/vn/i.test(font) ? /[\xa1-\xff]/ : /[a-z]/i).test(text);
}

/** The character of a `w:sym`, whose code is in hexadecimal. */
export function symbolText(code = '', font?: string): string {
  const number = parseInt(code, 16);
  return number >= 0x20 ? inSymbolFont(String.fromCharCode(number), font) : LOST;
}
