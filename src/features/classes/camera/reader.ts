// The page's side of the worker that reads answer cards.
import { askWorker } from '@/common/askWorker';
import { grabFrame } from '@/common/scanner/reading/grabFrame';
import { faultOfPhoto } from '@/common/scanner/reading/readPhoto';
import { promiseTimeout } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import type { Reply, Seen } from './reader.worker';

/** Looks closer together than this may be of one frame, which must not agree with itself. */
const FRAME_MS = 40;

const startWorker = (): Worker =>
  new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });

/** Each photo has a worker of its own, so that its memory is given back at once. */
export async function readClassPhoto(picture: Blob, signal: AbortSignal): Promise<Reply> {
  const problem = await faultOfPhoto(picture);
  if (problem) return { problem };
  return askWorker<Reply>(startWorker(), picture, signal).catch(() => ({
    problem: 'decoderFailed',
  }));
}

/** A phone may store a frame turned any way. Only some browsers say whether it has. */
function isStoredAsShown(picture: VideoFrame | ImageBitmap): boolean {
  if (picture instanceof ImageBitmap) return true;
  return 'rotation' in picture && picture.rotation === 0 && !('flip' in picture && picture.flip);
}

interface Watcher {
  onSeen: (seen: Seen) => void;
  onFailure: () => void;
}

/** Reads the whole of each frame, the way up that it is shown, while the calling scope lives. */
export function watchRoom(video: HTMLVideoElement, { onSeen, onFailure }: Watcher): void {
  const worker = startWorker();
  let allowRaw = true;
  let isStopped = false;

  async function look(): Promise<void> {
    const { picture } = (await grabFrame(video, { allowRaw })) ?? {};
    if (!picture) return;
    allowRaw &&= isStoredAsShown(picture);
    if (isStopped || !isStoredAsShown(picture)) return picture.close();

    const reply = await new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(picture, [picture]);
    });
    if (isStopped) return;
    if ('reads' in reply) onSeen(reply);
    // The raw frames may be what this browser cannot handle.
    else if (allowRaw) allowRaw = false;
    else onFailure();
  }

  async function run(): Promise<void> {
    // iOS pauses a video while it is out of sight, as it is between questions.
    void video.play().catch(() => undefined);
    while (!isStopped) await Promise.all([look(), promiseTimeout(FRAME_MS)]);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    onFailure();
  };
  // The worker ends only once it has closed the frame that it holds.
  void run()
    .catch(onFailure)
    .finally(() => worker.terminate());
  onScopeDispose(() => (isStopped = true));
}
