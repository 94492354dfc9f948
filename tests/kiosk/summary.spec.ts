import type { Page } from '@playwright/test';
import { expect, test, type Kiosk } from './fixtures';
import { scan } from './keys';

test.beforeEach(async ({ kiosk, page }) => {
  await page.clock.install();
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');
});

test('“Keep playing” goes back to the same question, with the same score', async ({ kiosk }) => {
  await kiosk.press('Next card');
  await kiosk.press('Grade 8');
  await kiosk.reaches('answering');
  const choices = await kiosk.answers.allTextContents();

  for (let time = 0; time < 2; time++) {
    await kiosk.press("I'm done");
    await expect(kiosk.main).toContainText('1 of 1 right');
    await kiosk.press('Keep playing');
    await expect(kiosk.answers).toHaveText(choices);
  }
  await kiosk.choose('eighth');
  await kiosk.press('See how you did');
  await kiosk.hasTotals(1, 1);
  expect(await kiosk.visitsCounted()).toBe(1);
});

async function startAgain(kiosk: Kiosk) {
  await kiosk.reaches('attract');
  await kiosk.startVisit();
}

const WAYS_ON: Record<string, (kiosk: Kiosk, page: Page) => Promise<unknown>> = {
  async 'the time-out, which a touch does not put off'(kiosk, page) {
    await page.clock.fastForward(10_000);
    await kiosk.heading.click();
    await page.clock.fastForward(20_000);
    expect(await kiosk.main.getAttribute('data-state')).toBe('attract');
    await kiosk.startVisit();
  },
  async 'Back, and then Finish'(kiosk, page) {
    await page.evaluate(() => history.back());
    await page.keyboard.press('Escape');
    await kiosk.reaches('summary');
    await kiosk.press('Finish');
    await page.evaluate(() => history.back());
    await startAgain(kiosk);
  },
  async 'a reload'(kiosk, page) {
    await page.reload();
    await startAgain(kiosk);
  },
  async Settings(kiosk) {
    await kiosk.press('Settings');
    await kiosk.reaches('settings');
    await kiosk.press('Back');
  },
  async 'a scanned card'(kiosk, page) {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await scan(page, 'LIHYARA:g8a02');
    await page.clock.resume();
    await kiosk.reaches('answering');
    await kiosk.press('Back');
  },
};

for (const [way, goOn] of Object.entries(WAYS_ON)) {
  test(`the next visitor inherits nothing by ${way}`, async ({ kiosk, page }) => {
    await kiosk.press("I'm done");
    await kiosk.hasTotals(1, 0);
    await goOn(kiosk, page);
    await kiosk.reaches('idle');
    await kiosk.hasTotals(0, 0);
    await kiosk.press("I'm done");
    await expect(kiosk.main).toContainText('Come back any time.');
    await expect(kiosk.main).not.toContainText('Math Quest');
  });
}

test('a game at the table is summed up with its standings', async ({ kiosk }) => {
  await kiosk.press('Next card');
  await kiosk.press('Play together');
  await kiosk.press('Start game');
  await kiosk.press('Type or pick a card');
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.press("I'm done");
  await kiosk.hasTotals(2, 0);
  await expect(kiosk.main).toContainText(/Play together\W?Player 1\W?, 1 point/);
});
