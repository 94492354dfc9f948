import { expect } from '@playwright/test';
import { TEST_DECK } from '../../support/cards';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'a table’s game with a typed answer',
    states: ['tableSetup', 'tablePlaying', 'answering', 'feedback', 'tableFinished'],
    async walk({ player, page, site, check }) {
      site.useDeck(TEST_DECK);
      await player.visit('#/table');
      await page.getByLabel('Player 1', { exact: true }).fill('Maria Concepcion');
      await page.getByLabel('Timer').check();
      await check('tableSetup');
      await player.press('Start game');

      await player.visit('#/card/g8a02');
      await player.press('Pause');
      await player.press('Type the answer');
      await player.typeAnswer('3/4 or 1/2');
      await expect(player.yourAnswer).toHaveAttribute('aria-invalid', 'true');
      await check('answering');
      await player.typeAnswer('0.75');
      await check('feedback');

      await player.press('Standings');
      await check('tablePlaying');
      await player.press('Finish game');
      await check('tableFinished');
      await player.press('Play again');
      await player.press('Pause game');
      await page.getByText('Earlier games (1)').click();
      await check('tablePlaying');
    },
  },
  {
    name: 'a table’s game with no board',
    states: ['tableSetup', 'tablePlaying', 'idle', 'answering', 'feedback', 'tableFinished'],
    async walk({ player, page, site, check }) {
      site.useDeck(TEST_DECK);
      await player.visit('#/table');
      await page.getByLabel('No board').check();
      await page.getByLabel('Player 1', { exact: true }).fill('Maria Concepcion');
      await check('tableSetup');
      await player.press('Start game');
      await check('tablePlaying');
      await player.press('Back');
      await check('idle');

      await player.press('Back to the table');
      await player.press('Draw');
      await check('answering');
      await player.choose('hexagon');
      await check('feedback');
      await player.press('Back to the table');
      await player.press('Finish game');
      await check('tableFinished');
    },
  },
  {
    name: 'the teacher’s page',
    states: ['forTeachers'],
    async walk({ player, check }) {
      await player.visit('#/teachers');
      await check('forTeachers');
    },
  },
  {
    name: 'browsing the cards',
    states: ['browsing'],
    async walk({ player, page, check }) {
      await player.visit('#/cards?grade=10&level=5&search=angle');
      await page.getByText('Grade, level and topic').click();
      await check('browsing');
    },
  },
];
