import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

for (const address of ['?card=G7E01', '#/card/g7e01', '#/?card=g7e1', '?utm=x&CARD=g7e01']) {
  test(`${address} opens the card`, async ({ player, page }) => {
    await player.visit(address);
    await expect(player.heading).toHaveText('Six Sides');
    await expect(page).toHaveURL(/#\/card\/g7e01$/);

    await player.press('Back');
    await player.reaches('idle');
    await expect(page).toHaveURL(/#\/$/);
    await page.reload();
    await player.reaches('idle');
  });
}

test('a reload keeps the order of the answers, and never counts one twice', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.typeId('G7 e1');
  await expect(player.answers).toHaveCount(4);
  const order = await player.answers.allTextContents();
  await page.reload();
  await expect(player.answers).toHaveText(order);

  await player.choose('hexagon');
  await page.reload();
  await expect(player.main).toHaveAttribute('data-verdict', 'correct');

  await page.goBack();
  await player.hasTotals(1, 0);
  await page.goForward();
  await player.reaches('feedback');
  await player.press('Next card');
  await player.hasTotals(1, 0);
});

test('a double tap answers once and stays on the feedback', async ({ player }) => {
  await player.visit('#/card/g7e01');
  await player.answers.last().dblclick();
  await player.reaches('feedback');
  await player.press('Back');
  await expect(player.page.locator('[data-total]', { hasText: '1' })).toHaveCount(1);
  await expect(player.page.locator('[data-total]', { hasText: '0' })).toHaveCount(1);
});

test('answers ignore a tap that comes as they appear', async ({ player, page }) => {
  await player.visit();
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const answer = document.querySelector('[aria-label="Answers"] button');
      if (!answer) return;
      window.firstPointerEvents = getComputedStyle(answer).pointerEvents;
      observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await player.typeId('g7e01');
  await player.choose('hexagon');
  expect(await page.evaluate(() => window.firstPointerEvents)).toBe('none');
});

test('Back leads Home in one step, however many cards were played', async ({
  player,
  page,
  showCamera,
}) => {
  showCamera({ text: 'LIHYARA:g7e01' });
  await player.visit();
  await player.press('Scan Location Card');
  await player.choose('hexagon');
  showCamera({ text: 'LIHYARA:g8a02' });
  await player.press('Scan Next Card');
  await expect(player.heading).toHaveText('Pili Tarts');

  await page.goBack();
  await player.reaches('idle');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('Settings returns to the same card in the same order', async ({ player }) => {
  await player.visit('#/card/g7e01');
  await expect(player.answers).toHaveCount(4);
  const order = await player.answers.allTextContents();
  await player.press('Settings');
  await player.reaches('settings');
  await player.press('Back');
  await expect(player.answers).toHaveText(order);
});

test('an address typed over another opens its card, and an unknown one goes Home', async ({
  player,
}) => {
  await player.visit('#/card/g7e01');
  await player.choose('hexagon');
  await player.visit('#/card/g8a02');
  await expect(player.heading).toHaveText('Pili Tarts');
  await player.visit('#/card/nothing');
  await player.reaches('unrecognized');
  await player.visit('#/nowhere');
  await player.reaches('idle');
});

test('a mistyped ID is kept through a reload, with no camera', async ({ player, page }) => {
  await player.watchCamera();
  await player.visit();
  await player.typeId('g7/e 100%');
  await expect(page).toHaveURL(/#\/card\//);
  await page.reload();

  await player.reaches('unrecognized');
  await expect(player.cardId).toHaveValue('g7/e 100%');
  await expect(player.cardId).toHaveAccessibleDescription(/No card has this ID/);
  await player.press('Try again');
  await expect(player.cardId).toBeFocused();
  expect(await player.cameraRequests()).toEqual([]);
});

test('an unexpected error shows a way back', async ({ player, page, expectedErrors }) => {
  expectedErrors.push(/Surprise/);
  await player.visit();
  // An error in somebody else's script is not one.
  await page.evaluate(() => reportError(new Error('Surprise from an in-app browser')));
  await player.causeError();
  await expect(player.heading).toHaveText('Something went wrong');
  await player.press('Back to Home');
  await player.reaches('idle');
});

test('a part of the app that cannot load shows a way back', async ({
  player,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to (load|fetch)/);
  await page.route('**/play-*.js', (route) => route.abort());
  await player.visit('#/card/g7e01');
  await expect(player.heading).toHaveText('This page could not load');
  await expect(player.button('Back to Home')).toBeVisible();
});

for (const [what, file, address, state] of [
  ['a page', 'SettingsPage', '#/settings', 'settings'],
  ['a part of a page', 'CreatePage', '#/words/create', 'mapSetUp'],
]) {
  test(`${what} that cannot load says why, and opens once it can`, async ({
    player,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to (load|fetch)/);
    await page.route(`**/${file}-*.js`, (route) => route.abort());
    await player.visit();
    await player.visit(address);
    await expect(player.main).toContainText('It is not saved on this device yet.');

    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), player.press('Back to Home')]);
    await player.reaches('idle');
    await player.visit(address);
    await player.reaches(state);
  });
}
