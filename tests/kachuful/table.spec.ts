import { Kiosk } from '../kiosk/fixtures';
import { GAME } from './samples';
import { expect, test } from './scorer';

test('the set-up says what is wrong, and a round keeps to the rules', async ({ scorer, page }) => {
  await page.addInitScript(() => {
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => {
      window.wakeLocks += 1;
      return Object.assign(new EventTarget(), { release: () => (window.wakeLocks -= 1) });
    };
  });
  await scorer.visit('#/kachuful/round/2/bids');
  await expect(page).toHaveURL(/#\/kachuful$/);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await scorer.seat('Asha', ' a SHA', '');
  await scorer.field('Starting hand size').fill('18');
  await scorer.press('Start game');
  await expect(scorer.field('Player 2')).toBeFocused();
  await expect(scorer.field('Player 2')).toHaveAccessibleDescription(
    /Another player has this name/,
  );
  await expect(scorer.field('Player 3')).toHaveAccessibleDescription('Type a name.');
  await expect(scorer.main).toContainText('With 3 players and 1 deck, a hand holds 1 to 17 cards.');

  await scorer.field('Player 2').fill('Chet');
  await scorer.field('Player 3').fill('Bina');
  await scorer.press('Move Bina up');
  await scorer.field('Starting hand size').fill('3');
  await scorer.press('Start game');
  await scorer.hasHeader('Round 1 of 5', '3 cards', 'Spades', 'Dealer: Chet');

  await scorer.enter({ Asha: 1, Bina: 1 });
  await page.reload();
  await expect(scorer.number('Bina', 1)).toBeChecked();
  await expect(scorer.number('Chet', 1)).toBeDisabled();
  await expect(scorer.hand('Chet')).toContainText('cannot bid 1: the bids would total the 3 cards');
  await expect(scorer.main).toContainText('2 of 3 have bid Total 2 of 3: 1 under');
  await expect(scorer.button('Confirm bids')).toBeDisabled();
  await scorer.enter({ Chet: 2 });
  await scorer.press('Confirm bids');

  for (const button of await scorer.button('Made it').all()) await button.click();
  await expect(scorer.main).toContainText('4 of 3 tricks: 1 too many');
  await expect(scorer.button('Confirm tricks')).toBeDisabled();
  await scorer.enter({ Chet: 1 });
  await expect(scorer.hand('Asha')).toContainText('Bid 1 Made +11 pts');
  await expect(scorer.hand('Chet')).toContainText('Bid 2 Missed 0 pts');
  await scorer.press('Confirm tricks');
  await scorer.hasRows(
    '=1 | Asha | 1/1 | +11 | 11',
    '=1 | Bina | 1/1 | +11 | 11',
    '3 | Chet | 2/1 | 0 | 0',
  );
  await expect(scorer.main).toContainText('4 rounds left');

  expect(await page.evaluate(() => window.wakeLocks)).toBe(1);
  await scorer.fromMenu('Quit game');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Quit game' }).click();
  await expect(scorer.field('Player 2')).toHaveValue('Bina');
  expect(await page.evaluate(() => window.wakeLocks)).toBe(0);
});

test('a table can start without typing, and score by its own numbers', async ({ scorer }) => {
  await scorer.prefers({ switches: 'two', theme: 'light' });
  await scorer.visit('#/kachuful');
  await expect(scorer.page.locator('html')).toHaveCSS('color-scheme', 'light');
  await scorer.press('Add Guest 1');
  await scorer.press('Add Guest 2');
  await scorer.unfold('House rules');
  await scorer.field('Our own numbers').check();
  await scorer.button('One point more').first().click();
  await scorer.button('One point less').last().click();
  await scorer.press('Start game');
  await scorer.enter({ 'Guest 1': 5, 'Guest 2': 0 });
  await scorer.press('Confirm bids');
  await scorer.enter({ 'Guest 1': 5, 'Guest 2': 3 });
  await scorer.press('Confirm tricks');
  await scorer.hasRows('1 | Guest 1 | 5/5 | +16 | 16', '2 | Guest 2 | 0/3 | −3 | −3');
});

test('routes follow the game, and so does another tab', async ({ scorer, page, context }) => {
  await scorer.resume(GAME, '');
  await scorer.press('Kachuful');
  await scorer.goOn('Next round');
  await scorer.press('Scores');
  await expect(page).toHaveURL(/round\/3\/scores$/);
  await page.goBack();
  await scorer.reaches('bidding');
  await scorer.press('Players');
  await scorer.press('Back to the game');
  await expect(page).toHaveURL(/round\/4\/bids$/);
  await page.goBack();
  await scorer.reaches('idle');

  await scorer.visit('#/kachuful/round/1/scores');
  await scorer.hasHeader('Round 1 of 6');
  for (const place of [
    'round/4/scores',
    'round/5/bids',
    'round/4/tricks',
    'round/4/correct',
    'results',
  ]) {
    await scorer.visit(`#/kachuful/${place}`);
    await expect(page).toHaveURL(/round\/4\/bids$/);
    await scorer.reaches('bidding');
  }

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Undo' }).click();
  await scorer.reaches('scoreboard');
});

test('a messy table: corrections, comings and goings, undo', async ({ scorer, page }) => {
  const pick = (name, count, value) =>
    scorer.number(scorer.hand(name).getByRole('group', { name: count }), value).click();
  const change = (name, action) => scorer.hand(name).getByRole('button', { name: action }).click();
  const totals = page.locator('tbody td:last-child');

  await scorer.resume(GAME);
  await scorer.unfold('All rounds');
  await scorer.press('Correct round 1');
  await pick('Asha', 'Taken', 1);
  await expect(scorer.button('Save correction')).toBeDisabled();
  await page.reload();
  await scorer.reaches('correcting');
  await page.goBack();
  await scorer.press('Keep correcting');
  await expect(page).toHaveURL(/round\/1\/correct$/);
  await pick('फ़रहान', 'Taken', 1);
  await pick('Asha', 'Bid', 1);
  await expect(scorer.button('Save correction')).toBeDisabled();
  await scorer.field('Let these bids stand').check();
  await scorer.press('Save correction');
  await expect(totals).toHaveText(['22', '27', '22', '21']);
  await scorer.press('Undo');
  await expect(totals).toHaveText(['23', '27', '22', '10']);
  await scorer.press('Redo');

  await scorer.press('Players');
  await change('=1+1', 'Rename');
  await scorer.field('Name').fill('asha');
  await scorer.press('Save name');
  await expect(scorer.field('Name')).toHaveAccessibleDescription(/Another player/);
  await scorer.field('Name').fill('Omar');
  await scorer.press('Save name');
  await change('દીપા', 'Leave');
  await expect(scorer.hand('Asha').getByRole('button', { name: 'Sit out' })).toBeDisabled();
  await scorer.press('Add player');
  await scorer.field('Name').fill('Zoya');
  await scorer.field('Lowest total (21)').check();
  await scorer.press('Join the game');
  await scorer.press('Back to the game');

  await scorer.fromMenu('Add a round');
  await scorer.press('Close');
  await scorer.goOn('Next round');
  await scorer.hasHeader('Round 4 of 7', '2 cards', 'Hearts', 'Dealer: Zoya');
  await scorer.playRound({ Asha: 2, Omar: 1, Zoya: 0 }, { Asha: 2, Omar: 0, Zoya: 0 });
  await scorer.fromMenu('End game early');
  await expect(page.locator('canvas')).toHaveCount(1);
  await scorer.hasRows(
    '1 | Asha | 3 of 4 | 75% | 34',
    '2 | Zoya | 1 of 1 | 100% | 31',
    '3 | Omar | 2 of 3 | 67% | 27',
    '4 | દીપા Left | 2 of 3 | 67% | 22',
    '5 | फ़रहान | 2 of 2 | 100% | 21',
  );

  await scorer.goOn('Play again');
  await scorer.hasHeader('Round 1 of 5', 'Dealer: Zoya');
  await expect(scorer.main.getByRole('group')).toHaveCount(4);
});

test('under the kiosk lock a game stays in its visit', async ({ scorer, page, site }) => {
  const kiosk = new Kiosk(page, site.url);
  await kiosk.seed({ 'kachuful-game': GAME.data });
  await kiosk.open({ games: ['kachuful'] });
  const before = await page.evaluate(() => localStorage['lihyara:kachuful-game']);
  await kiosk.press('Start playing');
  await kiosk.press('Kachuful');
  await scorer.seat('Asha', 'Bina');
  await scorer.press('Start game');
  await scorer.playRound({ Asha: 8, Bina: 1 }, { Asha: 8, Bina: 0 });
  await scorer.fromMenu('End game early');
  await expect(scorer.main.locator('summary')).toHaveText(['All rounds']);
  await scorer.press('History');
  await expect(scorer.main).toContainText('Asha won');

  await kiosk.press("I'm done");
  await expect(kiosk.main.getByRole('definition')).toHaveText(/^1 round\. \W?Asha\W? wins!$/);
  await kiosk.press('Finish');
  await kiosk.press('Start playing');
  await kiosk.press('Kachuful');
  await expect(scorer.field('Player 1')).toHaveValue('');
  await scorer.press('History');
  await expect(scorer.main).toContainText('No games yet');
  expect(await page.evaluate(() => localStorage['lihyara:kachuful-game'])).toBe(before);
  expect(JSON.stringify(await page.evaluate(() => indexedDB.databases()))).not.toContain(
    'kachuful',
  );
});
