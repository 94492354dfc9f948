import { expect, HOST_BUTTON, PIN, test, type Kiosk } from './fixtures';

const STEP_MS = 4000;
const MOST_STOPS = 30;

/** Lets the slowest one-switch scan come round to a button, and presses the switch. */
async function selectWithOneSwitch(kiosk: Kiosk, name: string) {
  const button = kiosk.button(name);
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await button.evaluate((element) => element === document.activeElement)) break;
    await kiosk.page.clock.runFor(STEP_MS);
  }
  await expect(button).toBeFocused();
  await kiosk.page.keyboard.press('Space');
}

test.describe('with one switch', () => {
  test.beforeEach(async ({ kiosk, page }) => {
    await page.clock.install({ time: 0 });
    await kiosk.prefers({ switches: 'one', switchSeconds: STEP_MS / 1000 });
    await kiosk.open();
    await expect(page.locator('html')).toHaveAttribute('data-switches');
    await page.clock.pauseAt('2000-01-01');
  });

  test('scanning starts no visit and keeps none alive', async ({ kiosk, page }) => {
    await page.clock.runFor(10 * STEP_MS);
    await kiosk.reaches('attract');

    await selectWithOneSwitch(kiosk, 'Start playing');
    await kiosk.reaches('idle');
    await page.clock.runFor('03:01');
    await kiosk.reaches('attract');
  });

  test('a visitor opens Settings from the attract screen', async ({ kiosk }) => {
    await selectWithOneSwitch(kiosk, 'Settings');
    await kiosk.reaches('settings');
  });

  test('the host has time to go round the PIN pad', async ({ kiosk }) => {
    for (const name of [HOST_BUTTON, '9', 'Erase a digit', ...PIN, 'Unlock']) {
      await selectWithOneSwitch(kiosk, name);
    }
    await kiosk.reaches('kioskSetup');
  });
});
