import type { Page } from '@playwright/test';
import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';

test.use({ hasTouch: true });
test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

const SECRETS = /Hexa means six|Right answer|is right|You were thinking|Next card/i;

/** Touches the open card. */
async function think(player: Player) {
  await player.reaches('answering');
  await player.heading.tap();
}

async function thinkAbout(player: Player, cardId: string) {
  await player.visit(`#/card/${cardId}`);
  await think(player);
}

/** The names that Chromium itself hands to a screen reader. */
async function accessibleNames(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  return nodes.map(({ name }) => name?.value).join('\n');
}

/** What the focus lands on as the key is pressed, enough times to go round the page. */
async function focusedBy(page: Page, key: string) {
  const texts = new Set();
  for (let presses = 0; presses < 16; presses++) {
    await page.keyboard.press(key);
    texts.add(await page.evaluate(() => document.querySelector('main :focus')?.textContent));
  }
  return [...texts].join('\n');
}

test('feedback cannot be seen, found, copied or heard before the answer', async ({
  player,
  page,
}) => {
  await player.listen();
  await player.visit();
  await player.typeId('g7e01');
  await expect.poll(() => player.heard()).toHaveLength(1);
  const before = await player.main.boundingBox();
  await think(player);

  expect(await player.main.boundingBox()).toEqual(before);
  await player.reaches('answering');
  await expect(player.heading).toHaveText('Six Sides');
  expect(await page.evaluate(() => window.find('Hexa means six'))).toBe(false);
  await page.keyboard.press('ControlOrMeta+A');
  const selected = await page.evaluate(() => getSelection().toString());

  const heard = (await player.heard()).join('\n');
  for (const text of [selected, heard, await accessibleNames(page)]) {
    expect(text).toContain('Which polygon has six sides?');
    expect(text).not.toMatch(SECRETS);
  }
});

for (const [switches, key] of Object.entries({ off: 'Tab', two: 'Space' })) {
  test(`${key} goes round the question alone, with switches ${switches}`, async ({ player }) => {
    await player.prefers({ switches });
    await thinkAbout(player, 'g7e01');
    const focused = await focusedBy(player.page, key);
    expect(focused).toContain('hexagon');
    expect(focused).not.toMatch(SECRETS);

    const last = player.button('Read aloud');
    await last.focus();
    await player.page.keyboard.press(key);
    await expect(last).not.toBeFocused();
  });
}

test('Enter is left alone until the feedback shows', async ({ player, page }) => {
  await thinkAbout(player, 'g7e01');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.wasTaken = event.defaultPrevented)),
  );
  await page.keyboard.press('Enter');

  expect(await page.evaluate(() => window.wasTaken)).toBe(false);
  await player.reaches('answering');
});

test('each choice shows its own feedback, and no other', async ({ player }) => {
  for (const choice of ['pentagon', 'octagon', 'triangle']) {
    await player.visit();
    await player.typeId('g7e01');
    await think(player);
    await player.answers.filter({ hasText: choice }).tap();

    await expect(player.heading).toHaveText('Incorrect');
    await expect(player.heading).toBeFocused();
    await expect(player.page.locator('.marked')).toHaveText([
      new RegExp(`Your answer ${choice}.*You were thinking of the ${choice}`),
      /Right answer hexagon/,
    ]);
    await expect(player.page.getByText(`You were thinking of the ${choice}.`)).toBeVisible();
  }
  await player.press('Back');
  await player.hasTotals(0, 3);
});

test('a typed answer is shown in place of the choices', async ({ player, page }) => {
  await thinkAbout(player, 'g8a02');
  await player.press('Type the answer');
  await player.typeAnswer('0.75');

  await expect(player.heading).toHaveText('Correct!');
  await expect(page.locator('.marked')).toHaveText([/is right 0\.75/, /As the card has it/]);
});

test('a card that opens over the feedback starts afresh', async ({ player, page }) => {
  await thinkAbout(player, 'g7e01');
  await player.choose('hexagon');
  await thinkAbout(player, 'g8a02');

  await expect(player.heading).toHaveText('Pili Tarts');
  await expect(player.main).not.toContainText('hexagon');
  await player.choose('fourths');
  await page.keyboard.press('Enter');
  await expect(player.cardId).toBeVisible();
});

test('the guard against a double tap starts when the feedback shows', async ({ player, page }) => {
  await thinkAbout(player, 'g7e01');
  // Once the answers' own guard has run out, the feedback must have one of its own.
  await page.waitForTimeout(600);
  const pointerEvents = await player.answers.first().evaluate(async (answer) => {
    answer.click();
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.body, {
        attributeFilter: ['data-state'],
        subtree: true,
      }),
    );
    return getComputedStyle(document.querySelector('main .primary')).pointerEvents;
  });

  expect(pointerEvents).toBe('none');
  await player.button('Scan Next Card').tap();
  await expect(player.main).not.toHaveAttribute('data-state', 'feedback');
});

test('running out of time shows the right answer and the turn', async ({ player, page }) => {
  await page.clock.install();
  await player.visit();
  await player.press('Play together');
  await page.getByLabel('Player 1', { exact: true }).fill('Ana');
  await page.getByLabel('Player 2', { exact: true }).fill('Ben');
  await page.getByLabel('Timer').check();
  await player.press('Start game');
  await player.press('Type or pick a card');
  await player.typeId('g7e01');
  await think(player);
  await page.clock.runFor(61_000);

  await expect(player.heading).toHaveText('Time is up');
  await expect(player.main).toContainText('No points for Ana Ben is next');
  await expect(page.locator('.marked')).toHaveText([/Right answer hexagon/]);
});
