import { CIRCLE } from '../decks/fixtures';
import { readPdf } from '../decks/paper';
import { FRACTIONS, SHAPES, TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import { sampleSection, seedSection } from './support';

const print = async (page) => readPdf(await page.pdf({ preferCSSPageSize: true }));
const row = (page, name) => page.getByRole('textbox', { name, exact: true });

async function paste(page, name, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await row(page, name).press('ControlOrMeta+v');
}

test('a long test keeps each question on one page, and its key on pages of its own', async ({
  player,
  page,
  site,
}) => {
  const imageRes = `data:image/svg+xml,${encodeURIComponent(CIRCLE)}`;
  site.useDeck(
    Array.from({ length: 30 }, (_, at) => ({
      qrId: `q${at}`,
      problemText: `Start${at}x`,
      imageRes: at % 3 ? null : imageRes,
      answers: ['right', 'wrong', 'worse', 'worst'].map((word) => ({
        text: `The ${word} one, written out at some length${at}x`,
        isCorrect: word === 'right',
      })),
    })),
  );
  await player.visit('#/decks/bundled/print');
  await page.getByRole('radio', { name: 'Paper test' }).check();
  await page.getByRole('radio', { name: 'A4' }).check();
  const pages = await print(page);
  const key = pages.pop();

  expect(pages.length).toBeGreaterThan(3);
  expect(pages[0].size).toEqual([210, 297]);
  expect(pages[0].text).toMatch(/Name.*Score.*30.*Section.*Date/s);
  expect(key.text).toMatch(/^Key:/);
  for (let at = 0; at < 30; at++) {
    const { text } = pages.find((each) => each.text.includes(`Start${at}x`));
    expect(text.split(`length${at}x`)).toHaveLength(5);
    const [, letter] = text.match(new RegExp(`([A-D])\\.\\s+The right one[^\\n]*length${at}x`));
    expect(key.text).toMatch(new RegExp(`\\b${at + 1}\\.\\s+${letter}\\s`));
  }

  await page.getByRole('radio', { name: 'Key only' }).check();
  await page.getByRole('radio', { name: 'Letter' }).check();
  expect(await print(page)).toMatchObject([
    { size: [216, 279], text: expect.stringMatching(/^Key:/) },
  ]);
});

test('a test from Decks is marked by its printed letters, after the deck has changed', async ({
  player,
  page,
  site,
}) => {
  site.useDeck(TEST_DECK);
  await player.visit('#/decks/bundled/print');
  await page.getByRole('radio', { name: 'Paper test' }).check();
  const [, key] = await print(page);
  const letters = [...key.text.matchAll(/^[12]\.\s+([A-D])\s/gm)].map(([, letter]) => letter);
  const [code] = key.text.match(/Test \w{4}/);

  site.useDeck([FRACTIONS, { ...SHAPES, answers: SHAPES.answers.slice(0, 2) }]);
  await player.visit();
  await seedSection(page);
  await player.visit('#/classes/rizal/paper');
  await expect(player.main).toContainText(code.slice(-4));
  await player.press('Type the answers');
  await player.tabTo(row(page, 'Ana'));
  await page.keyboard.type(
    `${letters.join(' ').toLowerCase()} +\n\n${letters[0]}+\n${letters[0]}.-\n`,
  );

  await expect(row(page, 'Ana')).toHaveAccessibleDescription('Score 3/3');
  await expect(row(page, 'Ben')).toHaveAccessibleDescription('Absent');
  await expect(row(page, 'Carlo')).toHaveAccessibleDescription(/Question 2 takes A to/);
  await expect(row(page, 'Diwa')).toHaveAccessibleDescription('Score 1/3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alertdialog')).toContainText('Carlo');
  await player.press('Cancel');

  await page.reload();
  await expect(row(page, 'Ana')).toHaveValue(`${letters.join('')}+`);
  await expect(row(page, 'Carlo')).toHaveValue(`${letters[0]}+`);
  await page.goBack();
  await player.press('Open 2 marked papers · 1 row to mend');
  await row(page, 'Carlo').fill(`${letters[0]}.+`);
  await player.press('See the report');
  await expect(page).toHaveURL(/rizal\/report\/\w+$/);
  await expect(player.main).toContainText('66.67');
});

test('a pasted column fills the rows, can be undone, and is refused if too long', async ({
  player,
  page,
  site,
}) => {
  site.useDeck(TEST_DECK);
  await player.visit();
  await seedSection(page, sampleSection());
  await player.visit('#/classes/rizal/paper');
  await player.press('Type the answers');
  await row(page, 'Diwa').fill('dd+');
  const holds = async (...rows) => {
    for (const [at, text] of rows.entries())
      await expect(page.getByRole('textbox').nth(at)).toHaveValue(text);
  };

  await paste(page, 'Carlo', 'AA+\r\nBB+\r\nCC+\r\n');
  await expect(row(page, 'Carlo')).toHaveAccessibleDescription(/Nothing was pasted/);
  await holds('', '', '', 'dd+');

  await paste(page, 'Ben', 'AA+\r\n\r\nCC\r\n');
  await holds('', 'AA+', '', 'CC');
  await expect(row(page, 'Diwa')).toHaveAccessibleDescription(/1 answer is missing/);
  await player.press('Undo');
  await holds('', '', '', 'dd+');
});
