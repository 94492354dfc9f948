import { isEmbedded, isRemote } from '@/domain/decks/picturePath';
import { declaredSize, hasTooManyPixels } from '@/domain/pictureSize';
import { isAbsolute, join } from 'node:path';
import { hashOf } from '../site/site';
import { readSmallFile } from './readSmallFile';

const MOST_KILOBYTES = 1000;
/** Browsers install an app only with a square icon, and Android asks for 192 pixels. */
const SIDE = { least: 192, most: 4096 };

export interface Icon {
  /** Named after its contents, so that no cache can hold on to an earlier one. */
  url: string;
  type: 'image/png' | 'image/svg+xml';
  /** In pixels. A drawing has none. */
  side?: number;
  bytes: Buffer;
}

/** As a page's link and the web manifest write it. */
export function sizesOf({ side }: Icon): string {
  return side ? `${side}x${side}` : 'any';
}

/** What this reads gets published, so it takes only a picture, and only from inside the folder. */
export async function readIcon(folder: string, path: string): Promise<Icon | { problem: string }> {
  if (isRemote(path) || isEmbedded(path))
    return {
      problem:
        'It is an address, and the app loads nothing from elsewhere. Save the picture beside this file, and give its name.',
    };
  const steps = path.split(/[/\\]/);
  if (isAbsolute(path) || steps.includes('..'))
    return { problem: 'Put the picture in this file’s folder, and give its path from there.' };

  const bytes = await readSmallFile(join(folder, ...steps), MOST_KILOBYTES);
  return 'problem' in bytes ? bytes : iconFrom(bytes);
}

function iconFrom(bytes: Buffer): Icon | { problem: string } {
  const size = declaredSize(bytes);
  if (!size) return { problem: 'It is not a picture. Use a PNG, or an SVG with a viewBox.' };
  const { type = '', width, height } = size;
  if (type !== 'png' && type !== 'svg')
    return { problem: `It is a ${type.toUpperCase()} picture. Save it as PNG or SVG.` };
  if (!bytes.includes(type === 'png' ? 'IEND' : '</svg>'))
    return { problem: 'The picture is cut short. Save it again.' };
  if (width !== height) return { problem: `It is ${width} × ${height}. Make it square.` };

  const url = `pictures/${hashOf(bytes)}.${type}`;
  if (type === 'png') {
    if (width < SIDE.least || width > SIDE.most)
      return { problem: `It is ${width} pixels wide. Use ${SIDE.least} to ${SIDE.most}.` };
    return { url, type: 'image/png', side: width, bytes };
  }
  if (!bytes.includes('http://www.w3.org/2000/svg'))
    return { problem: 'Browsers do not show an SVG without xmlns="http://www.w3.org/2000/svg".' };
  if (hasTooManyPixels(bytes)) return { problem: 'A picture inside it has too many pixels.' };
  return { url, type: 'image/svg+xml', bytes };
}
