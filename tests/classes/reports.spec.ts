import { readFile } from 'node:fs/promises';
import * as mupdf from 'mupdf';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from '../support/fixtures';
import { sampleLesson, sampleSection, seedLessons, seedSection } from './support';

const small = sampleSection(['PEÑA, Ana', '=1+1', 'Carlo', 'Diwa']);
const full = sampleSection(60);
const on = (day: string) => new Date(`${day}T09:00`).getTime();

async function open(player, sections, lessons, address: string) {
  await player.visit();
  for (const section of sections) await seedSection(player.page, section);
  await seedLessons(player.page, lessons);
  await player.visit(`#/classes/${address}`);
}

async function saved(player, button: string) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.press(button)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

const figure = (page, label: string) => page.locator(`main dt:text-is("${label}") + dd`).first();

test('a corrected key marks the lesson again, lasts, and can be undone', async ({
  player,
  page,
}) => {
  await open(player, [small], [sampleLesson(small, ['ABB_', 'AAC_'])], 'rizal/report/lesson-1');
  await expect(figure(page, 'MPS')).toHaveText('50.00%');
  await expect(figure(page, 'Takers')).toHaveText('3');

  await player.press('Correct item 1');
  await page.getByRole('checkbox', { name: /^A/ }).uncheck();
  await player.press('Save');
  await expect(page.getByRole('dialog')).toContainText('Tick at least one choice');
  await page.getByRole('checkbox', { name: /^B/ }).check();
  await player.press('Save');
  await expect(player.main).toContainText('3 scores changed.');
  await expect(figure(page, 'MPS')).toHaveText('66.67%');
  await expect(player.button('Correct item 1')).toBeFocused();
  await player.press('Undo');
  await expect(figure(page, 'MPS')).toHaveText('50.00%');

  await player.press('Diwa Absent');
  await page.getByRole('checkbox', { name: 'Absent for the whole lesson' }).uncheck();
  await page.getByRole('combobox', { name: 'Item 2' }).selectOption('A ✓');
  await player.press('Save');
  await expect(player.main).toContainText('Corrected Diwa: 1 of 2.');
  await player.press('Rename');
  await page.getByRole('textbox', { name: 'Lesson name' }).fill('Quiz 3');
  await page.keyboard.press('Enter');
  await expect(player.heading).toHaveText('Quiz 3');

  await expect(async () => {
    await page.reload();
    await expect(player.heading).toHaveText('Quiz 3', { timeout: 2000 });
  }).toPass();
  await expect(figure(page, 'Takers')).toHaveText('4');
});

test('the files have numbers as numbers, and names as text', async ({ player }) => {
  await open(player, [small], [sampleLesson(small, ['ABB_', 'AAC_'])], 'rizal/report/lesson-1');
  const xlsx = await saved(player, 'Save as XLSX');
  expect(xlsx.name).toBe('2026-03-02 0900 7 Rizal Fractions and angles.xlsx');
  expect((await readSheet(xlsx.bytes)).map((row) => row.slice(0, 3))).toEqual([
    ['Name', 'Score', 'Out of'],
    ['PEÑA, Ana', 2, 2],
    ['=1+1', 1, 2],
    ['Carlo', 0, 2],
    ['Diwa', null, null],
  ]);

  const csv = String((await saved(player, 'Save as CSV')).bytes);
  expect(csv).toMatch(/^\uFEFFName,Score.*\r\n"PEÑA, Ana",2,2,100,A,A,\r\n"'=1\+1",1,2,50,/);
  expect(csv).toContain('\r\nMPS,50,');
});

test('a year’s scores save and print whole', async ({ player, page }) => {
  const lessons = Array.from({ length: 200 }, (_, at) => sampleLesson(full, 5, { id: `l${at}` }));
  await open(player, [full], lessons, 'rizal/report');
  const rows = await readSheet((await saved(player, 'Save as XLSX')).bytes);
  expect([rows.length, rows[0].length]).toEqual([64, 204]);

  const pdf = mupdf.Document.openDocument(await page.pdf({ format: 'A4' }), 'application/pdf');
  const pages = Array.from({ length: pdf.countPages() }, (_, at) =>
    pdf.loadPage(at).toStructuredText().asText(),
  );
  const withScores = pages.filter((text) => text.includes(full.pupils[59].name));
  expect(withScores.length).toBeGreaterThan(10);
  expect(withScores.filter((text) => !text.includes('Name'))).toEqual([]);
  expect(withScores.at(-1)).toMatch(/\b200\s+Mar 2/);
});

test('a quarter is chosen by its days, and a pupil’s history follows a move', async ({
  player,
  page,
}) => {
  const [ana, ...others] = small.pupils;
  const left = { ...small, pupils: [{ ...ana, hasLeft: true }, ...others] };
  const luna = { id: 'luna', name: '7 Luna', pupils: [ana] };
  const lessons = [
    sampleLesson(small, ['ABBB'], { title: 'June', time: on('2026-06-10') }),
    sampleLesson(luna, ['A', 'B'], { id: 'b', title: 'August', time: on('2026-08-31') }),
    sampleLesson(luna, ['B'], { id: 'c', title: 'September', time: on('2026-09-01') }),
  ];
  await open(player, [left, luna], lessons, 'luna/report');
  await expect(figure(page, 'MPS')).toHaveText('33.33%');
  await page.getByLabel('To', { exact: true }).pressSequentially('08312026');
  await expect(figure(page, 'MPS')).toHaveText('50.00%');

  await player.press('PEÑA, Ana');
  await expect(figure(page, 'Percent')).toHaveText('66.67%');
  await player.press('June');
  await expect(player.heading).toHaveText('June');
  await player.press('Back');
  await player.reaches('pupilReport');
  await player.press('Back');
  await expect(figure(page, 'MPS')).toHaveText('50.00%');
});
