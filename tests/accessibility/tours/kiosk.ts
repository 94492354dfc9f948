import { expect } from '@playwright/test';
import type { Player } from '../../support/player';
import type { Tour } from './tour';

async function startKiosk(player: Player) {
  await player.page.getByLabel('PIN', { exact: true }).fill('2468');
  await player.page.getByLabel('Repeat PIN').fill('2468');
  await player.press('Start kiosk');
  await player.reaches('attract');
}

/** Keeps the kiosk's time-outs from ending a state while it is being checked. */
async function holdLongTimers(player: Player) {
  await player.page.addInitScript(() => {
    const schedule = window.setTimeout;
    window.heldTimers = new Map();
    window.setTimeout = (run, delay) => {
      if (!(delay >= 5000)) return schedule(run, delay);
      window.heldTimers.set(delay, run);
      return 0;
    };
    // A fullscreen window cannot be resized.
    Element.prototype.requestFullscreen = async () => undefined;
  });
}

export const tours: Tour[] = [
  {
    name: 'a kiosk visit',
    states: ['attract', 'idle', 'summary'],
    async walk({ player, page, check }) {
      await holdLongTimers(player);
      await player.visit('#/kiosk');
      await startKiosk(player);
      await check('attract');
      await player.press('Start playing');
      await check('idle');

      // Changing the size of the window scrolls it, which would count as a visitor reading.
      await page.evaluate(() => {
        for (const type of ['scroll', 'focusin', 'selectionchange']) {
          window.addEventListener(type, (event) => event.stopPropagation(), { capture: true });
        }
        window.heldTimers.get(120_000)();
      });
      await expect(page.getByRole('alertdialog')).toBeVisible();
      await check('idle');
      await player.press('Keep playing');
      await player.press('Grade 7');
      await player.answers.first().click();
      await player.press("I'm done");
      await check('summary');
    },
  },
  {
    name: 'a kiosk without the card game',
    states: ['attract', 'choosingGame'],
    async walk({ player, page, check }) {
      await holdLongTimers(player);
      await player.visit('#/kiosk');
      await page.getByLabel('Math Quest', { exact: true }).uncheck();
      await page.getByLabel('Word Quest', { exact: true }).check();
      await page.getByLabel('Kachuful', { exact: true }).check();
      await startKiosk(player);
      await check('attract');
      await player.press('Start playing');
      await check('choosingGame');
    },
  },
  {
    name: 'the kiosk’s host',
    states: ['pinPad', 'recoveryCode', 'kioskSetup', 'restarting'],
    expectedErrors: [/Surprise/],
    async walk({ player, page, check }) {
      await holdLongTimers(player);
      await player.visit('#/kiosk');
      await startKiosk(player);
      await player.press('Start playing');
      await player.press('Host: leave the kiosk');
      await player.press('Unlock');
      await check('pinPad');
      await player.press('Use the recovery code');
      await check('recoveryCode');
      await player.press('Use the PIN');
      await page.getByLabel('PIN', { exact: true }).fill('2468');
      await player.press('Unlock');
      await player.reaches('kioskSetup');
      await page.getByLabel('PIN', { exact: true }).fill('1');
      await player.press('Start kiosk');
      await check('kioskSetup');
      await player.press('New code');
      await player.press('Replace the code');
      await expect(page.locator('[data-recovery-code]')).toBeVisible();
      await check('kioskSetup');

      await startKiosk(player);
      for (let crash = 0; crash < 3; crash++) {
        await page.evaluate(() => reportError(new Error('Surprise')));
      }
      await check('restarting');
    },
  },
];
