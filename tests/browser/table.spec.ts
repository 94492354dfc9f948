import { Kiosk } from '../kiosk/fixtures';
import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

async function seat(player: Player, ...names: string[]) {
  await player.visit();
  await player.press('Play together');
  for (const [index, name] of names.entries()) {
    if (index > 1) await player.press('Add a player');
    await player.page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  }
}

async function playTurn(player: Player, cardId: string, answer: string) {
  await player.typeId(cardId);
  await player.choose(answer);
  await player.press('Next card');
}

const standings = (player: Player) =>
  player.page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

test('a game of three, through a reload, an undo and a shared win', async ({ player, page }) => {
  await player.listen();
  await seat(player, 'Ana', '<b>Ben</b>', 'ana ');
  await player.press('Start game');
  await expect(page.getByLabel('Player 3', { exact: true })).toHaveAccessibleDescription(
    /Another player has this name/,
  );
  await page.getByLabel('Player 3', { exact: true }).fill('Cita');
  await player.press('Start game');
  await player.press('Type or pick a card');

  await playTurn(player, 'g8a02', 'fourths');
  await expect(player.main).toContainText('<b>Ben</b>’s turn');
  await expect
    .poll(() => player.heard())
    .toContainEqual(expect.stringContaining('<b>Ben</b>’s turn'));
  await playTurn(player, 'g7e01', 'hexagon');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await playTurn(player, 'g7e01', 'octagon');

  await player.press('Standings');
  await player.press('Undo last answer');
  await expect(player.heading).toHaveText('Cita’s turn');
  await player.press('Type or pick a card');
  await player.hasTotals(2, 0);
  await playTurn(player, 'g8a02', 'fourths');

  await player.press('Standings');
  await player.press('Finish game');
  await expect(player.heading).toHaveText('Ana and Cita share the win!');
  await expect(standings(player)).toHaveText([
    /Shared rank 1: Ana 1 of 1 right\s+3 points/,
    /Shared rank 1: Cita 1 of 1 right\s+3 points/,
    /Rank 3: <b>Ben<\/b> 1 of 1 right\s+1 point/,
  ]);
  const recordedPlayers = await page.evaluate(() =>
    Object.values(localStorage).flatMap((text) => JSON.parse(text).data.player ?? []),
  );
  expect(recordedPlayers.sort()).toEqual(['<b>Ben</b>', 'Ana', 'Cita']);
});

test('the timer pauses, extends, survives a reload, and running out is a miss', async ({
  player,
  page,
}) => {
  const timer = page.getByRole('timer');
  await page.clock.install({ time: 0 });
  await seat(player, 'Ana', 'Ben');
  await page.getByLabel('Timer').check();
  await page.getByRole('group', { name: 'Time for Ben' }).getByLabel('No limit').check();
  await player.press('Start game');
  await player.press('Type or pick a card');
  await page.clock.pauseAt(600_000);

  await player.typeId('g8a02');
  await expect(timer).toHaveText('60 s');
  await page.clock.runFor(10_000);
  await player.press('Pause');
  await page.clock.runFor(100_000);
  await player.press('+30 s , more time');
  await page.reload();
  await expect(timer).toHaveText('80 s');

  await player.press('Resume');
  await page.clock.runFor(80_000);
  await expect(player.heading).toHaveText('Time is up');
  await expect(player.main).toHaveAttribute('data-verdict', 'incorrect');
  await expect(player.main).toContainText('No points for Ana Ben is next');

  await player.press('Standings');
  await player.press('Undo last answer');
  await player.press('Type or pick a card');
  await player.typeId('g8a02');
  await expect(timer).toHaveText('60 s');
  await player.choose('fourths');

  await player.press('Next card');
  await player.typeId('g7e01');
  await expect(player.answers).toHaveCount(4);
  await expect(timer).toHaveCount(0);
});

test('the timer stands still under the kiosk’s idle warning', async ({ page, site }) => {
  const kiosk = new Kiosk(page, site.url);
  await page.clock.install({ time: 0 });
  await kiosk.open({ idleMinutes: 2 });
  await kiosk.startVisit();
  await kiosk.press('Play together');
  await page.getByLabel('Timer').check();
  await page.getByRole('group', { name: 'Time for Player 1' }).getByLabel('2×').check();
  await kiosk.press('Start game');
  await kiosk.press('Type or pick a card');
  await kiosk.typeId('g8a02');
  await kiosk.press('+30 s , more time');

  await page.clock.runFor(125_000);
  await expect(kiosk.warning).toBeVisible();
  await page.clock.runFor(35_000);
  await kiosk.press('Keep playing');
  await kiosk.reaches('answering');
});

test('from the standings, the last card is not dealt again, and Back leads Home', async ({
  player,
  page,
  showCamera,
}) => {
  showCamera({ text: 'LIHYARA:g7e01' });
  await seat(player, 'Ana', 'Ben');
  await player.press('Start game');
  await player.press('Scan Location Card');
  await player.choose('hexagon');
  await player.press('Standings');
  await player.press('Scan Location Card');
  await expect(player.main).toContainText('That is the card you just had');

  await page.goBack();
  await player.reaches('idle');
});

test('a pupil who is chosen, or who practises from the list, plays alone', async ({
  player,
  page,
}) => {
  await seat(player, 'Ana', 'Ben');
  await player.press('Start game');
  await player.visit('#/player');
  await page.getByLabel('New name').fill('Mia');
  await player.press('Start playing');
  await expect(player.main).toContainText('Mia is playing alone');
  await playTurn(player, 'g7e01', 'hexagon');

  await player.press('Resume game');
  await playTurn(player, 'g8a02', 'fourths');
  await expect(player.main).toContainText('Ben’s turn');
  await player.visit('#/cards?search=g7e01');
  await player.press('Draw a random card');
  await player.choose('hexagon');

  await player.visit('#/table');
  await expect(standings(player)).toHaveText([/Ana 1 of 1 right/, /Ben to play No answers/]);
  const recordedPlayers = await page.evaluate(() =>
    Object.values(localStorage).flatMap((text) => JSON.parse(text).data.player ?? []),
  );
  expect(recordedPlayers.sort()).toEqual(['Ana', 'Mia', 'Mia']);
});
