import { expect } from '@playwright/test';
import { NO_CHOICES, SHAPES } from '../../support/cards';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'Home and its dialogs',
    states: ['idle'],
    async walk({ player, page, check }) {
      await player.visit();
      await check('idle');
      await player.press('Reset counts');
      await expect(page.getByRole('alertdialog')).toBeVisible();
      await check('idle');
      await player.press('Cancel');
      await page.keyboard.press('?');
      await expect(page.getByRole('dialog')).toBeVisible();
      await check('idle');
    },
  },
  {
    name: 'a round of the bundled deck',
    states: ['picking', 'answering', 'feedback', 'settings'],
    async walk({ player, check }) {
      await player.visit('#/pick');
      await check('picking');
      await player.visit('#/card/g8d05');
      await check('answering');
      await player.press('Sentence by sentence');
      await check('answering');
      await player.answers.first().click();
      await check('feedback');
      await player.press('Settings');
      await check('settings');
    },
  },
  {
    name: 'both verdicts, a card with no choices, and a notice',
    states: ['idle', 'answering', 'feedback'],
    async walk({ player, site, check }) {
      site.useDeck([SHAPES, NO_CHOICES, { qrId: 'broken' }]);
      await player.visit();
      await expect(player.button('Dismiss')).toBeVisible();
      await check('idle');
      await player.typeId('g7e01');
      await player.choose('octagon');
      await check('feedback');
      await player.visit('#/card/portal01');
      await player.press('Reveal the answer');
      await check('answering');
      await player.press('Got it');
      await check('feedback');
    },
  },
  {
    name: 'the camera',
    states: ['requestingCamera', 'scanning', 'unrecognized', 'denied', 'noCamera'],
    async walk({ player, page, check }) {
      const failWith = (name: string) =>
        page.evaluate((errorName) => {
          window.beforeCameraOpens = () => Promise.reject(new DOMException('', errorName));
        }, name);
      await player.watchCamera();
      await page.addInitScript(() => {
        window.beforeCameraOpens = () => new Promise((resolve) => (window.allow = resolve));
        MediaStreamTrack.prototype.getCapabilities = () => ({
          torch: true,
          zoom: { min: 1, max: 4 },
        });
        // The checks take longer than the camera may hang for.
        const schedule = window.setTimeout;
        window.setTimeout = (run, delay) => (delay > 10_000 ? 0 : schedule(run, delay));
      });

      await player.visit('#/scan');
      await check('requestingCamera');
      await page.evaluate(() => window.allow());
      await check('scanning');
      await player.typeId('g7e99');
      await check('unrecognized');
      await failWith('NotAllowedError');
      await player.visit('#/scan');
      await check('denied');
      await failWith('NotFoundError');
      await player.press('Try again');
      await check('noCamera');
    },
  },
  {
    name: 'failures',
    states: ['noDeck', 'error'],
    expectedErrors: [/404/, /Surprise/],
    async walk({ player, page, site, check }) {
      site.overrides.set('lihyara_all_cards.json', null);
      await player.visit();
      await check('noDeck');
      await player.openForTeachers('Decks');
      await player.reaches('decks');
      await page.goBack();
      await player.reaches('forTeachers');
      await page.goBack();
      await player.reaches('noDeck');
      site.overrides.clear();
      await player.press('Try again');
      await player.causeError();
      await check('error');
    },
  },
];
