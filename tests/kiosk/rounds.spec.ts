import { FRACTIONS, SHAPES } from '../support/cards';
import { expect, test, type Kiosk } from './fixtures';

const GRADE_7 = [5, 3, 1, 3, 1, 5, 3, 1, 3, 1].map((difficulty, index) => ({
  ...SHAPES,
  qrId: `shape${index}`,
  title: `Shape ${index}`,
  difficulty,
}));

async function playRound(kiosk: Kiosk) {
  const titles = [];
  await kiosk.press('Grade 7');
  for (const [index, level] of ['Easy', 'Easy', 'Average', 'Average', 'Difficult'].entries()) {
    await kiosk.reaches('answering');
    await expect(kiosk.page.getByRole('banner')).toContainText(
      `Problem ${index + 1} of 5 ${level}`,
    );
    titles.push(await kiosk.heading.textContent());
    await kiosk.choose(index === 0 ? 'octagon' : 'hexagon');
    await kiosk.press(index < 4 ? 'Next problem' : 'See how you did');
  }
  await kiosk.reaches('idle');
  return titles;
}

test('a visitor with no card plays rounds of their grade, with no repeat', async ({
  kiosk,
  site,
}) => {
  site.useDeck([FRACTIONS, ...GRADE_7]);
  await kiosk.open();
  await kiosk.startVisit();
  await expect(kiosk.heading).toHaveText('Choose your grade');

  const titles = [...(await playRound(kiosk)), ...(await playRound(kiosk))];
  expect(titles.sort()).toEqual(GRADE_7.map(({ title }) => title));
  await kiosk.hasTotals(8, 2);
});

test('a round goes on after Settings, and Back leaves it', async ({ kiosk, page, site }) => {
  site.useDeck(GRADE_7);
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.press('Grade 7');
  await kiosk.choose('hexagon');
  await kiosk.press('Settings');
  await kiosk.reaches('settings');
  await kiosk.press('Back');
  await kiosk.press('Next problem');
  await expect(page.getByRole('banner')).toContainText('Problem 2 of 5');
  await page.goBack();
  await kiosk.hasTotals(1, 0);
});

test('a deck with no grades is dealt by topic', async ({ kiosk, site }) => {
  site.useDeck([SHAPES, FRACTIONS].map((card) => ({ ...card, grade: undefined })));
  await kiosk.open();
  await kiosk.startVisit();
  await expect(kiosk.heading).toHaveText('Choose a topic');
  await kiosk.main.getByRole('button', { name: /^Fractions/ }).click();
  await expect(kiosk.heading).toHaveText('Pili Tarts');
});

test('a new set-up has the side games off, and a stored one keeps them', async ({
  kiosk,
  page,
}) => {
  const allowed = page.getByRole('group', { name: 'Games allowed' }).getByRole('checkbox');
  const ticks = () => allowed.evaluateAll((boxes) => boxes.map((box) => box.checked));
  await kiosk.visit('#/kiosk');
  await expect.poll(ticks).toEqual([true, false, false]);

  await page.getByRole('checkbox', { name: 'Kachuful' }).check();
  await kiosk.setUp();
  await kiosk.startVisit();
  await expect(kiosk.button('Kachuful')).toBeVisible();
  await expect(kiosk.button('Word Quest')).toBeHidden();
  await kiosk.leave();
  await expect.poll(ticks).toEqual([true, false, true]);
});
