import type { Brand } from '@/domain/brand';
import { DomUtils, parseDocument } from 'htmlparser2';
import { sizesOf, type Icon } from './readIcon';

type Page = ReturnType<typeof parseDocument>;
type Element = ReturnType<typeof DomUtils.findAll>[number];

/** The brand that a page has already, from the build. */
export function brandOfPage(html: string): Brand {
  const [meta] = find(parseDocument(html), 'name', 'brand');
  return JSON.parse(meta?.attribs.content ?? '{}');
}

/** Edits index.html as a tree, so that whatever the brand holds stays text. */
export function brandPage(html: string, brand: Brand, icon?: Icon): string {
  const page = parseDocument(html);
  const { name = 'Lihyara', subtitle } = brand;

  set(find(page, 'name', 'brand'), { content: JSON.stringify(brand) });
  for (const { firstChild } of find(page, 'data-app-name', '')) {
    if (firstChild && 'data' in firstChild) firstChild.data = name;
  }

  const title = subtitle ? `${name}: ${subtitle}` : name;
  const descriptions = [
    ...find(page, 'name', 'description'),
    ...find(page, 'property', 'og:description'),
  ];
  set(find(page, 'property', 'og:title'), { content: title });
  set(descriptions, { content: descriptionOf(brand) });

  if (icon) putIcon(page, icon);
  // Our own preview has our name and our icon drawn on it.
  if (icon || (brand.name && !brand.icon)) putPreview(page, name, icon);
  return DomUtils.getOuterHTML(page, { encodeEntities: 'utf8' });
}

/** Names no game, since any of them may be hidden. */
export function descriptionOf({ subtitle }: Brand): string {
  return subtitle ?? 'Games for the table and the classroom. Works offline, with no account.';
}

function putIcon(page: Page, icon: Icon): void {
  const href = `./${icon.url}`;
  set(DomUtils.getElementsByTagName('img', page), { src: href });
  set(find(page, 'rel', 'icon'), { href, type: icon.type, sizes: sizesOf(icon) });
  set(find(page, 'rel', 'apple-touch-icon'), { href });
}

function putPreview(page: Page, name: string, icon?: Icon): void {
  const { url = 'icons/icon-512.png', side = 512 } = icon ?? {};
  set(find(page, 'property', 'og:image'), { content: `./${url}` });
  set(find(page, 'property', 'og:image:width'), { content: String(side) });
  set(find(page, 'property', 'og:image:height'), { content: String(side) });
  set(find(page, 'property', 'og:image:alt'), { content: name });
  set(find(page, 'name', 'twitter:card'), { content: 'summary' });
}

function find(page: Page, attribute: string, value: string): Element[] {
  return DomUtils.findAll(({ attribs }) => attribs[attribute] === value, page);
}

function set(elements: Element[], attributes: Record<string, string>): void {
  for (const { attribs } of elements) Object.assign(attribs, attributes);
}
