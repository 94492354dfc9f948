import { readFileSync } from 'node:fs';
import { TEST_DECK } from '../support/cards';
import { DIST } from '../support/site';
import { expect, HOST_BUTTON, test } from './fixtures';

test('a lost camera is retried, and typing works meanwhile', async ({ kiosk, page }) => {
  await kiosk.allowCamera();
  await kiosk.watchCamera();
  await kiosk.open();
  await kiosk.letCameraRun(0);

  await page.evaluate(() => {
    window.beforeCameraOpens = () => Promise.reject(new DOMException('', 'NotFoundError'));
    for (const track of window.cameraTracks) track.dispatchEvent(new Event('ended'));
  });
  await expect(page.locator('main').getByText('The camera is resting')).toBeVisible();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.endVisit();
  await expect(page.locator('main').getByText('The camera is resting')).toBeVisible();

  await page.evaluate(() => (window.beforeCameraOpens = undefined));
  await kiosk.letCameraRun(0);
  expect(await kiosk.liveCameras()).toBe(1);

  await kiosk.leave();
  await expect(kiosk.logEntry('Camera:').first()).toBeVisible();
  expect(await kiosk.liveCameras()).toBe(0);
});

test('a crashed worker is replaced, and cards are read again', async ({
  kiosk,
  page,
  showCamera,
}) => {
  await kiosk.allowCamera();
  const firstWorker = page.waitForEvent('worker');
  await kiosk.open();
  await kiosk.letCameraRun(0.5);

  const nextWorker = page.waitForEvent('worker');
  await (await firstWorker).evaluate(() => void setTimeout(() => self.close()));
  await nextWorker;

  await kiosk.startVisit();
  showCamera({ text: 'LIHYARA:g7e01' });
  await kiosk.press('Scan Location Card');
  await kiosk.reaches('answering');
});

test('an unexpected error ends the visit and goes in the log', async ({
  kiosk,
  expectedErrors,
}) => {
  expectedErrors.push(/a bug/);
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.crash('a bug');
  await kiosk.reaches('attract');
  await kiosk.startVisit();
  await kiosk.hasTotals(0, 0);

  await kiosk.leave();
  await expect(kiosk.logEntry('Error: a bug')).toBeVisible();
});

test('errors in a row reload the page, and the host can still leave', async ({
  kiosk,
  page,
  expectedErrors,
}) => {
  async function crashRepeatedly() {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    for (let crash = 0; crash < 3; crash++) await kiosk.crash('a bug');
    await kiosk.reaches('restarting');
  }
  expectedErrors.push(/a bug/);
  await page.clock.install();
  await kiosk.open();

  await crashRepeatedly();
  const reloaded = page.waitForEvent('load');
  await page.clock.resume();
  await reloaded;
  await kiosk.reaches('attract');

  await crashRepeatedly();
  await kiosk.leave();
  await expect(kiosk.logEntry('Error: a bug')).toContainText('6 times');
});

test('a deck that did not load is fetched again between visits', async ({
  kiosk,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  site.overrides.set('lihyara_all_cards.json', null);
  await kiosk.open();
  await kiosk.press('Start playing');
  await expect(kiosk.heading).toHaveText('The cards did not load');
  await expect(kiosk.page.locator('a[href], input[type=file]')).toHaveCount(0);

  site.useDeck(TEST_DECK);
  await kiosk.endVisit();
  await kiosk.startVisit();
});

test('set-up asks for persistent storage', async ({ kiosk, page }) => {
  await kiosk.visit('#/kiosk');
  const requests = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    navigator.storage.persist = async () => ++counter.count > 0;
    return counter;
  });
  await kiosk.setUp();
  expect(await requests.jsonValue()).toEqual({ count: 1 });
});

test('what is stored stays bounded', async ({ kiosk, expectedErrors }) => {
  const count = <Item>(length: number, make: (index: number) => Item) =>
    Array.from({ length }, (_, index) => make(index));
  const dayKey = (index: number) =>
    `kiosk-day:${new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10)}`;
  expectedErrors.push(/one more/);
  await kiosk.seed({
    ...Object.fromEntries(count(120, (index) => [dayKey(index), { visits: 1, cards: [] }])),
    'kiosk-log': count(20, (index) => ({ text: `old ${index}`, lastAt: 0, count: 1 })),
  });
  await kiosk.open();
  const keysBefore = Object.keys(await kiosk.stored());

  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.crash('one more');
  await kiosk.reaches('attract');

  const stored = await kiosk.stored();
  expect(Object.keys(stored)).toHaveLength(keysBefore.length);
  expect(JSON.parse(stored['lihyara:kiosk-log']).data).toHaveLength(20);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an update waits for the visitor to finish', async ({ kiosk, page, site }) => {
    const isUpdateWaiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await kiosk.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await kiosk.startVisit();

    site.overrides.set('serviceWorker.js', `${readFileSync(`${DIST}/serviceWorker.js`)}\n// next`);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isUpdateWaiting).toBe(true);
    await kiosk.answer('g7e01', 'hexagon');
    await kiosk.press("I'm done");
    await kiosk.hasTotals(1, 0);

    const reloaded = page.waitForEvent('load');
    await kiosk.press('Finish');
    await reloaded;
    await kiosk.reaches('attract');
    expect(await isUpdateWaiting()).toBe(false);
    await expect(kiosk.button(HOST_BUTTON)).toBeVisible();
  });
});
