import { expect, test, type Keeper } from './fixtures';
import { BACKUP, DEVICE, DEVICE_BOUND, EMPTY, withoutKeys } from './samples';

const PORTABLE = withoutKeys(DEVICE, DEVICE_BOUND);

async function playOneCard(keeper: Keeper) {
  await keeper.visit();
  await keeper.answer('g7e01', 'hexagon');
}

test('behind the PIN, a device is saved, erased and brought back whole', async ({
  keeper,
  page,
}) => {
  await keeper.fill(DEVICE);
  await keeper.openBackups({ withPin: true });
  const backup = await keeper.saveBackup();

  await keeper.press('Erase everything');
  await keeper.press('Cancel');
  expect((await keeper.holds()).decks).toEqual(DEVICE.decks);
  await keeper.confirm('Erase everything');
  await expect(keeper.main).toContainText('Everything has been erased.');
  expect(await keeper.holds()).toEqual(EMPTY);

  await keeper.openBackups();
  await keeper.pick(backup);
  await expect(page.getByRole('row', { name: 'Answers 4 0' })).toBeVisible();
  await page.getByRole('radio', { name: 'Replace' }).check();
  await keeper.confirm('Replace everything');
  await expect(keeper.main).toContainText('The backup has been restored.');
  expect(await keeper.holds()).toEqual(PORTABLE);

  await keeper.visit();
  await keeper.hasTotals(2, 2);
});

test('a merge keeps the device’s own answers, and another tab follows', async ({
  keeper,
  context,
}) => {
  await playOneCard(keeper);
  const other = keeper.inTab(await context.newPage());
  await other.visit();

  for (let merges = 0; merges < 2; merges++) {
    await keeper.openBackups();
    await keeper.pick(BACKUP);
    await keeper.press('Merge backup');
    await expect(keeper.main).toContainText('The backup has been restored.');
    await other.hasTotals(3, 2);
  }
});

test('Replace says what will go, and can be undone', async ({ keeper, page }) => {
  await playOneCard(keeper);
  await keeper.openBackups();
  const before = await keeper.holds();
  await keeper.pick(BACKUP);
  await page.getByRole('radio', { name: 'Replace' }).check();
  await keeper.press('Replace everything');
  await expect(page.getByRole('alertdialog')).toContainText('These will go: 1 answer.');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Replace' }).click();

  await keeper.press('Undo…');
  await expect(keeper.main).toContainText('1 deck (Shapes)');
  await keeper.confirm('Replace everything');
  await expect(keeper.main).toContainText('Everything is back as it was.');
  expect(await keeper.holds()).toEqual(before);
});

test('with storage full, a backup holds what is only in memory', async ({ keeper, page }) => {
  await keeper.visit();
  await keeper.leaveRoom(0);
  await keeper.answer('g7e01', 'hexagon');
  await page.evaluate(() => (location.hash = '#/settings?backup'));
  expect(await keeper.saveBackup()).toContain('hexagon');
  await expect(keeper.main).toContainText('includes what this page could not store');

  await page.evaluate(() => localStorage.removeItem('other'));
  await page.reload();
  await keeper.visit();
  await keeper.hasTotals(1, 0);
});

test('a device that Word Quest’s runs have filled makes room by itself', async ({
  keeper,
  page,
}) => {
  const run = JSON.parse(DEVICE.local['words-run:5d1c0a7e33b9f204']).data;
  const runs = Array.from({ length: 1000 }, (_, id) => [
    `words-run:${id}`,
    JSON.stringify({ version: 1, data: { ...run, id: `${id}`, coins: 1 } }),
  ]);
  await keeper.fill({ ...EMPTY, local: Object.fromEntries(runs) });
  await keeper.leaveRoom(0);
  await keeper.visit();
  await page.waitForFunction(() => localStorage.length < 600);

  await expect(page.getByRole('complementary')).toHaveCount(0);
  await keeper.openBackups();
  await keeper.press('Clear Word Quest runs');
  await expect(page.getByRole('alertdialog')).toContainText('1,000 Word Quest runs');
});

test('a file that is no good names its fault, and changes nothing', async ({ keeper }) => {
  await keeper.openBackups();
  for (const [file, fault] of [
    ['Question,Answer', 'not a Lihyara backup'],
    [BACKUP.slice(0, 2000), 'cut short or changed'],
    [JSON.stringify({ ...JSON.parse(BACKUP), version: 3 }), 'newer version'],
  ]) {
    await keeper.pick(file);
    await expect(keeper.main).toContainText(fault);
  }
  expect(await keeper.holds()).toEqual(EMPTY);
});

test('a restore that runs out of room is undone', async ({ keeper }) => {
  await playOneCard(keeper);
  await keeper.openBackups();
  await keeper.leaveRoom(1000);
  const before = await keeper.holds();

  await keeper.pick(BACKUP);
  await keeper.press('Merge backup');
  await expect(keeper.main).toContainText('not enough room');
  expect(await keeper.holds()).toEqual(before);
});

test('a restore whose page is killed halfway is undone at the next start', async ({ keeper }) => {
  await playOneCard(keeper);
  await keeper.openBackups();
  const before = await keeper.holds();

  // By this write the databases have changed, and so has part of localStorage.
  await keeper.pick(BACKUP);
  const next = await keeper.isKilledDuring(() => keeper.press('Merge backup'), 'setItem', /table$/);
  await next.visit();
  await expect(next.main).toContainText('A restore was interrupted');
  expect(await next.holds()).toEqual(before);
});

test('a kiosk’s visitor cannot reach any of it', async ({ keeper, page }) => {
  await keeper.open();
  await keeper.startVisit();
  await page.evaluate(() => (location.hash = '#/settings?backup'));
  await keeper.reaches('settings');
  await expect(keeper.button('Back up, restore or erase')).toHaveCount(0);
});

test('Safari’s eviction is explained in Safari alone', async ({ keeper, page }) => {
  await keeper.visit('#/settings');
  await expect(keeper.main).not.toContainText('seven days');
  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple' }));
  await page.reload();
  await expect(keeper.main).toContainText('after seven days');
});
