import { Kiosk, PIN } from '../kiosk/fixtures';
import { TEST_DECK } from '../support/cards';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';
import { Learner } from '../words/learner';
import { strays } from './strays';

test.beforeEach(({ site }) => site.useDeck(TEST_DECK));

async function isFilipino(player: Player, state: string) {
  await player.reaches(state);
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'fil');
  expect.soft(await strays(player.page), state).toEqual([]);
}

const choices = ({ page }: Player) =>
  page.getByRole('group', { name: 'Mga sagot', exact: true }).getByRole('button');

async function installVoices({ page }: Player, languages: string[]) {
  await page.addInitScript((installed) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(readonly text) {}
    };
    speechSynthesis.getVoices = () => installed.map((lang) => ({ lang, localService: true }));
    speechSynthesis.speak = ({ text, lang }) => window.said.push(`${lang} ${text}`);
  }, languages);
  return () => page.evaluate(() => window.said);
}

test.describe('in a Filipino browser', () => {
  test.use({ locale: 'fil-PH' });

  test('a pupil’s screens are Filipino from the first, and the math is English', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.sawEnglish ||= /Scan Location Card|Loading/.test(document.body?.textContent);
      }).observe(document, { childList: true, subtree: true });
    });
    await player.visit();
    await isFilipino(player, 'idle');
    expect(await page.evaluate(() => window.sawEnglish)).toBe(false);

    await page.getByRole('textbox', { name: 'ID ng card' }).fill('g7e01');
    await player.press('Buksan');
    await isFilipino(player, 'answering');
    await expect(page.locator('header')).toContainText('Baitang 7');
    await expect(page.locator('[aria-live] [lang=en]').getByText('Which polygon')).toBeAttached();
    await expect(choices(player).locator('[lang=en]')).toHaveCount(4);

    await player.press('I-type ang sagot');
    await player.press('Suriin ang sagot');
    await expect(player.main).toContainText('I-type muna ang sagot mo.');
    await page.getByRole('textbox', { name: 'Sagot mo' }).fill('hexagon');
    await player.press('Suriin ang sagot');
    await isFilipino(player, 'feedback');
    await expect(player.heading).toHaveText('Tama!');

    await player.visit('#/practice');
    await isFilipino(player, 'choosingGrade');
    await player.press('Baitang 7');
    await isFilipino(player, 'practice');
    await player.press('Simulan ang pagsasanay');
    await player.press('Hint');
    await expect(page.locator('[aria-live]')).toContainText('Hint 1 sa');
    await isFilipino(player, 'answering');

    await player.visit('#/cards');
    for (const search of ['baitang 8 katamtaman', 'grade 8 average']) {
      await page.getByLabel('Maghanap').fill(search);
      await expect(player.main.getByRole('listitem').first()).toContainText(
        'Baitang 8 · Katamtaman',
      );
    }

    for (const [address, state] of [
      ['scan', 'scanning'],
      ['pick', 'picking'],
      ['card/none', 'unrecognized'],
      ['player', 'whoIsPlaying'],
      ['receive', 'receive'],
      ['settings', 'settings'],
      ['kachuful', 'setup'],
    ]) {
      await player.visit(`#/${address}`);
      await isFilipino(player, state);
    }
  });

  test('Word Quest is Filipino, and its words are English and Korean', async ({ player, page }) => {
    const learner = new Learner(page);
    await learner.takeClock();
    await player.visit('#/words');
    await player.press('한국어');
    await player.press('Filipino');
    await isFilipino(player, 'choosingHero');
    await player.press('Simulan na');
    await isFilipino(player, 'world');
    await player.visit('#/words/map/starter-meadow');
    await learner.start('Pagsasanay');
    const { word } = await learner.answer('wrong');
    await learner.waitFor(player.button('Bumangon ulit'));
    await isFilipino(player, 'battle');
    await expect(player.main.locator('strong[lang=en]')).toContainText(word.en);
  });

  test('a teacher’s page is wholly English', async ({ player, page }) => {
    for (const address of ['#/decks', '#/classes', '#/words/create']) {
      await player.visit(address);
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
      await expect(player.button('Settings')).toBeVisible();
      expect(await strays(page), address).toEqual([]);
    }
    await player.press('Settings');
    await isFilipino(player, 'settings');
  });

  for (const [voices, filipinoVoice] of [
    [['en-US', 'fil-PH'], 'fil-PH'],
    [['en-US'], 'en-US'],
  ] as const) {
    test(`with voices for ${voices}, each part is read by the one that fits`, async ({
      player,
    }) => {
      const said = await installVoices(player, [...voices]);
      await player.visit('#/card/g7e01');
      await choices(player).filter({ hasText: 'hexagon' }).click();
      await player.reaches('feedback');
      await player.press('Basahin nang malakas');
      expect(await said()).toEqual(
        expect.arrayContaining([`${filipinoVoice} Ang tamang sagot ay`, 'en-US hexagon']),
      );
    });
  }
});

test('a choice in Settings lasts, and wins over the browser', async ({ player, page }) => {
  await player.visit('#/settings');
  await page.getByRole('radio', { name: 'Filipino' }).check();
  await expect(player.heading).toHaveText('Mga setting');
  await isFilipino(player, 'settings');
  await page.reload();
  await expect(page).toHaveTitle('Mga setting · Lihyara');
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(player.heading).toHaveText('Settings');
});

test('Filipino that cannot load leaves English, and says why', async ({
  player,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route('**/translation-fil-*', (route) => route.abort());
  await player.visit('#/settings');
  await page.getByRole('radio', { name: 'Filipino' }).check();
  await expect(player.main).toContainText('Filipino is not saved on this device yet');
  await page.reload();
  await expect(player.heading).toHaveText('Settings');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  async function keepsFilipino({ page }: Player) {
    const cached = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open('lihyara-packs')).keys();
        return requests.map(({ url }) => url).join();
      });
    await expect.poll(cached, { timeout: 60_000 }).toContain('translation-fil');
  }

  test('a kiosk that was set up in English offers Filipino', async ({ page, site }) => {
    const kiosk = new Kiosk(page, site.url);
    await kiosk.visit('#/kiosk');
    await kiosk.pinField.fill(PIN);
    await page.getByLabel('Repeat PIN').fill(PIN);
    await page.getByLabel('Welcome text').fill('Welcome, explorer!');
    await keepsFilipino(kiosk);
    await kiosk.press('Start kiosk');
    await kiosk.reaches('attract');
    site.goDown();
    await page.reload();
    await page.getByRole('radio', { name: 'Filipino' }).check();
    await expect(kiosk.button('Maglaro na')).toBeVisible();
    await expect(kiosk.heading).toHaveText('Tuloy ka, manlalakbay!');
    await isFilipino(kiosk, 'attract');
  });

  test.describe('in a browser that asks for Tagalog', () => {
    test.use({ locale: 'tl' });

    test('one visit is enough', async ({ player, page, site }) => {
      await player.visit();
      await keepsFilipino(player);
      site.goDown();
      await page.reload();
      await isFilipino(player, 'idle');
    });
  });
});
