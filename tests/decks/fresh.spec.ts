import { sampleSection, seedSection } from '../classes/support';
import { expect, test } from './fixtures';
import { readPdf } from './paper';

const SKILL = 'Angles in a triangle';
const problemsOn = (page) => page.locator('main .problem').allTextContents();

/** Each of its problems gives two angles of a triangle, and asks for the third. */
async function makeTriangles(teacher, count: number) {
  await teacher.visit('#/decks');
  await teacher.press('Make fresh problems');
  await teacher.field(SKILL).check();
  await teacher.field('Average').uncheck();
  await teacher.field('Difficult').uncheck();
  await teacher.field('Number of problems').fill(String(count));
  await teacher.press('Make the problems');
  await teacher.reaches('freshProblems');
}

async function save(teacher) {
  await teacher.press('Save the deck');
  await teacher.reaches('deck');
  return teacher.cardIds.allTextContents();
}

test('the form says what it lacks, and outlasts a reload', async ({ teacher, page }) => {
  await teacher.visit('#/decks/new/fresh?problems');
  await teacher.press('Make the problems');
  await expect(teacher.main).toContainText('Tick at least one skill.');
  await teacher.press(`Example of ${SKILL}`);
  await expect(teacher.main.locator('figure')).toBeVisible();

  await teacher.field(SKILL).check();
  await page.getByRole('radio', { name: '8' }).check();
  await page.getByRole('checkbox').first().check();
  await page.reload();
  await expect(teacher.main).toContainText(/1 skill of Grade 7.* and .*1 skill of Grade 8/);

  const count = teacher.field('Number of problems');
  for (const typed of ['101', '2.5', '']) {
    await count.fill(typed);
    await teacher.press('Make the problems');
    await expect(count).toBeFocused();
    await expect(count).toHaveAccessibleDescription(/from 1 to 100/);
  }
  await count.fill('1');
  await teacher.press('Make the problems');
  await expect(teacher.main).toContainText('more skills than problems');
});

test('problems are swapped, kept through Back and a reload, saved and played', async ({
  teacher,
  page,
}) => {
  await makeTriangles(teacher, 3);
  const first = await problemsOn(page);
  await teacher.press('Swap question 2');
  await expect.poll(() => problemsOn(page)).not.toEqual(first);
  await teacher.press('Undo');
  await expect.poll(() => problemsOn(page)).toEqual(first);
  await teacher.press('Swap question 2');
  const swapped = await problemsOn(page);
  expect(swapped.map((text, at) => text === first[at])).toEqual([true, false, true]);

  await page.goBack();
  await teacher.press('Make the problems');
  await teacher.field('Deck name').fill('Friday');
  await page.reload();
  await expect(teacher.field('Deck name')).toHaveValue('Friday');
  expect(await problemsOn(page)).toEqual(swapped);

  const ids = await save(teacher);
  await expect(teacher.main.locator('h3')).toHaveText(
    [1, 2, 3].map((number) => new RegExp(`^Question ${number} \\w{6}$`)),
  );
  await page.goBack();
  await teacher.press('Make the problems');
  await teacher.reaches('freshProblems');
  expect(await problemsOn(page)).not.toEqual(swapped);
  const second = await problemsOn(page);
  const secondIds = await save(teacher);
  expect(new Set([...ids, ...secondIds]).size).toBe(6);

  await teacher.press('Play');
  await teacher.typeId(secondIds[0]);
  await expect(teacher.main).toContainText(second[0]);
  await expect(teacher.main.locator('figure')).toBeVisible();
});

test('an edited problem does not keep its figure and hints unasked', async ({ teacher, page }) => {
  await makeTriangles(teacher, 1);
  await save(teacher);
  await teacher.press('Edit question 1');
  await teacher.field('Problem').fill('A triangle has angles of 20° and 25°. What is the third?');
  await page.reload();
  await teacher.press('Save card');
  await expect(teacher.main).toContainText('Check the figure and the hints');

  await teacher.press('Remove the figure');
  await expect(teacher.main.locator('figure')).toHaveCount(0);
  await teacher.field('Hints').fill('Add 20° and 25°.');
  await teacher.field('The hints still fit').check();
  await teacher.press('Save card');
  await teacher.press('Edit question 1');
  await expect(teacher.field('Hints')).toHaveValue('Add 20° and 25°.');
  await expect(teacher.main.locator('figure')).toHaveCount(0);
});

test('a lesson starts with the new deck, in the only section or a chosen one', async ({
  teacher,
  page,
}) => {
  await makeTriangles(teacher, 4);
  await save(teacher);
  await seedSection(page);
  await teacher.press('Start a lesson');
  await teacher.reaches('lessonSetup');
  await expect(teacher.field('Deck').locator(':checked')).toHaveText(SKILL);

  await page.goBack();
  await teacher.reaches('deck');
  await seedSection(page, sampleSection(['Fe'], { id: 'luna', name: '7 Luna' }));
  await teacher.press('Start a lesson');
  await page.getByRole('button', { name: /^7 Luna/ }).click();
  await expect(teacher.main).toContainText('4 questions for 1 pupil.');
});

test('versions A and B have other numbers, and each is marked by its own key', async ({
  teacher,
  page,
}) => {
  await makeTriangles(teacher, 3);
  await save(teacher);
  await teacher.press('Print a test');
  await page.getByRole('radio', { name: 'A and B' }).check();
  await expect(teacher.main).toContainText('Version A is test');
  const pages = (await readPdf(await page.pdf({ preferCSSPageSize: true }))).map(
    ({ text }) => text,
  );
  expect(pages.map((text) => /^(Key: )?.*version (.)/.exec(text).slice(1).join(''))).toEqual([
    'A',
    'Key: A',
    'B',
    'Key: B',
  ]);

  await page.emulateMedia({ media: 'print' });
  const sheets = await page.locator('.pages:visible > section').allTextContents();
  await page.emulateMedia({ media: 'screen' });

  /** Works each problem from the paper alone. */
  function solve(paper: string) {
    const questions = paper.matchAll(/of\s+(\d+)°.*?and\s+(\d+)°(.*?D\.\s*\d+°)/gs);
    return [...questions].map(([, first, second, choices]) => {
      const angle = 180 - Number(first) - Number(second);
      return { angle, letter: new RegExp(`([A-D])\\.\\s*${angle}°`).exec(choices)[1] };
    });
  }
  const [a, b] = [solve(sheets[0]), solve(sheets[2])];
  expect(a.map(({ angle }, at) => angle === b[at].angle)).toEqual([false, false, false]);

  await seedSection(page);
  await teacher.reaches('printing');
  for (const [version, answers, key] of [
    ['A', a, sheets[1]],
    ['B', b, sheets[3]],
  ] as const) {
    for (const [at, { letter, angle }] of answers.entries())
      expect(key).toMatch(new RegExp(`${at + 1}\\.\\s*${letter}\\s*${angle}°`));
    await teacher.visit('#/classes/rizal/paper');
    const listed = page.getByRole('group', { name: new RegExp(`version ${version}`) });
    await listed.getByRole('button', { name: 'Type the answers' }).click();
    await teacher.field('Ana').fill(answers.map(({ letter }) => letter).join(''));
    await expect(teacher.field('Ana')).toHaveAccessibleDescription('Score 3/3');
  }
});
