import { BRAND_FILE, type Brand } from '@/domain/brand';
import { decodeText } from '@/domain/text/decodeText';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure, messageOf } from '../command';
import { checkBrand } from './brandSchema';
import { readIcon, type Icon } from './readIcon';
import { readSmallFile } from './readSmallFile';

const MOST_KILOBYTES = 10;

export interface BrandFile {
  path: string;
  brand: Brand;
  icon?: Icon;
}

export function findBrandFile(folder: string): string | undefined {
  const path = join(folder, BRAND_FILE);
  return existsSync(path) ? path : undefined;
}

/** Reads the file and its icon, or fails with a line for each problem. */
export async function readBrandFile(path: string): Promise<BrandFile> {
  const checked = checkBrand(await readJson(path));
  if ('problems' in checked) throw failure(path, ...checked.problems);
  const { written } = checked;
  if (written.icon === undefined) return { path, brand: written };

  const icon = await readIcon(dirname(path), written.icon);
  if ('problem' in icon)
    throw failure(path, `The icon "${written.icon}" cannot be used. ${icon.problem}`);
  return { path, brand: { ...written, icon: icon.url }, icon };
}

/** What was taken from the file, since one that is found beside a deck was not asked for by name. */
export function describeBrandFile({ path, brand, icon }: BrandFile): string {
  const { name, subtitle, language, games } = brand;
  const parts = [
    name && `name "${name}"`,
    subtitle && `subtitle "${subtitle}"`,
    icon && 'an icon',
    language && `language ${language}`,
    games && `games ${games.join(', ')}`,
  ].filter(Boolean);
  const summary = `${path}: It sets ${parts.join('; ') || 'nothing'}.`;
  if (icon?.type !== 'image/svg+xml') return summary;
  return `${summary}\nAn iPhone’s Home Screen and link previews show no SVG. For those, use a PNG icon.`;
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readSmallFile(path, MOST_KILOBYTES);
  if ('problem' in bytes) throw failure(path, bytes.problem);
  const text = decodeText(bytes);
  if (text.includes('\ufffd'))
    throw failure(path, 'Some of its letters cannot be read. Save it as UTF-8.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw failure(path, `It is not JSON. ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

function failure(path: string, ...problems: string[]): Failure {
  return new Failure(problems.map((problem) => `${path}: ${problem}`).join('\n'));
}
