import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { xlsxOf } from '../../tools/bench/decks/xlsxOf';
import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const fixture = (name) => readFileSync(new URL(`../deck-files/fixtures/${name}`, import.meta.url));
const PACKAGE = fixture('bicol.apkg');

/** Loads the page anew, so that no earlier preview is on it. */
async function openDecks(teacher) {
  await teacher.page.goto('about:blank');
  await teacher.visit('#/decks');
}

test.beforeEach(async ({ teacher, page }) => {
  await teacher.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
});

test('says so when a heavy reader has not been saved', async ({ teacher, site }) => {
  site.goDown();
  await teacher.openForTeachers('Decks');
  await teacher.pick('Bicol.apkg', PACKAGE);
  await expect(teacher.main).toContainText('Go online and open the file again');
});

test('reads UTF-8, a workbook and a deck’s zip without the encoding detector', async ({
  teacher,
  site,
}) => {
  site.goDown();
  await teacher.openForTeachers('Decks');
  const deck = JSON.stringify([{ problemText: 'Saan ang Peñafrancia?', expectedAnswer: 'Naga' }]);
  const rows = [
    ['Question', 'Answer'],
    ['Saan ang Peñafrancia?', 'Naga'],
  ];
  for (const file of [
    rows.join('\n'),
    xlsxOf({ Quiz: rows }),
    zipSync({ 'ñ/deck.json': strToU8(deck) }),
  ]) {
    await teacher.pick('Quiz', file);
    await expect(teacher.main).toContainText('Saan ang Peñafrancia?');
    await openDecks(teacher);
  }

  await teacher.press('Paste text');
  await teacher
    .field('Your questions')
    .fill('1. Saan ang Peñafrancia?\nA. Daet\n*B. Naga\n\n2. Ilan?\n*A. Isa\nB. Anim');
  await teacher.press('Read the questions');
  await expect(teacher.main).toContainText('2 cards ready');
  await expect(teacher.main).toContainText('Saan ang Peñafrancia?');
});

test('reads the heavy formats offline after one look at Decks', async ({ teacher, page, site }) => {
  await teacher.openForTeachers('Decks');
  const hasReaders = () => page.evaluate(async () => Boolean(await caches.match('kept/readers')));
  await expect.poll(hasReaders).toBe(true);

  site.goDown();
  await page.reload();
  await teacher.pick('Bicol.apkg', PACKAGE);
  await expect(teacher.main).toContainText('5 cards ready');

  for (const name of ['word/writer.docx', 'libreoffice.pdf']) {
    await openDecks(teacher);
    await teacher.pick('Test', fixture(name));
    await expect(teacher.main).toContainText(/\d cards? ready/);
  }
  await openDecks(teacher);
  await teacher.pick('Quiz', Buffer.from('Question,Answer\nSaan ang Peñafrancia?,Naga', 'latin1'));
  await expect(teacher.main).toContainText('Saan ang Peñafrancia?');
});
