import type { Brand } from '@/domain/brand';
import { editCached, HOME_PAGE, replaceCached, textOf, type Site } from '../site/site';
import { brandOfPage, brandPage, descriptionOf } from './brandPage';
import type { BrandFile } from './readBrandFile';
import { sizesOf, type Icon } from './readIcon';

const MANIFEST = 'manifest.webmanifest';
const OUR_ICON = 'icons/icon.svg';

/** Makes a built site the publisher's. A key that the file leaves out stays as the site has it. */
export function putBrand(site: Site, { brand: changes, icon }: BrandFile): void {
  const earlier = brandOfPage(textOf(site, HOME_PAGE));
  const brand = { ...earlier, ...changes };

  editCached(site, HOME_PAGE, (html) => brandPage(html, brand, icon));
  editCached(site, MANIFEST, (json) => brandManifest(json, brand, icon));
  if (icon) replaceCached(site, earlier.icon ?? OUR_ICON, icon.bytes, icon.url);
}

function brandManifest(json: string, brand: Brand, icon?: Icon): string {
  const manifest = JSON.parse(json);
  return JSON.stringify({
    ...manifest,
    name: brand.name ?? manifest.name,
    short_name: brand.name ?? manifest.short_name,
    description: descriptionOf(brand),
    // Not maskable: a launcher would crop a logo that was not drawn for that.
    icons: icon ? [{ src: icon.url, sizes: sizesOf(icon), type: icon.type }] : manifest.icons,
  });
}
