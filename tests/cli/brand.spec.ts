import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Kiosk } from '../kiosk/fixtures';

const NAME = 'Bilang <b>&"{x}" $&';

/** Runs the built `lihyara serve` with a brand. Each run replaces the last, at the same address. */
const test = base.extend({
  async host({ page }, use, { outputDir }) {
    mkdirSync(outputDir, { recursive: true });
    copyFileSync('public/icons/icon-192.png', `${outputDir}/logo.png`);
    let server;
    let port = '0';

    async function stop() {
      if (server?.kill()) await once(server, 'exit');
    }
    async function serve(brand) {
      await stop();
      writeFileSync(`${outputDir}/brand.json`, JSON.stringify(brand));
      const args = ['serve', '--port', port, '--brand', `${outputDir}/brand.json`];
      server = spawn(process.execPath, ['cli/lihyara.js', ...args]);
      const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
      ({ port } = new URL(url));
      return new Kiosk(page, url);
    }

    await use({ serve, stop });
    await stop();
  },
});

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('a brand reaches an installed copy as an update, and works offline', async ({
  host,
  page,
}) => {
  const user = await host.serve({});
  await user.visit();
  await installed(page);
  await expect(page).toHaveTitle('Lihyara');

  await host.serve({ name: NAME, subtitle: 'San Isidro High', icon: 'logo.png' });
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await Promise.all([page.waitForEvent('load'), user.press('Update now')]);
  await host.stop();

  await user.visit('?offline');
  await expect(page).toHaveTitle(NAME);
  await expect(user.heading).toHaveText(NAME);
  await expect(page.getByRole('banner')).toContainText('San Isidro High');
  await expect(page.locator('header img')).toHaveJSProperty('naturalWidth', 192);

  const devtools = await page.context().newCDPSession(page);
  expect(JSON.parse((await devtools.send('Page.getAppManifest')).data).name).toBe(NAME);

  await user.visit('#/decks');
  await expect(user.main).toContainText(`Comes with ${NAME}`);
  await user.visit('#/decks/bundled/print');
  await expect(user.main.locator('.card').first()).toContainText(NAME);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a hidden game has no button, route or place in the kiosk', async ({ host, page }) => {
    const user = await host.serve({ games: ['mathQuest', 'wordQuest'] });
    await user.visit('#/kachuful/history');
    await user.reaches('idle');
    await expect(user.button('Word Quest')).toBeVisible();
    await expect(user.main).not.toContainText('Kachuful');

    await user.visit('#/settings');
    await expect(user.heading).toHaveText('Settings');
    await expect(user.main).not.toContainText('Kachuful');

    await user.visit('#/kiosk');
    await expect(page.getByRole('group', { name: 'Games allowed' })).toContainText('Word Quest');
    await expect(user.main).not.toContainText('Kachuful');
  });

  test('the default language holds until a player chooses another', async ({ host, page }) => {
    const user = await host.serve({ language: 'fil' });
    await user.visit('#/settings');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fil');
    await user.main.getByText('English', { exact: true }).click({ force: true });
    await page.reload();
    await expect(user.heading).toHaveText('Settings');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');

    await host.serve({ language: 'ko' });
    await user.visit('?korean#/words');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  });

  test('Home offers the other games where the card game is hidden', async ({ host }) => {
    const user = await host.serve({ name: 'Word Club', games: ['wordQuest'] });
    await user.visit('?card=g7e01');
    await expect(user.heading).toHaveText('Word Club');
    await expect(user.main.getByRole('button')).toHaveText([/Word Quest/, /For teachers/]);
    await user.press('For teachers');
    await expect(user.button('Kiosk mode')).toBeVisible();
    await expect(user.button('All cards')).toHaveCount(0);
  });

  test('a kiosk that was locked to a hidden game offers what is left', async ({ host }) => {
    const user = await host.serve({ name: 'Card Room', games: ['kachuful'] });
    await user.open({ games: ['mathQuest'] });
    await expect(user.main).toContainText('Card Room');
    await user.press('Start playing');
    await expect(user.main.getByRole('button')).toHaveText(['Kachuful']);
  });
});
