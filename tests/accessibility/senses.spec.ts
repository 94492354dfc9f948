import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import { installVoices, LOCAL } from './voices';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

const REMOTE = { name: 'remote', lang: 'en-US', localService: false, default: true };

test('reads a card with a voice on the device, then stops and repeats', async ({
  player,
  page,
}) => {
  const said = await installVoices(page, [REMOTE, LOCAL]);
  await player.prefers({ speechRate: 150 });
  await player.visit('#/card/g7e01');

  await player.press('Read aloud');
  const reading = await said();
  expect(reading).toHaveLength(5);
  expect(reading[0]).toBe('local 1.5 Which polygon has six sides?');

  await player.press('Stop');
  await player.press('Repeat');
  expect(await said()).toEqual([...reading, 'stopped', ...reading]);
});

test('reads every screen once that is turned on', async ({ player, page }) => {
  const said = await installVoices(page, [LOCAL]);
  await player.prefers({ readAloud: true });
  await player.visit();
  await player.typeId('g7e01');
  await player.choose('octagon');
  await expect
    .poll(said)
    .toEqual(
      expect.arrayContaining([
        'local 1 Six Sides.',
        'stopped',
        'local 1 Incorrect.',
        'local 1 The right answer is hexagon.',
      ]),
    );
});

test('says so where the only voice would need a server', async ({ player, page }) => {
  const said = await installVoices(page, [REMOTE]);
  await player.visit('#/card/g7e01');
  await player.press('Read aloud');
  await expect(player.main).toContainText('no English voice that works offline');
  expect(await said()).toEqual([]);
});

test('sounds and vibration follow their settings', async ({ player, page, showCamera }) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = () => Boolean(window.cues.push('buzz'));
    OscillatorNode.prototype.start = () => window.cues.push('note');
    OscillatorNode.prototype.stop = () => undefined;
  });
  await player.prefers({ scanVibration: false, scanSound: true, verdictVibration: true });
  showCamera({ text: 'LIHYARA:g7e01' });
  await player.visit();
  await player.press('Scan Location Card');
  await player.choose('hexagon');
  expect(await page.evaluate(() => window.cues)).toEqual(['note', 'buzz']);
});

test('settings start from the system, and a choice is remembered', async ({ player, page }) => {
  const html = page.locator('html');
  await page.emulateMedia({ colorScheme: 'dark', contrast: 'more', reducedMotion: 'reduce' });
  await player.visit('#/settings');
  await expect(html).toHaveAttribute('data-theme', 'contrastDark');
  await expect(page.getByLabel('Reduced motion')).toBeChecked();

  await page.getByRole('radio', { name: 'Light', exact: true }).check();
  await page.getByRole('group', { name: 'Text size' }).getByLabel('200%').check();
  await page.getByLabel('Wider letter spacing').check();
  await page.reload();

  await expect(html).toHaveAttribute('data-theme', 'light');
  await expect(page.locator('body')).toHaveCSS('font-size', '36px');
  await expect(page.locator('body')).toHaveCSS('letter-spacing', '4.32px');
});

test('forced colours keep the edges of controls, and the marks on a verdict', async ({
  player,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await player.visit('#/card/g7e01');
  await expect(player.answers.first()).toHaveCSS('border-top-color', 'rgb(255, 255, 255)');
  await expect(player.answers.first()).toHaveCSS('background-color', 'rgb(0, 0, 0)');

  await player.choose('octagon');
  for (const name of ['Your answer', 'Right answer']) {
    await expect(page.getByRole('heading', { name }).locator('svg')).toHaveCSS(
      'stroke',
      'rgb(255, 255, 255)',
    );
  }
});
