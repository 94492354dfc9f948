import { expect, SHEET, test } from '../decks/fixtures';
import { wander } from './wander';

const UNCLEAR =
  'red\tColour of blood\tblue\ngreen\tColour of grass\tpink\nwhite\tColour of snow\tblack';

test('the browser’s Back climbs out of an import one screen at a time', async ({
  teacher,
  page,
}) => {
  await teacher.visit();
  await teacher.openForTeachers('Decks');
  await teacher.pick('Quiz.csv', SHEET);
  await teacher.press('Change the columns');
  await teacher.field('Column A: Question').selectOption('Not used');
  await expect(teacher.button('Use these columns')).toBeDisabled();

  await page.goBack();
  await teacher.reaches('deckPreview');
  await expect(teacher.main).toContainText('3 cards ready');
  await page.goBack();
  await teacher.reaches('decks');

  await teacher.pick('Colours.txt', UNCLEAR);
  await expect(page).toHaveURL(/#\/decks\/import\/columns$/);
  await page.goBack();
  await teacher.reaches('decks');
  await page.goBack();
  await teacher.reaches('forTeachers');
});

test('a reload in an import, and an address that names nothing, land nearby', async ({
  teacher,
  page,
}) => {
  await teacher.visit('#/decks');
  await teacher.pick('Quiz.csv', SHEET);
  await expect(page).toHaveURL(/#\/decks\/import\/preview$/);
  await page.reload();
  await teacher.reaches('decks');
  await expect(page).toHaveURL(/#\/decks$/);

  await teacher.visit('#/decks/bundled/nowhere');
  await teacher.reaches('deck');
  await teacher.visit('#/decks/nowhere');
  await teacher.reaches('noSuchDeck');
});

for (const seed of [1, 2]) {
  test(`Decks settles after every step, with seed ${seed}`, async ({ teacher, page }) => {
    const cards = [{ qrId: 'own1', problemText: 'Why?', expectedAnswer: 'So' }];
    await teacher.importToEdit('Own.json', JSON.stringify({ id: 'own', cards }));
    let visits = 0;

    await wander(teacher, seed, {
      addresses: [
        ...['/decks', '/decks', '/decks/import/preview', '/decks/import/columns', '/decks/nope'],
        ...['/decks/own', '/decks/own/card', '/decks/own/card/own1', '/decks/own/card/nope'],
        ...['/decks/own/print', '/decks/own/no/where', '/decks/bundled/card'],
      ],
      buttons: ['Back', 'Change the columns', 'Use these columns', 'Edit own1', 'See the decks'],
      states: {
        idle: /^\/$/,
        decks: /^\/decks$/,
        deckPreview: /^\/decks\/import\/preview$/,
        choosingColumns: /^\/decks\/import\/columns$/,
        deck: /^\/decks\/(own|own\/card\/nope|bundled|bundled\/card)$/,
        editingCard: /^\/decks\/own\/card(\/own1)?$/,
        printing: /^\/decks\/own\/print$/,
        noSuchDeck: /^\/decks\/nope$/,
      },
      // No button opens a file, so two visits to the list in three start an import.
      async check() {
        if (!page.url().endsWith('#/decks') || ++visits % 3 === 0) return;
        await teacher.pick('Quiz.csv', visits % 3 === 1 ? SHEET : UNCLEAR);
        await expect(page).toHaveURL(/import/);
      },
    });
  });
}
