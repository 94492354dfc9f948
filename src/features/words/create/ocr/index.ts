import { keepOffline } from '@/common/storage/offline';
import { declaredSize, hasTooManyPixels } from '@/domain/pictureSize';
import type { Size } from '@/vision/wordSheets/pixels/picture';
import type { Row } from '@/vision/wordSheets/types';

export type { Row };

interface Recognition {
  /** The upright, straightened sheet as a JPEG. Each row's box is in its pixels. */
  page: Blob;
  pageSize: Size;
  rows: Row[];
}

type RecognitionFault =
  | 'tooLarge'
  | 'tooManyPixels'
  | 'notAnImage'
  | 'noWordSheet'
  | 'engineUnavailable'
  | 'engineFailed';

export type Outcome = Recognition | { fault: RecognitionFault };

export interface Progress {
  stage: 'loading' | 'preparing' | 'reading';
  /** How much of this stage is done, from 0 to 1. */
  share: number;
}

export type WorkerMessage = { progress: Progress } | { outcome: Outcome };

export const ENGINE = 'tesseract.js-core 7.0.0, eng and kor 4.0.0_best_int';

/** Goes up with every change that could read the same photo differently. */
export const PIPELINE_VERSION = 3;

export const MOST_PHOTO_MEGABYTES = 25;

/** Finds what is wrong with a photo from its size and header, without decoding it. */
export async function checkPhoto(photo: Blob): Promise<RecognitionFault | undefined> {
  if (photo.size > MOST_PHOTO_MEGABYTES * 2 ** 20) return 'tooLarge';
  const bytes = new Uint8Array(await photo.arrayBuffer());
  if (!declaredSize(bytes)) return 'notAnImage';
  return hasTooManyPixels(bytes) ? 'tooManyPixels' : undefined;
}

interface RecogniseOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Reads the pairs on a photographed word sheet. Aborting rejects with the signal's reason. */
export async function recognise(photo: Blob, options: RecogniseOptions = {}): Promise<Outcome> {
  const { signal, onProgress } = options;
  const fault = await checkPhoto(photo);
  signal?.throwIfAborted();
  if (fault) return { fault };

  const worker = new Worker(new URL('./ocr.worker.ts', import.meta.url), { type: 'module' });
  const done = new AbortController();

  return new Promise<Outcome>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
    // The worker reports its own failures, so this is a script that did not load.
    worker.onerror = () => resolve({ fault: 'engineUnavailable' });
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('outcome' in data) return resolve(data.outcome);
      // Asked for only now, so that the files come from the HTTP cache instead of a second download.
      if (data.progress.stage === 'preparing') void keepOffline('ocr');
      onProgress?.(data.progress);
    };
    worker.postMessage(photo);
  }).finally(() => {
    done.abort();
    worker.terminate();
  });
}
