import { FRACTIONS, SHAPES } from '../support/cards';
import { expect, test } from '../support/fixtures';

test.beforeEach(({ site }) => site.useDeck([SHAPES, FRACTIONS]));

test('browsing gives no answer away, and a card leads back to the same search', async ({
  player,
  page,
}) => {
  const titles = page.getByRole('heading', { level: 3 });
  await player.visit();
  await player.openForTeachers('All cards');
  await expect(titles).toHaveText(['Six Sides', 'Pili Tarts']);
  await expect(player.main).not.toContainText('hexagon');

  await page.getByLabel('Search').fill('polygon');
  await expect(titles).toHaveText(['Six Sides']);
  await player.press('Six Sides');
  await player.choose('hexagon');
  await player.press('Back to all cards');
  await expect(page.getByLabel('Search')).toHaveValue('polygon');

  await page.getByText('Grade, level and topic').click();
  await page.getByRole('radio', { name: '8' }).check();
  await player.press('Clear the search and filters');
  await expect(titles).toHaveCount(2);
});

test('a random run deals each card once, and practice brings back the missed one', async ({
  player,
  page,
}) => {
  await player.visit('#/cards');
  await player.press('Practise what I missed (0)');
  await expect(player.main).toContainText('Nothing to practise');

  await player.press('Draw a random card');
  for (const next of ['Next card', 'Back to all cards']) {
    await player.answers.filter({ hasText: /octagon|fourths/ }).click();
    await player.reaches('feedback');
    await page.reload();
    await player.press(next);
  }

  await player.press('Practise what I missed (1)');
  await player.choose('hexagon');
  await player.press('See how you did');
  await player.press('Done');
  await expect(player.button('Practise what I missed (0)')).toBeVisible();
});
