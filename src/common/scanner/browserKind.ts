import { isInAppBrowser, type BrowserTraits } from '../inApp/inAppBrowser';
import type en from './locales/en.json';

type BrowserKind = keyof typeof en.allowSteps;

/** Chooses the steps for unblocking the camera. Only a browser's name tells where its menus are. */
export function browserKind(browser: BrowserTraits & { maxTouchPoints: number }): BrowserKind {
  const { userAgent, maxTouchPoints, standalone } = browser;
  // An iPad calls itself a Mac.
  const isIos =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

  if (isInAppBrowser(browser)) return 'inApp';
  if (isIos && standalone) return 'iosInstalled';
  if (isIos) return /CriOS|FxiOS|EdgiOS/.test(userAgent) ? 'iosOther' : 'iosSafari';
  if (/Firefox/.test(userAgent)) return 'firefox';
  if (/Android/.test(userAgent)) return 'android';
  return /Chrom/.test(userAgent) ? 'chromium' : 'safari';
}
