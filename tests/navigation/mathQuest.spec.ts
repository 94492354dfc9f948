import { expect, test } from '../kiosk/fixtures';
import { wander } from './wander';

const ADDRESSES = [
  ...['/', '/scan', '/pick', '/card/g7e01', '/card/G8 A2', '/card/nope', '/card/', '/card/100%25'],
  ...['/?card=g7e01', '/cards', '/settings', '/nowhere'],
];
const BUTTONS = ['Back', /^A:/, /^Next card/, 'Pick a card', 'Try again', 'Settings', /Six Sides/];
const STATES = {
  idle: /^\/$/,
  picking: /^\/pick$/,
  requestingCamera: /^\/scan$/,
  denied: /^\/scan$/,
  unrecognized: /^\/card\/(nope|100%25)$/,
  answering: /^\/card\/(g7e01|g8a02)$/,
  feedback: /^\/card\/(g7e01|g8a02)$/,
  browsing: /^\/cards/,
  settings: /^\/settings$/,
};

for (const seed of [1, 2]) {
  test(`Math Quest settles after every step, with seed ${seed}`, async ({ kiosk: player }) => {
    await player.visit();
    await wander(player, seed, { addresses: ADDRESSES, buttons: BUTTONS, states: STATES });
  });

  test(`a kiosk settles, and shows nothing of the last visitor, with seed ${seed}`, async ({
    kiosk,
    page,
  }) => {
    await kiosk.open();
    await kiosk.startVisit();
    await kiosk.press('Practise');
    await kiosk.reaches('choosingGrade');
    await kiosk.press('Grade 7');
    await kiosk.press('All cards');
    await kiosk.reaches('browsing');
    await page.getByRole('textbox').fill('a secret');
    await expect(page).toHaveURL(/secret/);
    await kiosk.press('Settings');
    await kiosk.endVisit();
    await kiosk.startVisit();

    await page.addInitScript(watchForSecret);
    await page.evaluate(watchForSecret);
    await wander(kiosk, seed, {
      addresses: [...ADDRESSES, '/kiosk', '/decks', '/words/create'],
      buttons: [...BUTTONS, 'Start playing'],
      states: { ...STATES, attract: /^\/$/ },
      check: async () => expect(await page.evaluate(() => window.sawSecret)).toBeUndefined(),
    });
  });
}

/** Notes even a glimpse. */
function watchForSecret() {
  new MutationObserver(() => {
    const typed = [...document.querySelectorAll('input')].map(({ value }) => value);
    if (`${typed} ${document.body?.textContent}`.includes('a secret')) window.sawSecret = true;
  }).observe(document, { childList: true, subtree: true });
}

test('in a kiosk, Next card works after a jump back out of the visit', async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.answer('g7e01', 'hexagon');
  await page.evaluate(() => history.go(-2));
  await kiosk.reaches('idle');

  for (const id of ['g8a02', 'g7e01']) {
    await kiosk.answer(id, 'A:');
    await kiosk.press('Next card');
    await kiosk.reaches('idle');
    await expect(page).toHaveURL(/#\/$/);
  }
});
