import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../support/site';
import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

test('the first visit caches three games, Decks and Classes in 1.5 MB', async ({
  keeper,
  page,
  site,
}) => {
  await keeper.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const urls = await page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.replace(/\?.*/, ''));
  });
  const sizes = [...urls, `${site.url}serviceWorker.js`].map(
    (url) => gzipSync(readFileSync(join(DIST, url.slice(site.url.length)))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_500_000);

  site.goDown();
  for (const [address, state] of [
    ['?a#/card/g7e01', 'answering'],
    ['?b#/kiosk', 'kioskSetup'],
    ['?c#/kachuful', 'setup'],
    ['?d#/classes', 'newSection'],
    ['?e#/practice', 'choosingGrade'],
    ['?f#/practice/card/triangle-angles.third-angle~1', 'answering'],
  ]) {
    await keeper.visit(address);
    await keeper.reaches(state);
  }
});

test('Settings saves a game on request, and says when it cannot', async ({
  keeper,
  page,
  site,
}) => {
  await keeper.listen();
  await keeper.visit('#/settings');
  const wordQuest = page.getByRole('heading', { name: 'Word Quest' }).locator('..');
  await expect(wordQuest).toContainText(/MB to save/);

  await keeper.press('Save Word Quest');
  await expect(wordQuest).toContainText('Works offline');
  expect(await keeper.heard()).toContain('Saving… 0%');

  site.goDown();
  await keeper.press('Save Map maker');
  await expect(keeper.main).toContainText('It could not be saved');
  await keeper.visit('?offline#/words');
  await expect(keeper.main).toContainText('Archer');
});
