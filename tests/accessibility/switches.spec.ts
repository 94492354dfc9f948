import type { Locator } from '@playwright/test';
import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

const MOST_STOPS = 40;

/** Plays a round from Home through the picker, with `move` and one key. */
async function playRound(player: Player, move: () => Promise<unknown>, selectKey: string) {
  async function select(target: Locator) {
    await expect(target).toBeVisible();
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let moves = 0; moves < MOST_STOPS && !(await isFocused()); moves++) await move();
    await expect(target).toBeFocused();
    await player.page.keyboard.press(selectKey);
  }

  await select(player.button('Pick a card'));
  await select(player.page.getByRole('radio', { name: '8' }));
  await select(player.button('2'));
  await expect(player.heading).toHaveText('Pili Tarts');
  await select(player.answers.filter({ hasText: 'eighth' }));
  await expect(player.main).toHaveAttribute('data-verdict', 'incorrect');
  await select(player.button('Next card'));
  await player.reaches('picking');
  await select(player.button('Back'));
  await player.hasTotals(0, 1);
}

test('a whole round by one switch, at the chosen speed', async ({ player, page }) => {
  await player.prefers({ switches: 'one', switchSeconds: 4 });
  await page.clock.install({ time: 0 });
  await player.visit();
  await expect(page.locator('html')).toHaveAttribute('data-switches');
  await page.clock.pauseAt(600_000);

  await player.button('Settings').focus();
  await page.clock.runFor(3900);
  await expect(player.button('Settings')).toBeFocused();
  await page.clock.runFor(200);
  await expect(player.button('Reset counts')).toBeFocused();

  await playRound(player, () => page.clock.runFor(4000), 'Space');
});

test('a whole round by two switches', async ({ player, page }) => {
  await player.prefers({ switches: 'two' });
  await player.visit();
  await expect(page.locator('html')).toHaveAttribute('data-switches');
  await playRound(player, () => page.keyboard.press('Space'), 'Enter');
});

test('switches stay inside an open dialog', async ({ player, page }) => {
  await player.prefers({ switches: 'two' });
  await player.visit();
  await expect(page.locator('html')).toHaveAttribute('data-switches');
  await player.press('Reset counts');
  await expect(player.button('Cancel')).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await expect(player.button('Cancel')).toBeFocused();
});

test('a text box never traps a switch, and still takes a typist’s spaces', async ({
  player,
  page,
}) => {
  await player.prefers({ switches: 'two' });
  await player.visit('#/card/g8a02');
  await player.press('Type the answer');
  await player.press('Minus');
  await expect(player.yourAnswer).toBeFocused();
  await page.keyboard.press('Space');
  await expect(player.button('Fraction')).toBeFocused();

  await player.yourAnswer.clear();
  await page.keyboard.type('2 3');
  await expect(player.yourAnswer).toHaveValue('2 3');
});

test('a button that stays at the foot of a long page does not hold a switch up', async ({
  player,
  page,
}) => {
  await player.prefers({ switches: 'two', textSize: 200 });
  await player.visit('#/settings');
  await player.button('Back').evaluate((button) => {
    button.style.cssText = 'position: fixed; bottom: 0';
    button.focus();
  });
  await page.keyboard.press('Space');
  await expect(player.button('Back')).not.toBeFocused();
});
