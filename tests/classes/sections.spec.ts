import type { Page } from '@playwright/test';
import writeXlsx from 'write-excel-file/node';
import { Kiosk, PIN } from '../kiosk/fixtures';
import { fileOf, openFiles, savedBy, visitWith } from '../progress/pages';
import { answer, pupil } from '../progress/samples';
import { Keeper } from '../storage/fixtures';
import { EMPTY } from '../storage/samples';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';
import { sampleLesson, sampleNames, sampleSection, seedLessons, seedSection } from './support';

const nameBox = (page: Page) => page.getByLabel('Section name');
const listBox = (page: Page) => page.getByLabel('Pupils');

/** Each pupil on screen as their card and name, such as "1 Ana". */
async function hasRoll({ main }: Player, ...pupils: string[]) {
  const rows = main.getByRole('listitem').filter({ hasText: /^\s*Card \d/ });
  await expect(rows).toHaveText(pupils.map((each) => `Card ${each}`));
}

test('a pasted list is shown as read, survives a reload, and is refused over 60', async ({
  player,
  page,
}) => {
  await player.visit('#/classes');
  await player.press('Save section');
  await expect(nameBox(page)).toBeFocused();
  await nameBox(page).fill('7 Rizal');
  const tooMany = [...sampleNames(60), 'Zed'].join('\n');
  await listBox(page).fill(tooMany);
  await player.press('Save section');
  await expect(listBox(page)).toHaveAccessibleDescription(/61 pupils, and there are 60 cards/);
  await page.reload();
  await expect(listBox(page)).toHaveValue(tooMany);

  await listBox(page).fill('Grade 7\nMALE\n1. SY, Ben\nFEMALE\n1. PEÑA, Ana');
  await expect(player.main).toContainText(
    /Read 2 names\. 1 male and 1 female\.\s*Left out 1 line\s*Grade 7/,
  );
  await hasRoll(player, '1 SY, Ben', '2 PEÑA, Ana');
  await player.press('Save section');
  await expect(player.button('Start a lesson')).toBeVisible();

  await page.goBack();
  await player.press('Add a section');
  await expect(listBox(page)).toHaveValue('');
  await nameBox(page).fill('7 rizal');
  await listBox(page).fill('Male\nAna\nFemale\nBen');
  await player.press('Save section');
  await expect(nameBox(page)).toHaveAccessibleDescription(/already have a section called 7 Rizal/);
  await hasRoll(player, '1 Ana', '2 Ben');
  await listBox(page).fill('Grade 7\nAna');
  await player.press('Take every line as a name');
  await hasRoll(player, '1 Grade 7', '2 Ana');
});

test('a workbook opens at its class list, and does not cost what was typed', async ({
  player,
  page,
}) => {
  const tab = (sheet: string, ...names: string[]) => ({
    sheet,
    data: [['No.', 'Name'], ...names.map((name, at) => [`${at + 1}`, name])].map((row) =>
      row.map((value) => ({ value })),
    ),
  });
  const buffer = await writeXlsx([tab('Rizal', 'SY, Ben'), tab('Luna', 'UY, Fe')]).toBuffer();
  const open = (name: string, bytes: Buffer) =>
    page.getByLabel('Open a class list').setInputFiles({ name, mimeType: '', buffer: bytes });

  await player.visit('#/classes');
  await listBox(page).fill('Ana');
  await open('sf1.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(player.main).toContainText('Save it as .xlsx');
  await open('lists.xlsx', buffer);
  await hasRoll(player, '1 SY, Ben');
  await page.getByLabel('Sheet').selectOption('Luna (1)');
  await hasRoll(player, '1 UY, Fe');
  await player.press('Undo');
  await expect(listBox(page)).toHaveValue('Ana');
});

test('pupils join, swap cards, leave, come back and move, and nobody is renumbered', async ({
  player,
  page,
}) => {
  await player.visit('#/classes/rizal/pupils');
  await player.reaches('sectionMissing');
  await seedSection(page, sampleSection(['Zed'], { id: 'luna', name: '7 Luna' }));
  await seedSection(page);

  await player.press('Add a pupil');
  await page.keyboard.type('Bea\n');
  await hasRoll(player, '1 Ana', '5 Bea', '2 Ben', '3 Carlo', '4 Diwa');
  await player.press('Ana');
  await page.getByLabel('Card').selectOption('2 (swap with Ben)');
  await page.getByLabel('Place').selectOption('After Diwa');
  await player.press('Save pupil');
  await hasRoll(player, '5 Bea', '1 Ben', '3 Carlo', '4 Diwa', '2 Ana');
  await player.press('Undo');

  await player.press('Ben');
  await player.press('Has left the section');
  await expect(player.heading).toBeFocused();
  await player.press('Carlo');
  await page.getByLabel('Section').selectOption('7 Luna');
  await player.press('Save pupil');
  await page.getByText('Left or moved').click();
  await expect(player.main).toContainText('Now in 7 Luna');
  await player.press('Bring back Ben');
  await hasRoll(player, '1 Ana', '5 Bea', '2 Ben', '4 Diwa');

  await player.press('Paste a newer list');
  await listBox(page).fill('Diwa\nFe\nAna\nBen');
  await expect(player.main).toContainText(/1 joins\s*Card 6\s*Fe\s*1 leaves\s*Card 5\s*Bea/);
  await player.press('Update the list');
  await player.reaches('sectionPupils');
  await page.reload();
  await hasRoll(player, '4 Diwa', '6 Fe', '1 Ana', '2 Ben');
  await player.visit('#/classes/luna/pupils');
  await hasRoll(player, '1 Zed', '3 Carlo');
});

test('a section is made and a pupil renamed by keyboard alone', async ({ player, page }) => {
  async function enter(button: string, state: string) {
    await player.tabTo(player.button(button));
    await page.keyboard.press('Enter');
    await player.reaches(state);
  }
  await player.visit('#/classes');
  await player.tabTo(nameBox(page));
  await page.keyboard.type('7 Rizal');
  await player.tabTo(listBox(page));
  await page.keyboard.type('Ana\nBen');
  await enter('Save section', 'section');
  await enter('Pupils', 'sectionPupils');
  await enter('Ben', 'sectionPupils');
  await page.keyboard.press('End');
  await page.keyboard.type(' Sy\n');
  await expect(player.button('Ben Sy')).toBeFocused();
});

test('sixty names print on one page', async ({ player, page }) => {
  await player.visit('#/classes/rizal/pupils');
  await seedSection(page, sampleSection(60));
  await player.reaches('sectionPupils');
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('deleting a lesson or a section shows in another tab, and can be undone', async ({
  player,
  page,
  context,
}) => {
  const lessonsIn = (tab: Page) =>
    tab.getByRole('region', { name: 'Lessons' }).getByRole('listitem');
  await player.visit('#/classes/rizal');
  const section = await seedSection(page);
  const quiz = (day: number) =>
    sampleLesson(section, ['AAAB'], {
      id: `l${day}`,
      title: `Quiz ${day}`,
      time: day * 86_400_000,
    });
  await seedLessons(page, [quiz(1), quiz(2)]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(lessonsIn(other)).toHaveText([/Quiz 2.*MPS 75\.00/, /Quiz 1/]);

  await page.getByRole('button', { name: /^Delete Quiz 2/ }).click();
  await expect(lessonsIn(other)).toHaveText([/Quiz 1/]);
  await player.press('Undo');
  await expect(lessonsIn(other)).toHaveCount(2);

  await player.press('Rename');
  await nameBox(page).fill('7 Luna');
  await player.press('Save name');
  await player.press('Delete section');
  await expect(page.getByRole('alertdialog')).toContainText(/7 Luna.*4 pupils, its 2 lessons/);
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete section' }).click();
  await expect(other.locator('main')).toHaveAttribute('data-state', 'sectionMissing');
  await player.press('Undo');
  await player.press('7 Luna 4 pupils');
  await page.reload();
  await expect(lessonsIn(page)).toHaveCount(2);
});

test('results from phones and from this device go to the pupils of the list', async ({
  player,
  page,
}) => {
  await visitWith(player, [answer({ player: 'ben sy' })], '#/report');
  await seedSection(page, sampleSection(['SY, Ben', 'UY, Diwa', 'CRUZ, Ana M.', 'GO, Carlo']));
  await openFiles(
    player,
    ...['Ana Cruz', 'Carlo', 'Zed'].map((name) => fileOf(`${name}.json`, pupil(name))),
  );
  await player.press('7 Rizal');
  await expect(player.main).toContainText('Found in the class list 2');
  await page.getByLabel('Carlo').selectOption('GO, Carlo (card 4), likely');
  await player.press('Put in this section');

  await player.press('Collect results');
  await player.press('Clear the class');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Clear the class' }).click();
  await player.press('Back');
  await expect(page.getByRole('rowheader')).toHaveText([
    'Whole class',
    'SY, Ben',
    'CRUZ, Ana M.',
    'GO, Carlo',
  ]);
  await expect(page.getByRole('region', { name: '1 pupil has no results' })).toContainText(
    'UY, Diwa',
  );
  expect((await savedBy(player, 'Export CSV')).split('\r\n')[2]).toMatch(/^"UY, Diwa",*$/);

  await player.press('GO, Carlo');
  await player.press('Take out the results of Carlo');
  await expect(page.getByRole('region', { name: '2 pupils have no results' })).toBeVisible();
});

test('a backup merges with what was done since, and comes back after an erase', async ({
  page,
  site,
}) => {
  const keeper = new Keeper(page, site.url);
  await keeper.visit('#/classes/rizal');
  const section = await seedSection(page, sampleSection(['Ana', 'Ben']));
  await seedLessons(page, [sampleLesson(section, 2), sampleLesson(section, 1, { id: 'other' })]);
  await keeper.press('Save a backup');
  const backup = await keeper.saveBackup();
  await keeper.confirm('Erase everything');
  await expect(keeper.main).toContainText('Everything has been erased.');
  expect(await keeper.holds()).toEqual(EMPTY);

  const [ana, ben] = section.pupils;
  await seedSection(page, { ...section, pupils: [ana, { ...ben, id: 'late', name: 'Carlo' }] });
  await seedLessons(page, [sampleLesson(section, 1)]);
  await keeper.openBackups();
  await keeper.pick(backup);
  await expect(page.getByRole('row', { name: 'Lessons and paper tests 2 1' })).toBeVisible();
  await expect(keeper.main).toContainText('Ben (card 3)');
  await keeper.press('Merge backup');
  await expect(keeper.main).toContainText('The backup has been restored.');

  await keeper.visit('#/classes/rizal');
  await expect(keeper.main).toContainText(/(?=.*2 questions)(?=.*1 question\b)/);
  await keeper.press('Pupils');
  await hasRoll(keeper, '1 Ana', '3 Ben', '2 Carlo');
});

const ADDRESSES = [
  'classes',
  'classes/rizal',
  'classes/rizal/pupils',
  'classes/rizal/phones',
  'classes/rizal/report',
  'classes/rizal/lesson',
  'classes/cards',
];

test('the PIN guards every page, and is asked for once', async ({ page, site }) => {
  const host = new Kiosk(page, site.url);
  await host.hasPin();
  await host.seed({ 'section:rizal': sampleSection() });
  for (const address of ADDRESSES) {
    await page.goto('about:blank');
    await host.visit(`#/${address}`);
    await host.reaches('pinPad');
    await expect(page.locator('body')).not.toContainText(/Rizal|Diwa/);
  }
  await page.goto('about:blank');
  await page.clock.install();
  await host.visit('#/progress');
  await host.pinField.fill(PIN);
  await host.pinField.press('Enter');
  await host.reaches('progress');
  await page.clock.fastForward('05:00');
  await host.press('Open the class report');
  await host.reaches('report');
  await host.visit('#/classes/rizal');
  await host.reaches('section');

  await host.visit('#/');
  await host.openForTeachers('Classes');
  await host.reaches('pinPad');
});

test('the kiosk lock closes every page', async ({ page, site }) => {
  const visitor = new Kiosk(page, site.url);
  await visitor.seed({ 'section:rizal': sampleSection() });
  await visitor.open();
  for (const address of ADDRESSES) {
    await visitor.visit(`#/${address}`);
    await expect(page).toHaveURL(/#\/$/);
    await expect(page.locator('body')).not.toContainText(/Rizal|Classes/);
  }
});
