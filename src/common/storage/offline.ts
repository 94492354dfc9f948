/** Some networks hold a request open and never answer it. */
const LONGEST_SILENCE_MS = 60_000;

/** What the first visit leaves out. `heroes` is all of them, and `heroes/mage_girl` one. */
export type Pack =
  | 'creator'
  | 'words'
  | 'ocr'
  | 'readers'
  | 'classFiles'
  | 'translations'
  | 'heroes'
  | `heroes/${string}`;

/** Gives nothing where there can be no service worker, as in a private window. Can be repeated. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!import.meta.env.PROD) return undefined;
  return navigator.serviceWorker?.register('serviceWorker.js').catch(() => undefined);
}

/** The service worker is active only once the first visit's files are in its cache. */
async function activeWorker(): Promise<ServiceWorker | undefined> {
  const registration = await registerWorker();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker?.state === 'installing' || worker?.state === 'installed')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  return worker && worker.state !== 'redundant' ? worker : undefined;
}

/** Gives the service worker's answer, if there is one. Any numbers before it are progress. */
async function ask<Answer>(
  question: object,
  onProgress?: (share: number) => void,
): Promise<Answer | undefined> {
  const worker = await activeWorker();
  if (!worker) return undefined;

  const { port1: replies, port2: replyTo } = new MessageChannel();
  worker.postMessage(question, [replyTo]);
  return new Promise<Answer | undefined>((resolve) => {
    const giveUpLater = (): number => window.setTimeout(resolve, LONGEST_SILENCE_MS);
    let timer = giveUpLater();
    replies.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (typeof data !== 'number') return resolve(data);
      timer = giveUpLater();
      onProgress?.(data);
    };
  }).finally(() => replies.close());
}

/** Caches these packs, through later updates too. Gives whether the app and they now work offline. */
export function keepOffline(...packs: Pack[]): Promise<boolean> {
  return keepWithProgress(packs);
}

/** As `keepOffline`, telling what share of the missing bytes has arrived, from 0 to 1. */
export async function keepWithProgress(
  packs: Pack[],
  onProgress?: (share: number) => void,
): Promise<boolean> {
  return (await ask({ keep: packs }, onProgress)) === true;
}

export interface PackSize {
  missingBytes: number;
}

/** What each group of packs lacks, or nothing for a group whose first pack is not in this build. */
export function surveyPacks(groups: Pack[][]): Promise<(PackSize | undefined)[] | undefined> {
  return ask({ survey: groups });
}

/** Asks the browser not to clear our data when the disk runs low. It may say no. */
export function requestPersistence(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
