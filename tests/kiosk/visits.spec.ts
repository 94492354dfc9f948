import { expect, HOST_BUTTON, test } from './fixtures';

test.describe('a visit starts', () => {
  test.use({ hasTouch: true });

  test('with a touch anywhere', async ({ kiosk, page }) => {
    await kiosk.open();
    await page.touchscreen.tap(30, 150);
    await kiosk.reaches('idle');
    expect(await kiosk.visitsCounted()).toBe(1);
  });

  test('with a key', async ({ kiosk, page }) => {
    await kiosk.open();
    await page.keyboard.press('Space');
    await kiosk.reaches('idle');
    expect(await kiosk.visitsCounted()).toBe(1);
  });

  test('with a card, but not again while it is left lying', async ({ kiosk, page, showCamera }) => {
    await kiosk.allowCamera();
    showCamera({ text: 'LIHYARA:g7e01' });
    await kiosk.open();
    await kiosk.reaches('answering');
    await kiosk.endVisit();

    await kiosk.letCameraRun(3);
    await kiosk.reaches('attract');
    expect(await kiosk.visitsCounted()).toBe(1);
    await expect(page.locator('video')).toHaveCSS('scale', '-1 1');
  });

  test('with no other code', async ({ kiosk, showCamera }) => {
    await kiosk.allowCamera();
    showCamera({ text: 'https://example.org/' });
    await kiosk.watchCamera();
    await kiosk.open();
    await kiosk.letCameraRun(2);
    await kiosk.reaches('attract');
    expect(await kiosk.cameraRequests()).toMatchObject([
      { video: { facingMode: { ideal: 'user' } } },
    ]);
  });
});

test("a visitor's score and settings are theirs alone", async ({ kiosk, page }) => {
  const html = page.locator('html');
  await kiosk.visit();
  await kiosk.answer('g7e01', 'pentagon');
  await kiosk.visit('#/kiosk');
  const devicesOwn = await kiosk.stored();
  await kiosk.setUp();

  await kiosk.startVisit();
  await kiosk.hasTotals(0, 0);
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.press('Settings');
  await page.getByRole('radio', { name: 'High contrast dark' }).check();
  await page.getByRole('group', { name: 'Text size' }).getByRole('radio', { name: '150%' }).check();
  await kiosk.press("I'm done");
  await kiosk.reaches('summary');
  await kiosk.hasTotals(1, 0);
  await expect(html).toHaveAttribute('data-theme', 'contrastDark');

  await kiosk.press('Finish');
  await expect(html).toHaveAttribute('data-theme', 'light');
  await expect(html).toHaveCSS('font-size', '16px');
  await kiosk.startVisit();
  await kiosk.hasTotals(0, 0);

  await kiosk.leave();
  const isPlayersData = ([key]: [string, string]) => !/kiosk|host-pin/.test(key);
  expect(Object.entries(await kiosk.stored()).filter(isPlayersData)).toEqual(
    Object.entries(devicesOwn),
  );
  await kiosk.press('Back');
  await kiosk.hasTotals(0, 1);
});

test('the host sees totals by day and by card', async ({ kiosk, page }) => {
  await kiosk.open();
  for (const choice of ['hexagon', 'octagon', 'triangle']) {
    await kiosk.startVisit();
    await kiosk.answer('g7e01', choice);
    await kiosk.endVisit();
  }
  await kiosk.leave();

  expect(await kiosk.visitsCounted()).toBe(3);
  await expect(page.getByRole('table', { name: 'By day' }).getByRole('cell')).toHaveText([
    '3',
    '1',
    '2',
  ]);
  await expect(page.getByRole('row', { name: 'g7e01' }).getByRole('cell')).toHaveText(['1', '2']);
});

test('Settings opens from the attract screen, the summary and the PIN pad', async ({
  kiosk,
  page,
}) => {
  await kiosk.open();
  await kiosk.press('Settings');
  await kiosk.reaches('settings');
  await kiosk.endVisit();

  await kiosk.button('Settings').press('Enter');
  await kiosk.reaches('settings');
  await kiosk.press('Back');
  await kiosk.answer('g7e01', 'hexagon');
  await kiosk.press("I'm done");
  await kiosk.press('Settings');
  await kiosk.reaches('settings');
  await page.keyboard.press('Escape');
  await kiosk.hasTotals(0, 0);
  await kiosk.endVisit();

  await kiosk.press(HOST_BUTTON);
  await kiosk.press('Settings');
  await kiosk.reaches('settings');
  expect(await kiosk.visitsCounted()).toBe(4);
});

test('the attract screen is still under reduced motion', async ({ kiosk, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await kiosk.open();
  await expect.poll(animations).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animations).toBe(0);
});
