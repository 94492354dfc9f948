import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { codesIn, readPdf } from './paper';

const IDS = JSON.parse(readFileSync('public/lihyara_all_cards.json', 'utf8')).cards.map(
  ({ qrId }) => qrId,
);

/** Prints as Safari does, to which a page's name means nothing. */
async function print(page) {
  await page.evaluate(() => {
    for (const element of document.querySelectorAll('*')) element.style.page = 'auto';
  });
  return readPdf(await page.pdf({ preferCSSPageSize: true }));
}
const textsOf = (pages) => pages.flatMap(({ codes }) => codes.map(({ text }) => text)).sort();
const spread = (values) => Math.max(...values) - Math.min(...values);

test('the bundled deck, printed at 150 dpi, gives back all 129 codes', async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await player.visit('#/decks/bundled/print');
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByLabel('Mark a corner to clip').check();

  const cards = await print(page);
  expect(IDS).toHaveLength(129);
  expect(textsOf(cards)).toEqual(IDS.map((id) => `LIHYARA:${id}`).sort());
  expect(cards.map(({ size }) => size)).toEqual(Array(15).fill([210, 297]));
  expect(cards[0].text).toContain(IDS[0]);
  expect(cards[0].text).not.toContain('Print or save');
  expect(spread(cards[0].codes.map(({ x }) => x))).toBeCloseTo(2 * 63.5, 0);
  expect(spread(cards[0].codes.map(({ y }) => y))).toBeCloseTo(2 * 88.9, 0);

  await page.getByRole('radio', { name: 'Stickers' }).check();
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.getByRole('radio', { name: 'A link' }).check();
  const stickers = await print(page);
  expect(textsOf(stickers)).toEqual(IDS.map((id) => `${player.siteUrl}#/card/${id}`).sort());
  expect(stickers.map(({ size }) => size)).toEqual(Array(6).fill([216, 279]));
});

test('a figure beside a code does not spoil it', async ({ player, page }) => {
  await player.visit('#/decks/bundled/print');
  await page.getByLabel('Print the problem on the card').check();
  const cards = await print(page);
  expect(cards.map(({ text }) => text).join()).toContain('Not drawn to scale');
  expect(textsOf(cards)).toEqual(IDS.map((id) => `LIHYARA:${id}`).sort());
});

test('a deck gives cards with their problems, an answer key, QR images and a list of IDs', async ({
  teacher,
  page,
}) => {
  const ids = await teacher.importToEdit();
  await teacher.press('Print');
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.getByLabel('Print the problem on the card').check();
  const cards = await print(page);
  expect(cards).toHaveLength(1);
  expect(cards[0].text).toContain('Which planet is red?');
  expect(textsOf(cards)).toEqual(ids.map((id) => `LIHYARA:${id}`).sort());

  await page.getByRole('radio', { name: 'Answer key' }).check();
  const [key] = await print(page);
  expect(key.text).toMatch(new RegExp(`${ids[2]}\\s+Which planet is red\\?\\s+Mars`));

  const images = unzipSync((await teacher.download('QR images (zip)')).bytes);
  expect(Object.keys(images)).toEqual(ids.map((id) => `${id}.png`));
  expect(await codesIn(images[`${ids[1]}.png`])).toMatchObject([{ text: `LIHYARA:${ids[1]}` }]);

  const list = await teacher.download('List of IDs');
  expect([list.name, String(list.bytes)]).toEqual(['Quiz IDs.txt', `${ids.join('\r\n')}\r\n`]);
});

test('a browser that adds margins of its own still prints whole sheets', async ({
  player,
  page,
}) => {
  await player.visit('#/decks/bundled/print');
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.evaluate(() => (document.adoptedStyleSheets = []));
  const margin = { top: '15mm', right: '15mm', bottom: '15mm', left: '15mm' };
  const pages = await readPdf(await page.pdf({ format: 'letter', margin }));
  expect(pages.map(({ codes }) => codes.length)).toEqual([...Array(14).fill(9), 3]);
});
