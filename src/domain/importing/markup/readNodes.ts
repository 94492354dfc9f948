import { formatNumber } from '../documents/docx/numberFormats';
import { joinRuns, type Run, type Script } from '../scripts';
import { BLANK, UNREAD } from '../types';
import { MENTIONS_UNDERLINING, type Field } from './field';
import { mathmlText } from './mathml';
import { childrenOf, findAll, isElement, textOf, type Element, type Node } from './tree';

const BLOCK =
  /^(?:p|div|br|hr|h[1-6]|pre|blockquote|center|section|article|figure|figcaption|caption|d[ltd]|details|summary|prompt|li|tr)$/;
const UNSEEN = /^(?:style|script|noscript|head|template|rp|colgroup)$/;
/** The second copy of an equation, which Canvas and KaTeX add for screen readers or for the eye. */
const COPY = /\b(?:hidden-readable|katex-html|mwe-math-fallback|MathJax_Preview)/;
const FILE_NAME = /\.(?:png|jpe?g|gif|bmp|webp|svg)$/i;
/** `|` would be read as math. */
const BETWEEN_CELLS = ' │ ';
/** Stands for a space that must not be collapsed. */
const KEPT_SPACE = '\u2007';

/** What a browser would show of HTML, as deck text. */
export function readNodes(nodes: Node[]): Field {
  const field: Field = { text: '', pictures: [], warnings: [] };
  const quotesUnderlined = MENTIONS_UNDERLINING.test(nodes.map(textOf).join(''));

  function read(children: Node[], isPreformatted = false): string {
    return joinRuns(children.map((node) => runOf(node, isPreformatted)));
  }

  function runOf(node: Node, isPreformatted: boolean): Run {
    if (!isElement(node))
      return { text: isPreformatted ? keepIndents(node) : node.replace(/[ \t\r\n]+/g, ' ') };
    if (isUnseen(node)) return { text: '' };
    const text = embedded(node, field) ?? laidOut(node, isPreformatted || node.name === 'pre');
    return { text, script: scriptOf(node) };
  }

  function laidOut(element: Element, isPreformatted: boolean): string {
    if (element.name === 'ol' || element.name === 'ul') return listOf(element);
    if (element.name === 'tr') {
      const cells = childrenOf(element).map((cell) => tidy(read(cell.children)));
      const text = cells.length === 1 ? cells[0] : cells.join(BETWEEN_CELLS).replaceAll('\n', ' ');
      return cells.some(Boolean) ? `\n${text}\n` : '';
    }
    const text = read(element.children, isPreformatted);
    if (element.name === 'rt') return `(${text})`;
    if (element.name === 'q') return `“${text}”`;
    if (isUnderlined(element) && /^\s{3,}$/.test(text)) return BLANK;
    if (isUnderlined(element) && quotesUnderlined && text.trim())
      return text.replace(text.trim(), (words) => `“${words}”`);
    return BLOCK.test(element.name) ? `\n${text}\n` : text;
  }

  function listOf(list: Element): string {
    let number = (parseInt(list.attributes.start ?? '') || 1) - 1;
    const items = list.children.map((item) => {
      if (!isElement(item) || item.name !== 'li') return read([item]);
      number = parseInt(item.attributes.value ?? '') || number + 1;
      return `\n${markerOf(list, number)} ${read(item.children).trim()}\n`;
    });
    return `\n${items.join('')}\n`;
  }

  field.text = tidy(read(nodes)).replaceAll(KEPT_SPACE, '\u00a0');
  return field;
}

function keepIndents(code: string): string {
  return code.replace(/^[ \t]+/gm, (indent) =>
    indent.replaceAll('\t', '    ').replaceAll(' ', KEPT_SPACE),
  );
}

function tidy(text: string): string {
  const lines = text.replace(/[ \u00a0]+/g, ' ').split('\n');
  const filled = lines.filter((line) => line.trim());
  return filled.map((line) => line.replace(/^ /, '').trimEnd()).join('\n');
}

function styleOf({ attributes: { style = '' } }: Element, property: string): string {
  const declarations = style
    .toLowerCase()
    .split(';')
    .map((it) => it.split(':'));
  return declarations.find(([name]) => name?.trim() === property)?.[1]?.trim() ?? '';
}

function isUnseen(element: Element): boolean {
  const { name, attributes } = element;
  if (name === 'script' && attributes.type?.startsWith('math/tex')) return false;
  if (UNSEEN.test(name) || COPY.test(attributes.class ?? '')) return true;
  const isHidden = 'hidden' in attributes || styleOf(element, 'display').startsWith('none');
  // Wikipedia hides its MathML, and shows a picture of it from another site.
  return isHidden && findAll(element, 'math').length === 0;
}

function isUnderlined(element: Element): boolean {
  return element.name === 'u' || styleOf(element, 'text-decoration').includes('underline');
}

function scriptOf(element: Element): Script | undefined {
  const position = /^su[bp]$/.test(element.name)
    ? element.name
    : styleOf(element, 'vertical-align');
  if (position.startsWith('sup')) return 'super';
  return position.startsWith('sub') ? 'sub' : undefined;
}

function markerOf(list: Element, number: number): string {
  const style = styleOf(list, 'list-style-type') || styleOf(list, 'list-style');
  if (style.startsWith('none')) return '';
  if (list.name === 'ul') return '•';

  const { type = '' } = list.attributes;
  let marker = String(number);
  if (/alpha|latin/.test(style) || /^a$/i.test(type)) marker = formatNumber(number, 'lowerLetter');
  if (/roman/.test(style) || /^i$/i.test(type)) marker = formatNumber(number, 'lowerRoman');
  return `${/upper/.test(style) || /^[AI]$/.test(type) ? marker.toUpperCase() : marker}.`;
}

/** The text that stands for an element that is not text. What has none goes into the field. */
function embedded(element: Element, { pictures, warnings }: Field): string | undefined {
  const { name, attributes } = element;
  const unread = (kind: 'equation' | 'drawing'): string => {
    warnings.push({ code: 'unread', kind });
    return UNREAD;
  };
  if (name === 'math') return mathmlText(element) ?? unread('equation');
  if (name === 'svg' || name === 'canvas') return unread('drawing');
  if (name === 'script' || name === 'anki-mathjax') return `\\(${textOf(element).trim()}\\)`;
  if (name === 'input') return /^(?:text|number)$/.test(attributes.type ?? 'text') ? BLANK : '';

  const source = attributes.src ?? attributes.data ?? '';
  if (name === 'img' || (name === 'object' && attributes.type?.startsWith('image/'))) {
    const tex = texOfPicture(attributes);
    if (tex) return `\\(${tex}\\)`;
    const description = (attributes.alt ?? textOf(element)).trim();
    const imageAlt = FILE_NAME.test(description) ? undefined : description || undefined;
    if (source) pictures.push({ imageRes: pathOf(source), imageAlt });
    return source ? '' : unread('drawing');
  }
  if (!/^(?:audio|video|iframe|embed|object)$/.test(name)) return undefined;
  const file = source || findAll(element, 'source')[0]?.attributes.src || name;
  warnings.push(
    name === 'audio'
      ? { code: 'soundDropped' }
      : { code: 'notRead', name: pathOf(file).slice(0, 80) },
  );
  return '';
}

/** Canvas and CodeCogs show an equation as a picture from their own site, and name its TeX. */
function texOfPicture(attributes: Element['attributes']): string | undefined {
  const { src = '', alt = '', 'data-equation-content': content } = attributes;
  if (content) return content.trim();
  if (src.includes('/equation_images/')) return alt.replace(/^LaTeX:/, '').trim();
  const [, query] = /^https?:\/\/latex\.codecogs\.com\/[^?]*\?(.*)/.exec(src) ?? [];
  return (
    query &&
    unescaped(query)
      .replaceAll('&space;', ' ')
      .replace(/\\dpi\{\d+\}|\\inline/g, '')
      .trim()
  );
}

/** Moodle and QTI put a placeholder for their own folder in front of a file's name. */
function pathOf(source: string): string {
  if (/^(?:data:|https?:|\/\/)/i.test(source)) return source;
  const path = unescaped(source.replace(/\?.*/, ''));
  return path.replace(/^(?:@@PLUGINFILE@@|\$IMS[\w-]+\$|@X@[\w.]+@X@)\/?/, '');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A percent sign of its own, as in `50%.png`.
    return text;
  }
}
