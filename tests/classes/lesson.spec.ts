import { expect, test } from '../support/fixtures';
import { QUIZ } from './quiz';
import { sampleSection, seedSection } from './support';
import { Teacher } from './teacher';

const lesson = test.extend<{ teacher: Teacher }>({
  teacher: ({ page, site }, use) => use(new Teacher(page, site.url)),
});

/** Long enough for a key's next press to be no part of a double one. */
const pause = (page) => page.waitForTimeout(450);

lesson('goes from the deck in play to the report, with no choice made', async ({ teacher }) => {
  await teacher.prepare(sampleSection(60), null);
  await teacher.start();
  await expect(teacher.page.locator('[data-card-number]')).toHaveCount(60);
  await expect(teacher.page.getByLabel('Photos of the class')).toBeAttached();

  await teacher.tap(60, 'C');
  await expect(teacher.pupil(60)).toHaveAttribute('data-answer', 'C');
  await expect(teacher.pupil(60)).toHaveAccessibleName(/answered$/);
  await expect(teacher.pupil(60)).not.toHaveText(/\bC\b/);
  await teacher.press('Show answers');
  await expect(teacher.pupil(60)).toHaveAccessibleName(/C$/);

  await teacher.press('Close the question');
  await teacher.press('Next question');
  await expect(teacher.page.locator('[data-answer]')).toHaveCount(0);
  await expect(teacher.button('Show answers')).toHaveAttribute('aria-pressed', 'false');
  await teacher.press('More');
  await teacher.press('End the lesson');
  await teacher.page.reload();
  await teacher.press('See the report');
  await expect(teacher.page).toHaveURL(/classes\/rizal\/report\/\w+$/);
  await teacher.hasSaved([`${'.'.repeat(59)}C`]);
});

lesson(
  'takes absences, a second round, corrections and marks by hand',
  async ({ teacher, page }) => {
    await teacher.prepare();
    await expect(teacher.main).toContainText('1 question cannot be answered with cards');
    await teacher.unfold('Absences');
    await page.getByRole('checkbox', { name: 'Diwa' }).click();
    await teacher.start();
    await teacher.tapIn('ABB');
    await teacher.press('Close, hide the answer');
    await expect(teacher.main).not.toContainText('Count them.');
    await teacher.press('Ask again');
    await teacher.tapIn('AAB');
    await teacher.press('Close the question');
    await expect(teacher.main).toContainText('Count them.');
    await teacher.tap(3, 'A');
    await teacher.press('Next question');
    await teacher.press('Skip');

    await teacher.tap(4, 'Here now');
    await teacher.press('Mark by hand');
    await teacher.press('All right');
    await teacher.dialog.getByRole('button', { name: 'Ben' }).click();
    await teacher.press('Done');
    await teacher.press('More');
    await teacher.press('Close it and end the lesson');
    await teacher.reaches('lessonEnd');
    await teacher.hasSaved(['ABB_ AAA_', '+-++']);
  },
);

lesson('follows a clicker, whose other buttons do no harm', async ({ teacher, page }) => {
  await teacher.prepare();
  await teacher.start();
  await teacher.tapIn('AB');
  await teacher.pupil(3).focus();
  for (const key of ['Escape', 'F5', 'b', '.']) await page.keyboard.press(key);
  // In one task, so that however slow the machine, they are a double press.
  await page.evaluate(() => {
    for (const key of ['PageDown', 'PageDown']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
  });
  await teacher.isAt(1, 'lessonResult');
  await pause(page);
  await page.keyboard.press('Space');
  await teacher.isAt(2);
  await page.keyboard.press('PageUp');
  await teacher.isAt(1, 'lessonResult');

  await page.keyboard.press('?');
  await expect(teacher.dialog).toContainText('Page Down');
  await expect(teacher.dialog).not.toContainText('Go back');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  await teacher.isAt(1, 'lessonResult');
  await teacher.hasSaved(['AB..']);
});

lesson('outlasts a reload, Back, and a lesson started over it', async ({ teacher, page }) => {
  await teacher.prepare();
  await teacher.start();
  await teacher.tapIn('ABCD');
  await teacher.press('Close the question');
  await teacher.press('Next question');
  // With no time for the database to answer.
  await teacher.tapIn('.C');
  await page.reload();
  await teacher.isAt(2);
  await expect(teacher.pupil(2)).toHaveAttribute('data-answer', 'C');
  await teacher.hasSaved(['ABCD']);

  await page.goBack();
  await teacher.press('Start a lesson');
  await teacher.start();
  await page.goBack();
  await teacher.press('Start a lesson');
  await teacher.start();
  await teacher.hasSaved(['ABCD'], []);
  await page.goBack();
  const earlier = page.getByRole('group', { name: 'Friday quiz' }).filter({ hasText: '1 closed' });
  await earlier.getByRole('button', { name: 'Continue the lesson' }).click();
  await teacher.isAt(2);
  await expect(teacher.pupil(2)).toHaveAttribute('data-answer', 'C');
});

lesson('loses nothing to a second tab, a new roll or a deleted deck', async ({ teacher, page }) => {
  await teacher.prepare();
  await teacher.start();
  await teacher.tapIn('A');
  await teacher.press('Close the question');
  await teacher.hasSaved(['A...']);
  const other = new Teacher(await page.context().newPage(), teacher.siteUrl);
  await other.page.goto(page.url());
  await other.tap(2, 'B');
  await other.press('Next question');
  await teacher.isAt(2);
  await other.visit();

  await seedSection(other.page, sampleSection(['Ana', 'Ben', 'Carlo', 'Diwa', 'Elena']));
  await other.page.close();
  await teacher.tap(5, 'D');
  await teacher.hasSaved(['AB.._']);
  await teacher.keepDeck();
  await page.reload();
  await expect(teacher.main).toContainText('no longer on this device');
  await teacher.press('Close the question');
  await teacher.press('Finish the lesson');
  await teacher.hasSaved(['AB.._', '....D']);
});

lesson('says when it cannot save, and saves once it can', async ({ teacher, page }) => {
  await teacher.prepare();
  await teacher.start();
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await teacher.tapIn('AB');
  await teacher.press('Close the question');
  await expect(teacher.main).toContainText('This lesson could not be saved');
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await teacher.press('Try saving again');
  await expect(teacher.main).not.toContainText('could not be saved');
  await teacher.hasSaved(['AB..']);
});

lesson('runs for teams that each hold one card', async ({ teacher, page }) => {
  await teacher.prepare();
  await teacher.unfold('Teams');
  await page.getByLabel('Run it for teams').check();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await page.getByLabel('One card for each team').check();
  for (const name of ['1 Ana', '2 Ben', '3 Carlo']) await teacher.press(name);
  await page.getByRole('radio', { name: 'Team 2' }).check();
  await teacher.press('4 Diwa');
  await teacher.start();

  await expect(page.locator('[data-card-number]')).toHaveText([/Team 1/, /Team 2/]);
  await teacher.tapIn('BA');
  await teacher.press('Close, hide the answer');
  await expect(teacher.main).not.toContainText('100%');
  await teacher.press('Show the answer');
  await expect(teacher.main).toContainText(/Team 2\s*100%/);
  await teacher.hasSaved(['BBBA']);
});

lesson('finds cards in a deck of 10,000, and refuses to ask none', async ({ teacher, page }) => {
  const cards = Array.from({ length: 10_000 }, (_, index) => ({
    ...QUIZ[0],
    qrId: `c${index}`,
    problemText: `Where is island ${index}x?`,
  }));
  await teacher.prepare(sampleSection(), cards);
  await expect(teacher.main).toContainText('10000 questions');
  await teacher.unfold('All 10000');
  await teacher.press('Use none');
  await expect(teacher.button('Show the first question')).toBeDisabled();
  await page.getByRole('searchbox').fill('9876x');
  await teacher.press('Use only these');
  await teacher.start();
  await expect(teacher.heading).toHaveText('Question 1 of 1');
});
