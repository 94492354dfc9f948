import type { Page } from '@playwright/test';

/** Headless Chromium has no voices, so this stands in for the system's. */
export async function installVoices(page: Page, voices: object[]) {
  await page.addInitScript((installed) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(readonly text) {}
    };
    speechSynthesis.getVoices = () => installed;
    speechSynthesis.speak = ({ text, rate, voice }) =>
      window.said.push(`${voice.name} ${rate} ${text}`);
    speechSynthesis.cancel = () => window.said.push('stopped');
  }, voices);
  return () => page.evaluate(() => window.said);
}

export const LOCAL = { name: 'local', lang: 'en-PH', localService: true };
