import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import { Player } from '../support/player';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

async function playRound(player: Player, answer: string) {
  await player.typeId('g7e01');
  await player.choose(answer);
  await player.press('Back');
  await player.reaches('idle');
}

const storedEntries = (player: Player) => player.page.evaluate(() => Object.entries(localStorage));

test('an answer is stored whole, and a reset asks first', async ({ player, page }) => {
  await player.visit();
  await playRound(player, 'octagon');

  const [[, stored]] = await storedEntries(player);
  expect(JSON.parse(stored)).toEqual({
    version: 2,
    data: {
      id: expect.any(String),
      time: expect.any(Number),
      deckId: 'bundled',
      cardId: 'g7e01',
      topic: 'polygons-angles',
      difficulty: 1,
      picked: 'octagon',
      verdict: 'incorrect',
    },
  });

  await player.press('Reset counts');
  await player.press('Cancel');
  await player.hasTotals(0, 1);
  await player.press('Reset counts');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Reset counts' }).click();
  await player.hasTotals(0, 0);
  await page.reload();
  await player.hasTotals(0, 0);
});

test('two tabs lose no answers', async ({ player, context, site }) => {
  const other = new Player(await context.newPage(), site.url);
  await Promise.all([player.visit(), other.visit()]);
  for (let round = 0; round < 3; round++) {
    await Promise.all([playRound(player, 'hexagon'), playRound(other, 'octagon')]);
  }
  await player.hasTotals(3, 3);
  await other.hasTotals(3, 3);
});

test('damaged data is set aside, and the player is told', async ({ player, page }) => {
  await player.visit();
  await playRound(player, 'hexagon');
  await page.evaluate(() => (localStorage['lihyara:answer:torn'] = '{"version":1,"da'));
  await page.reload();

  await expect(page.getByRole('complementary')).toContainText('damaged');
  await player.hasTotals(1, 0);
  expect(await storedEntries(player)).toContainEqual([
    expect.stringMatching(/^lihyara:set-aside:answer:torn/),
    '{"version":1,"da',
  ]);
});

for (const [name, notice] of [
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'blocking storage'],
]) {
  test(`play goes on under a notice after a ${name}`, async ({ player, page }) => {
    await page.addInitScript((errorName) => {
      const refuse = () => {
        throw new DOMException('Refused', errorName);
      };
      if (errorName === 'SecurityError')
        Object.defineProperty(window, 'localStorage', { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, name);
    await player.visit();
    await playRound(player, 'hexagon');

    await player.hasTotals(1, 0);
    await expect(page.getByRole('complementary')).toContainText(notice);
    await player.press('Dismiss');
    await expect(page.getByRole('complementary')).toHaveCount(0);
  });
}
