import { test as base, chromium } from '@playwright/test';
import { launchOptions } from '../../tools/build/browser';
import { LONG, TEST_DECK } from '../support/cards';
import { serveSite } from '../support/site';
import { BlindPlayer } from './blindPlayer';
import { Desktop } from './desktop/desktop';

const BROWSER_FLAGS = [
  '--force-renderer-accessibility',
  '--disable-gpu',
  '--use-fake-device-for-media-stream',
  '--deny-permission-prompts',
  // Without the browser's own bars, Tab stays in the page.
  '--kiosk',
  // Hides the warning about running with no sandbox, which Orca would read.
  '--test-type',
];

export const test = base.extend<{ player: BlindPlayer }, { desktop: Desktop }>({
  desktop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const desktop = new Desktop();
      try {
        await desktop.start();
        await use(desktop);
      } finally {
        await desktop.stop();
      }
    },
    { scope: 'worker' },
  ],

  async context({ desktop }, use) {
    const context = await chromium.launchPersistentContext('', {
      ...launchOptions(...BROWSER_FLAGS),
      headless: false,
      env: desktop.env,
      viewport: null,
      serviceWorkers: 'block',
    });
    await use(context);
    await context.close();
  },

  async page({ context }, use) {
    await use(context.pages()[0] ?? (await context.newPage()));
  },

  /** Starts on Home, with the test deck. */
  async player({ desktop, page }, use, testInfo) {
    const site = await serveSite();
    site.useDeck([...TEST_DECK, LONG]);
    const player = new BlindPlayer(desktop);
    try {
      await player.after('open the app', () => page.goto(site.url));
      await page.locator('main[data-state="idle"]').waitFor();
      await player.hears('Finished loading Lihyara');
      // A new window gives the keys to its address bar, even when that is hidden.
      await page.bringToFront();
      await page.getByRole('heading', { level: 1 }).focus();
      await player.waitUntilOnHeading('Lihyara');
      await use(player);
    } finally {
      site.close();
      player.endStep();
      const hasFailed = testInfo.status !== 'passed';
      if (hasFailed || process.env.TRANSCRIPT) console.log(player.transcript.join('\n'));
    }
  },
});

/** How Orca names a screen whose heading takes the focus. */
export const heading = (title: string) => `${title} heading level 1`;
