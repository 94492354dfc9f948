import type { Page } from '@playwright/test';
import { expect, RULES, test } from './fixtures';
import { scan } from './keys';

/** Sends the tab to another entry as the browser's own buttons do, and waits for it to move. */
async function travel(page: Page, steps: number) {
  const session = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await session.send('Page.getNavigationHistory');
  const target = entries[Math.max(0, currentIndex + steps)];
  if (target && target !== entries[currentIndex]) {
    const moved = page.waitForEvent('framenavigated');
    await session.send('Page.navigateToHistoryEntry', { entryId: target.id });
    await moved;
  }
  await session.detach();
}

async function historyOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await session.send('Page.getNavigationHistory');
  await session.detach();
  return { urls: entries.map(({ url }) => url), isAtEnd: currentIndex === entries.length - 1 };
}

async function isSentForward(page: Page) {
  await expect.poll(async () => (await historyOf(page)).isAtEnd).toBe(true);
}

test('a reload lands on the attract screen, and ends the visit', async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');

  await page.reload();
  await kiosk.reaches('attract');
  await kiosk.startVisit();
  await kiosk.hasTotals(0, 0);
});

test('a tab that crashed opens inside the kiosk', async ({ kiosk, page, context }) => {
  await kiosk.visit('#/kiosk');
  await kiosk.setUp();
  const reopened = kiosk.inTab(await context.newPage());

  const session = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;

  await reopened.visit('#/kiosk');
  await reopened.reaches('attract');
});

test('Back never leaves, however often and however far', async ({ kiosk, page }) => {
  await kiosk.visit('#/kiosk');
  await kiosk.setUp();
  expect((await historyOf(page)).urls).not.toContain('about:blank');

  for (const steps of [-1, -1, -1, -2, -100]) {
    await travel(page, steps);
    await isSentForward(page);
    await kiosk.reaches('attract');
  }

  await page.reload();
  await kiosk.reaches('attract');
  for (let press = 0; press < 20; press++) await page.evaluate(() => history.back());
  await isSentForward(page);
  await kiosk.startVisit();
  await expect(kiosk.button("I'm done")).toBeVisible();
});

test('within a visit, Back leads Home and no further', async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');

  await travel(page, -1);
  await kiosk.reaches('idle');
  await travel(page, -1);
  await kiosk.hasTotals(1, 0);
  await kiosk.answer('g8a02', 'D:');
});

test("Back and Forward show nothing of the last visitor's", async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.typeId('a secret');
  await kiosk.reaches('unrecognized');
  await kiosk.press('Settings');
  await kiosk.reaches('settings');
  await kiosk.endVisit();

  await kiosk.startVisit();
  await travel(page, -1);
  await isSentForward(page);
  await kiosk.reaches('idle');

  await kiosk.typeId('another secret');
  await kiosk.reaches('unrecognized');
  await travel(page, -1);
  await kiosk.reaches('idle');
  await kiosk.endVisit();
  expect((await historyOf(page)).isAtEnd).toBe(true);
});

test('a second tab is locked, whether it was open before or after', async ({ kiosk, context }) => {
  const earlier = kiosk.inTab(await context.newPage());
  await earlier.visit('#/settings');
  await kiosk.visit('#/kiosk');
  await kiosk.setUp();
  await earlier.reaches('attract');

  const later = kiosk.inTab(await context.newPage());
  await later.visit('#/kiosk');
  await later.reaches('attract');
});

test('a page that the browser kept from before the lock comes back locked', async ({
  kiosk,
  page,
}) => {
  await kiosk.hasPin();
  await kiosk.visit('#/settings');

  // Playwright turns the back/forward cache off. A page's own write sends it no event either.
  await page.evaluate((rules) => {
    localStorage['lihyara:kiosk'] = JSON.stringify({ version: 1, data: { isLocked: true, rules } });
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, RULES);
  await kiosk.reaches('attract');
});

test('a typed route stays inside', async ({ kiosk, page, site }) => {
  await kiosk.open();
  for (const route of ['kiosk', 'settings', 'card/g7e01', 'scan', 'decks', 'no/such/page']) {
    await page.goto(`${site.url}#/${route}`);
    await expect(page).toHaveURL(`${site.url}#/`);
    await kiosk.reaches('attract');
  }

  await kiosk.startVisit();
  for (const route of ['kiosk', 'KIOSK/', 'kiosk?unlock=1', 'decks', 'progress']) {
    await page.goto(`${site.url}#/${route}`);
    await expect(page).toHaveURL(/#\/(\?.*)?$/);
    await kiosk.reaches('idle');
  }
});

test('a query string stays inside', async ({ kiosk }) => {
  await kiosk.open();
  for (const address of ['?kiosk=off', '?card=g7e01', 'index.html?reset=1#/kiosk']) {
    await kiosk.visit(address);
    await kiosk.reaches('attract');
  }
  await kiosk.startVisit();
});

test('a game that the host did not allow stays closed', async ({ kiosk, page, site }) => {
  await kiosk.allowCamera();
  await kiosk.open({ games: ['kachuful'] });
  await expect(kiosk.main).toContainText('Touch the screen');
  await expect(page.locator('video')).toHaveCount(0);
  await kiosk.press('Start playing');
  await expect(kiosk.main.getByRole('button')).toHaveText(['Kachuful']);

  for (const route of ['#/card/g7e01', '#/words', '#/decks']) {
    await page.goto(site.url + route);
    await expect(page).toHaveURL(`${site.url}#/`);
    await kiosk.reaches('choosingGame');
  }
  await kiosk.press('Kachuful');
  await expect(page).toHaveURL(/#\/kachuful/);
  await scan(page, 'LIHYARA:g7e01');
  await expect(page).toHaveURL(/#\/kachuful/);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('set-up saves the games, so the kiosk reloads and plays offline', async ({
    kiosk,
    page,
    site,
  }) => {
    await kiosk.visit('#/kiosk');
    await expect(page.getByText('The games are saved on this device')).toBeVisible();
    await kiosk.setUp();

    site.goDown();
    await page.reload();
    await kiosk.startVisit();
    await kiosk.answer('g7e01', 'hexagon');
    await kiosk.leave();
  });
});
