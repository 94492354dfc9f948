import { Kiosk } from '../kiosk/fixtures';
import { FRACTIONS, NO_CHOICES, SHAPES } from '../support/cards';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';

const three = (card: typeof SHAPES | typeof FRACTIONS, changes = {}) =>
  [1, 2, 3].map((number) => ({
    ...card,
    qrId: `${card.qrId}${number}`,
    problemText: `${card.problemText} (${number})`,
    ...changes,
  }));
const DECK = [...three(SHAPES), ...three(FRACTIONS, { grade: 10, difficulty: 5 })];

const group = (player: Player, name: string) => player.page.getByRole('group', { name });
const standings = (player: Player) =>
  player.page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

async function setUp(player: Player, rounds: number) {
  await player.press('Play together');
  await player.page.getByLabel('No board').check();
  await player.page.getByLabel('Player 1', { exact: true }).fill('Ana');
  await player.page.getByLabel('Player 2', { exact: true }).fill('Ben');
  await player.page.getByLabel('Rounds').selectOption(`${rounds}`);
}

async function startUnevenGame(player: Player, rounds: number) {
  await setUp(player, rounds);
  await group(player, 'Grade for Ben').getByLabel('10').check();
  await group(player, 'Level for Ben').getByLabel('Difficult').check();
  await player.press('Start game');
}

/** Gives the problem's address. */
async function draw(player: Player) {
  await player.press('Draw');
  await player.reaches('answering');
  return player.page.url();
}

async function playTurn(player: Player, answer: string, next = 'Back to the table') {
  const address = await draw(player);
  await player.choose(answer);
  await player.press(next);
  return address;
}

test('two levels score alike, and the rounds end the game', async ({ player, page, site }) => {
  site.useDeck(DECK);
  await player.visit();
  await startUnevenGame(player, 2);
  await expect(page.getByText('Round 1 of 2', { exact: true })).toBeVisible();
  const drawn = [await playTurn(player, 'hexagon'), await playTurn(player, 'fourths')];
  await expect(standings(player)).toHaveText([/Ana.*\s1 point/, /Ben.*\s1 point/]);
  drawn.push(await playTurn(player, 'hexagon'), await draw(player));
  await expect(player.main).toContainText('For 1 point');
  await player.choose('eighth');
  await page.reload();
  await expect(player.main).toContainText('No points for Ben The game is over');
  await player.press('See the result');
  await expect(player.heading).toHaveText('Ana wins!');

  await player.press('Undo last answer');
  await expect(player.heading).toHaveText('Ben’s turn');
  drawn.push(await playTurn(player, 'fourths', 'See the result'));
  await expect(player.heading).toHaveText('Ana and Ben share the win!');
  expect(new Set(drawn).size).toBe(5);

  await player.press('Play again');
  await player.press('Pass the turn');
  await expect(player.button('Draw')).toHaveAccessibleDescription(/Ben.*Grade 10, Difficult/);
  await expect(page.getByText('Round 1 of 2', { exact: true })).toBeVisible();
  await page.goBack();
  await player.reaches('idle');
});

test('a turn keeps its fresh problem and its time', async ({ player, page, site }) => {
  site.useDeck([{ ...SHAPES, skill: 'triangle-angles.third-angle' }]);
  await page.clock.install({ time: 0 });
  await player.visit();
  await setUp(player, 5);
  await page.getByLabel('Timer').check();
  await player.press('Start game');
  const address = await draw(player);
  expect(address).toMatch(/#\/practice\/card\/.+~/);
  await expect(player.button('Hint')).toHaveCount(0);
  await expect(player.button('Play alone')).toHaveCount(0);
  await page.clock.runFor(10_000);
  await player.press('Pause');
  const time = await page.getByRole('timer').innerText();

  await page.reload();
  await expect(player.main).toContainText('Ana’s turn');
  await page.goBack();
  await player.reaches('tablePlaying');
  await page.reload();
  await player.press('Pass the turn');
  await player.press('Undo the pass');
  expect(await draw(player)).toBe(address);
  await expect(page.getByRole('timer')).toHaveText(time);

  await page.goBack();
  await player.press('Pause game');
  await page.goForward();
  await player.press('Resume');
  await page.clock.runFor(30_000);
  await expect(player.main).toContainText('No points for Ana Ben is next');
});

test('a typed card takes no turn, and an early end keeps the turns equal', async ({
  player,
  site,
}) => {
  site.useDeck(DECK);
  await player.visit();
  await startUnevenGame(player, 3);
  await player.press('Back');
  await player.typeId('g7e011');
  await expect(player.main).toContainText('Only a problem that is drawn takes a turn');
  await player.choose('hexagon');
  await player.press('Next card');
  await player.press('Back to the table');
  await expect(standings(player)).toHaveText([/Ana to play No answers/, /Ben No answers/]);

  for (const answer of ['hexagon', 'fourths', 'hexagon']) await playTurn(player, answer);
  await player.press('Finish game');
  await expect(player.heading).toHaveText('Ana and Ben share the win!');
  await expect(player.main).toContainText('Round 2 does not count');
  await player.press('Go back into this game');
  await expect(standings(player)).toHaveText([/Ana 2 of 2/, /Ben to play 1 of 1/]);
});

test('a deck with no grades offers what it has, and another deck is noticed', async ({
  player,
  page,
  site,
}) => {
  site.useDeck([NO_CHOICES]);
  await player.visit();
  await setUp(player, 1);
  await expect(group(player, 'Grade for Ana')).toHaveCount(0);
  await expect(group(player, 'Level for Ana').getByRole('radio')).toHaveCount(1);
  await player.press('Start game');
  await draw(player);
  await player.press('Reveal the answer');
  await player.press('Got it');
  await player.press('Back to the table');
  await expect(player.heading).toHaveText('Ben’s turn');

  site.useDeck(DECK);
  await page.reload();
  await expect(player.main).toContainText('The deck in play has no problem for Ben');
});

test('a kiosk’s visitors can draw', async ({ page, site }) => {
  const kiosk = new Kiosk(page, site.url);
  await kiosk.open();
  await kiosk.startVisit();
  await startUnevenGame(kiosk, 1);
  for (const next of ['Back to the table', 'See the result']) {
    await draw(kiosk);
    await kiosk.answers.first().click();
    await kiosk.press(next);
  }
  await kiosk.reaches('tableFinished');
});
