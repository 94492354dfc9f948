import { BRAND_FILE } from '@/domain/brand';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readSite, writeSite } from '../site/site';
import { putBrand } from './putBrand';
import { describeBrandFile, findBrandFile, readBrandFile } from './readBrandFile';

/**
 * Checks the brand file in a checkout's `public/`, if there is one, and gives the step that puts it
 * on the finished build. That step gives a line to print.
 */
export async function prepareBrand(
  publicFolder: string,
): Promise<((builtFolder: string) => Promise<string>) | undefined> {
  const path = findBrandFile(publicFolder);
  if (!path) return undefined;
  const file = await readBrandFile(path);

  return async (builtFolder) => {
    // A copy on the host would look as if editing it there did something.
    await rm(join(builtFolder, BRAND_FILE));
    const site = await readSite(builtFolder);
    putBrand(site, file);
    await writeSite(site, builtFolder);
    return describeBrandFile(file);
  };
}
