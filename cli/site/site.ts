import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Failure } from '../command';

/** Every file of a static site, by its path, such as `assets/index-4f2a.js`. */
export type Site = Map<string, Buffer>;

export const HOME_PAGE = 'index.html';
export const WORKER = 'serviceWorker.js';

export async function readSite(folder: string): Promise<Site> {
  if (!existsSync(join(folder, HOME_PAGE)))
    throw new Failure(`There is no built app in ${folder}. Run "npm run build" first.`);

  const site: Site = new Map();
  for (const path of await readdir(folder, { recursive: true })) {
    const file = join(folder, path);
    if ((await stat(file)).isFile()) site.set(path.replaceAll(sep, '/'), await readFile(file));
  }
  return site;
}

export async function writeSite(site: Site, folder: string): Promise<void> {
  for (const [path, bytes] of site) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }
}

export function textOf(site: Site, path: string): string {
  return site.get(path)?.toString() ?? '';
}

export function editText(site: Site, path: string, edit: (text: string) => string): void {
  site.set(path, Buffer.from(edit(textOf(site, path))));
}

/**
 * The service worker lists each file with its hash, and caches nothing else. Changing that entry
 * also changes the worker, which is how an installed copy learns of the change.
 */
export function replaceCached(site: Site, path: string, bytes: Buffer, newPath = path): void {
  const old = site.get(path);
  if (!old) throw new Error(`The built app has no ${path}.`);
  site.delete(path);
  site.set(newPath, bytes);
  editText(site, WORKER, (script) =>
    script.replaceAll(path, newPath).replaceAll(hashOf(old), hashOf(bytes)),
  );
}

export function editCached(site: Site, path: string, edit: (text: string) => string): void {
  replaceCached(site, path, Buffer.from(edit(textOf(site, path))));
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 20);
}
