import type { ScannerProblem } from '@machines/scanner/types';
import { promiseTimeout } from '@vueuse/core';
import { listCameras } from './listCameras';

/** Leaves time to read the permission prompt. */
const ANSWER_TIMEOUT_MS = 12_000;
/** An installed iOS app can be given a stream that never shows a frame (html5-qrcode #713). */
const FIRST_FRAME_TIMEOUT_MS = 6000;
/** A camera that was closed a moment ago can still be busy (html5-qrcode #38). */
const BUSY_RETRIES_MS = [300, 900];

/** Enough for a code held up to the camera. */
const USUAL_SIZE = { width: 1280, height: 720 };

class CameraError extends Error {
  override name = 'CameraError';

  constructor(readonly problem: ScannerProblem) {
    super(`The camera could not start: ${problem}`);
  }
}

const PROBLEMS_BY_ERROR_NAME: Record<string, ScannerProblem> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'noDevice',
  NotSupportedError: 'noDevice',
  OverconstrainedError: 'noDevice',
};

/** What is left is `NotReadableError`, or Firefox's `AbortError`: something else has the camera. */
export function problemOf(error: unknown): ScannerProblem {
  if (error instanceof CameraError) return error.problem;
  const name = error instanceof Object && 'name' in error ? String(error.name) : '';
  return PROBLEMS_BY_ERROR_NAME[name] ?? 'busy';
}

export interface CameraRequest {
  facing: 'user' | 'environment';
  /** The camera that the player chose last, if any. */
  deviceId?: string;
  /** The picture's size, or the nearest that the camera has. */
  size?: { width: number; height: number };
  /** Where to play the stream. A camera counts as open once a frame has arrived there. */
  video: Promise<HTMLVideoElement>;
  /** Stops the camera, also when it opens later. */
  signal: AbortSignal;
}

/** Fires `allow` when a request that had timed out is granted after all. */
export const lateAnswers = new EventTarget();

let queue: Promise<unknown> = Promise.resolve();

/** Opens one camera at a time: two requests at once can each make the other fail. */
export function openCamera(request: CameraRequest): Promise<MediaStream> {
  const opening = queue.then(() => openFirstWorking(request));
  queue = opening.catch(() => undefined);
  return opening;
}

async function* candidates(request: CameraRequest): AsyncGenerator<MediaTrackConstraints> {
  const { deviceId, facing } = request;
  if (deviceId) yield { deviceId: { exact: deviceId } };
  yield { facingMode: { ideal: facing } };

  // One faulty camera must not keep the others from being used (html5-qrcode #1064).
  const cameras = await listCameras();
  if (cameras.length < 2) return;
  for (const other of cameras) if (other !== deviceId) yield { deviceId: { exact: other } };
}

async function openFirstWorking(request: CameraRequest): Promise<MediaStream> {
  if (!window.isSecureContext) throw new CameraError('insecure');
  if (!navigator.mediaDevices?.getUserMedia) throw new CameraError('noDevice');

  const { width, height } = request.size ?? USUAL_SIZE;
  let failure = new CameraError('noDevice');
  for await (const camera of candidates(request)) {
    const constraints = { width: { ideal: width }, height: { ideal: height }, ...camera };
    const stream = await requestUntilFree(constraints, request.signal).catch((error: unknown) => {
      const problem = problemOf(error);
      if (request.signal.aborted || problem === 'denied' || problem === 'hung') throw error;
      if (problem === 'busy') failure = new CameraError(problem);
    });
    if (!stream) continue;
    if (await showsFrames(stream, request)) return stream;
    stop(stream);
    failure = new CameraError('hung');
  }
  throw failure;
}

async function requestUntilFree(
  constraints: MediaTrackConstraints,
  signal: AbortSignal,
): Promise<MediaStream> {
  for (const wait of BUSY_RETRIES_MS) {
    try {
      return await requestStream(constraints, signal);
    } catch (error) {
      if (signal.aborted || problemOf(error) !== 'busy') throw error;
      await promiseTimeout(wait);
    }
  }
  return requestStream(constraints, signal);
}

/** The request cannot be withdrawn, so a stream that nobody waits for is stopped on arrival. */
function requestStream(
  constraints: MediaTrackConstraints,
  signal: AbortSignal,
): Promise<MediaStream> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      reject(new CameraError('hung'));
    }, ANSWER_TIMEOUT_MS);

    navigator.mediaDevices
      .getUserMedia({ video: constraints })
      .then((stream) => {
        if (isLate || signal.aborted) stop(stream);
        if (isLate) lateAnswers.dispatchEvent(new Event('allow'));
        signal.throwIfAborted();
        signal.addEventListener('abort', () => stop(stream));
        resolve(stream);
      })
      .catch(reject)
      .finally(() => clearTimeout(timer));
  });
}

function showsFrames(stream: MediaStream, { video, signal }: CameraRequest): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), FIRST_FRAME_TIMEOUT_MS);
    signal.addEventListener('abort', () => resolve(false));
    void video.then((element) => {
      if (signal.aborted) return;
      element.addEventListener('loadeddata', () => resolve(true), { once: true, signal });
      signal.addEventListener('abort', () => (element.srcObject = null));
      element.srcObject = stream;
      // A start that fails shows as a lack of frames.
      element.play().catch(() => undefined);
    });
  });
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
