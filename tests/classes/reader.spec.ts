import { CARD_LETTERS } from '@/domain/classes/lesson';
import { readCards } from '@/vision/answerCards/readCards';
import { ColorSpace, Document, Matrix } from 'mupdf';
import { expect, test } from '../support/fixtures';

const PIXELS_A_MM = 2;
const POINTS_A_MM = 72 / 25.4;
const SCALE = PIXELS_A_MM / POINTS_A_MM;

async function print(page) {
  const pdf = Document.openDocument(await page.pdf({ preferCSSPageSize: true }), 'application/pdf');
  return Array.from({ length: pdf.countPages() }, (_, index) => pdf.loadPage(index));
}

/** The cards on a sheet that is turned clockwise. */
function readSheet(sheet, turns = 0) {
  const view = Matrix.concat(Matrix.scale(SCALE, SCALE), Matrix.rotate(90 * turns));
  const picture = sheet.toPixmap(view, ColorSpace.DeviceGray);
  const data = Uint8Array.from(picture.getPixels());
  const reads = readCards({ data, width: picture.getWidth(), height: picture.getHeight() });
  return reads.sort((a, b) => a.card - b.card);
}

/** The longest run of black in a row, in millimetres. */
function widestBlackOn(sheet) {
  let run = 0;
  let longest = 0;
  for (const grey of sheet
    .toPixmap(Matrix.scale(SCALE, SCALE), ColorSpace.DeviceGray)
    .getPixels()) {
    run = grey < 128 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest / PIXELS_A_MM;
}

const numbersOn = (sheets) => sheets.map((sheet) => readSheet(sheet).map(({ card }) => card));

for (const [paper, size] of Object.entries({ A4: [210, 297], Letter: [216, 279] })) {
  test(`the set on ${paper} reads back in all four turns`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await player.visit('#/classes/cards');
    await page.getByRole('radio', { name: paper }).check();
    const sheets = await print(page);

    expect(sheets).toHaveLength(30);
    sheets.forEach((sheet, index) => {
      const [, , ...points] = sheet.getBounds();
      expect(points.map((length) => Math.round(length / POINTS_A_MM))).toEqual(size);
      expect(Math.abs(widestBlackOn(sheet) - 110)).toBeLessThan(1);
      CARD_LETTERS.forEach((letter, turns) => {
        expect(readSheet(sheet, turns)).toMatchObject([
          { card: 2 * index + 1, letter },
          { card: 2 * index + 2, letter },
        ]);
      });
    });
  });
}

test('the letter printed on top is the one that is read', async ({ player, page }) => {
  await player.visit('#/classes/cards');
  await page.getByRole('radio', { name: 'One lost card' }).check();
  const [sheet] = await print(page);
  const letters = [];
  sheet.toStructuredText().walk({
    onChar: (letter, [x, y]) => /[A-D]/.test(letter) && letters.push({ letter, x, y }),
  });

  // What is highest after each quarter-turn clockwise.
  const heights = [({ y }) => -y, ({ x }) => -x, ({ y }) => y, ({ x }) => x];
  heights.forEach((heightOf, turns) => {
    const [top] = letters.toSorted((a, b) => heightOf(b) - heightOf(a));
    expect(readSheet(sheet, turns)).toMatchObject([{ card: 1, letter: top.letter }]);
  });
});

test('a smaller set, and one lost card', async ({ player, page }) => {
  await player.visit('#/classes/cards');
  await page.getByLabel('How many cards').selectOption('5');
  await expect(page.getByRole('button', { name: 'Print' })).toHaveAccessibleDescription(
    /3.? sheets/,
  );
  expect(numbersOn(await print(page))).toEqual([[1, 2], [3, 4], [5]]);

  await page.getByRole('radio', { name: 'One lost card' }).check();
  await page.getByLabel('Card number').selectOption('37');
  const sheets = await print(page);
  expect(numbersOn(sheets)).toEqual([[37]]);
  expect(sheets[0].toStructuredText().asText()).toContain('37');
});
