import { hasTooManyPixels } from '@/domain/pictureSize';
import { withDecoder } from './decoder';
import type { PhotoResult } from './protocol';

export const MAX_PHOTO_BYTES = 50_000_000;

/** Why a file is not worth decoding, if it is not. */
export async function faultOfPhoto(file: Blob): Promise<'tooLarge' | 'notAnImage' | undefined> {
  if (file.size > MAX_PHOTO_BYTES) return 'tooLarge';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'notAnImage';
  return hasTooManyPixels(new Uint8Array(bytes)) ? 'tooLarge' : undefined;
}

/** Every code in a picture file, nearest the centre first. Never rejects. */
export async function readPhoto(file: Blob): Promise<PhotoResult> {
  const problem = await faultOfPhoto(file);
  if (problem) return { problem };

  const attempt = (): Promise<PhotoResult> => withDecoder((decoder) => decoder.readPhoto(file));
  // The second attempt gets a new worker.
  return attempt()
    .catch(attempt)
    .catch(() => ({ problem: 'decoderFailed' }));
}
