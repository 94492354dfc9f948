import type { Brand } from '@/domain/brand';
import { editText, hashOf, HOME_PAGE, WORKER, type Site } from '../site/site';
import { brandOfPage, brandPage, descriptionOf } from './brandPage';
import type { BrandFile } from './readBrandFile';
import { sizesOf, type Icon } from './readIcon';

const MANIFEST = 'manifest.webmanifest';
const OUR_ICON = 'icons/icon.svg';

/** Makes a built site the publisher's. A key that the file leaves out stays as the site has it. */
export function putBrand(site: Site, { brand: changes, icon }: BrandFile): void {
  const textOf = (path: string): string => site.get(path)?.toString() ?? '';
  const earlier = brandOfPage(textOf(HOME_PAGE));
  const brand = { ...earlier, ...changes };

  replaceCached(site, HOME_PAGE, Buffer.from(brandPage(textOf(HOME_PAGE), brand, icon)));
  replaceCached(site, MANIFEST, Buffer.from(brandManifest(textOf(MANIFEST), brand, icon)));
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

/**
 * The service worker lists each file with its hash, and caches nothing else. Changing that entry
 * also changes the worker, which is how an installed copy learns of the new brand.
 */
function replaceCached(site: Site, path: string, bytes: Buffer, newPath = path): void {
  const old = site.get(path);
  if (!old) throw new Error(`The built app has no ${path}.`);
  site.delete(path);
  site.set(newPath, bytes);
  editText(site, WORKER, (script) =>
    script.replaceAll(path, newPath).replaceAll(hashOf(old), hashOf(bytes)),
  );
}
