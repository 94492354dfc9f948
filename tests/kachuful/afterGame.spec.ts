import jsQR from 'jsqr';
import { readFileSync } from 'node:fs';
import { FINAL_ROWS, FINISHED_GAME, GAME, LINK } from './samples';
import { expect, test } from './scorer';

test.use({ reducedMotion: 'reduce', timezoneId: 'UTC' });

test('history and statistics follow the games that have ended', async ({ scorer, page }) => {
  const games = scorer.main.getByRole('listitem');
  await scorer.resume(FINISHED_GAME);
  await scorer.goOn('New game');
  await scorer.seat('ASHA', 'Bina');
  await scorer.press('Start game');
  await scorer.playRound({ ASHA: 8, Bina: 1 }, { ASHA: 8, Bina: 0 });
  await scorer.fromMenu('End game early');
  await scorer.press('Undo');
  await scorer.fromMenu('History');
  await expect(games).toHaveText([/ASHA won/, /=1\+1 won.*7 Mar 2026/]);
  await scorer.press('Back');
  await scorer.press('Redo');
  await scorer.goOn('New game');
  await scorer.press('Add Bina');
  await expect(scorer.field('Player 1')).toHaveValue('Bina');

  await scorer.press('Statistics');
  await scorer.field('Average score').check();
  await page.getByRole('button', { name: 'ASHA 2 games 20.5' }).click();
  await expect(page.getByRole('definition')).toHaveText([
    '50%',
    '1 of 2 games',
    '20.5',
    '23',
    '75%',
  ]);
  await expect(games.filter({ hasText: '=1+1' })).toHaveText('=1+1: 0 won · 1 lost');

  await scorer.visit('#/kachuful/history');
  await page.reload();
  await expect(games).toHaveCount(2);
  await scorer.field('Search by player or date').fill('દીપા 2026-03-07');
  await expect(games).toHaveCount(1);
  await scorer.press('Delete the game of 7 Mar 2026, 12:00');
  await expect(games).toHaveCount(0);
  await expect(scorer.button('Undo')).toBeFocused();
  await scorer.press('Undo');
  await page.getByRole('button', { name: '=1+1 won' }).click();
  await scorer.hasRows(...FINAL_ROWS);
});

test('a search outlasts Back and a reload', async ({ scorer, page }) => {
  const search = scorer.field('Search by player or date');
  await scorer.resume(FINISHED_GAME);
  await scorer.press('History');
  await search.pressSequentially('ÁSHA march 7th');
  for (const leave of [() => page.goBack(), () => scorer.goOn('Back')]) {
    await page.getByRole('button', { name: '=1+1 won' }).click();
    await scorer.reaches('scoreSheet');
    await leave();
    await expect(search).toHaveValue('ÁSHA march 7th');
    await page.reload();
    await expect(search).toHaveValue('ÁSHA march 7th');
  }
  await scorer.goOn('Back');
  await scorer.reaches('results');
});

test('a round’s score never runs into the total', async ({ scorer, page }) => {
  await scorer.resume(FINISHED_GAME);
  await scorer.unfold('All rounds');
  const cell = page.getByRole('cell', { name: /0\/0 Made \+10 ?, total 17/ });
  await expect(cell).toHaveText('0/0 +10, total 17');
  const points = await cell.getByText('+10').boundingBox();
  const total = await cell.getByText('17').boundingBox();
  expect(total.y).toBeGreaterThanOrEqual(points.y + points.height);
});

test('a game is exported as CSV, text, paper and a QR code', async ({ scorer, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await scorer.resume(FINISHED_GAME);
  await scorer.unfold('Share or export');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    scorer.press('Download CSV'),
  ]);
  expect(download.suggestedFilename()).toBe(
    'kachuful-2026-03-07-120000-round-3-Asha-દીપા-फ़रहान-11.csv',
  );
  expect(readFileSync(await download.path(), 'utf8')).toContain('Total,,,,,,,23,,,,22,,,,10,,,,27');

  await scorer.press('Copy as text');
  await expect(scorer.main).toContainText('Copied.');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain('1. =1+1: 27 points\n2. Asha: 23 points\n3. દીપા: 22 points');
  expect(text).toContain('Round 3, 1 card, Clubs: Asha 1/1 (+11), દીપા 1/0 (0), =1+1: 0/0 (+10)');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('table')).toHaveCount(2);
  await expect(page.getByRole('columnheader', { name: 'દીપા' })).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await scorer.press('Link or QR code');
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot({ scale: 'css' });
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    },
    [...png],
  );
  const link = jsQR(pixels, width, height).data;
  await expect(scorer.field('Link')).toHaveValue(link);
  await page.goto(link);
  await scorer.reaches('scoreSheet');
  await scorer.hasRows(...FINAL_ROWS);
});

test('a game goes on when its export panel does not load', async ({
  scorer,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route('**/ExportPanel-*.js', (route) => route.abort());
  await scorer.start(['Asha', 'Bina']);
  await scorer.playRound({ Asha: 1, Bina: 1 }, { Asha: 1, Bina: 7 });

  await expect(scorer.main).toContainText('Sharing and exporting could not be loaded.');
  await scorer.goOn('Next round');
  await scorer.reaches('bidding');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('links open offline, and never touch the game in progress', async ({
    scorer,
    page,
    site,
  }) => {
    await scorer.resume(GAME, '');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    site.goDown();
    await page.goto('about:blank');

    await scorer.visit(LINK);
    await scorer.hasRows(...FINAL_ROWS);
    await scorer.visit(LINK.slice(0, -20));
    await expect(scorer.main).toContainText('The link is damaged or was cut short.');
    await scorer.visit(`#/kachuful/sheet/${'A'.repeat(250_000)}`);
    await expect(scorer.main).toContainText('The link is too large');

    await scorer.press('Go to my game');
    await scorer.hasHeader('Round 3 of 6');
    const stored = await page.evaluate(() => localStorage['lihyara:kachuful-game']);
    expect(JSON.parse(stored)).toEqual(GAME);
  });
});

test('a game that the database refused is filed later', async ({ scorer, page }) => {
  await page.addInitScript(() => {
    if (sessionStorage.isMended) return;
    sessionStorage.isMended = true;
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await scorer.resume(FINISHED_GAME);
  await expect(scorer.main).toContainText('This browser is blocking the history’s database.');
  await scorer.goOn('Play again');
  await scorer.reaches('bidding');
  await expect(scorer.main).toContainText('This browser is blocking the history’s database.');
  await page.reload();
  await scorer.fromMenu('History');
  await expect(scorer.main).toContainText('=1+1 won');
  await expect(scorer.button('Try saving again')).toBeHidden();
});
