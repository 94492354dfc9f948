import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures';
import { ARCHER, EARLIER_RUN, Learner, remember } from './learner';

const SPOKEN_TEXT =
  '[aria-label], h1, h2, p, span, strong, button, label, li, dt, dd, summary, legend';

/** Text whose script is not that of the language it is marked as. */
function mislabelled(page: Page) {
  return page.locator(SPOKEN_TEXT).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const own = [...element.childNodes].filter((node) => node instanceof Text);
      const text = own.map((node) => node.data).join('') + (element.ariaLabel ?? '');
      const foreign = element.closest('[lang]').lang === 'ko' ? /[a-z]{2}/i : /[가-힣]/;
      return foreign.test(text) ? [text] : [];
    }),
  );
}

test('a hero is chosen, dressed from the shop, and is the only one loaded', async ({
  player,
  page,
}) => {
  const heroes = new Set();
  page.on('request', (request) => heroes.add(/char_(\w+_(girl|boy))/.exec(request.url())?.[1]));
  await remember(page, { 'words-run:a': EARLIER_RUN });
  await player.visit();
  await page.getByText('Word Quest').click();
  await page.getByRole('radio', { name: /^Rogue/ }).check();
  await page.getByRole('radio', { name: 'Boy' }).check();
  await player.press('Start the quest');

  await player.press('Shop');
  await page.getByRole('button', { name: /^Fox/ }).click();
  await page.getByRole('button', { name: /^Spring Glow/ }).click();
  await expect(page.getByRole('button', { name: /^Owl.* 150 more to go/ })).toBeDisabled();
  await page.reload();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/Spring Glow/, /Fox/]);

  await page.goBack();
  await page.getByRole('button', { name: /^Echo Cave/ }).click();
  await new Learner(page).start('Practice');
  await expect(page).toHaveURL(/#\/words\/map\/starter-cave\/battle$/);
  await expect(page.locator('[data-figure=fox_pet]')).toBeVisible();
  await expect(page.locator('[data-aura=spring]')).toBeVisible();
  expect([...heroes].filter(Boolean)).toEqual(['rogue_boy']);

  await page.goBack();
  await player.press('Leave the battle');
  await player.reaches('result');
  for (const state of ['map', 'world', 'idle']) {
    await page.goBack();
    await player.reaches(state);
  }
  await expect(page.locator('html')).not.toHaveAttribute('data-skin');
  await player.visit('#/words/map/unknown');
  await expect(player.main).toContainText('That map is not on this device');
});

test('a step taken while the browser is still going back is kept', async ({ player, page }) => {
  await remember(page, { 'words-profile': { hero: ARCHER } });
  await player.visit('#/words');
  await player.press('Shop');
  await expect(page).toHaveURL(/#\/words\/shop$/);
  await page.evaluate(() => {
    history.go = (delta) => (window.land = () => History.prototype.go.call(history, delta));
  });

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Echo Cave/ }).click();
  await player.reaches('map');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => setTimeout(resolve));
        window.land();
      }),
  );

  await expect(page).toHaveURL(/#\/words\/map\/starter-cave$/);
  await player.reaches('map');
  await page.goBack();
  await player.reaches('world');
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('every screen is Korean, each language has its voice, and the switch lasts', async ({
    player,
    page,
  }) => {
    const learner = new Learner(page);
    await learner.stopClock();
    await player.prefers({ readAloud: true });
    await page.addInitScript(() => {
      window.said = [];
      window.SpeechSynthesisUtterance = class {
        constructor(readonly text) {}
      };
      speechSynthesis.getVoices = () =>
        ['en-US', 'ko-KR'].map((lang) => ({ lang, localService: true }));
      speechSynthesis.speak = ({ text, lang }) => window.said.push(`${lang} ${text.trim()}`);
    });
    async function checkAndPress(state: string, button: string) {
      await player.reaches(state);
      expect(await mislabelled(page), state).toEqual([]);
      await page.getByRole('button', { name: button }).click();
    }

    await player.visit('#/words');
    await expect(page).toHaveTitle('영웅을 골라요 · Lihyara');
    await checkAndPress('choosingHero', '모험 시작');
    await checkAndPress('world', '상점');
    await checkAndPress('shop', '뒤로');
    await page.getByRole('button', { name: '햇살 들판' }).click();
    await learner.start('도전');
    expect(await mislabelled(page)).toEqual([]);
    const { word } = await learner.answer('wrong');
    await learner.wait(1000);
    await expect(page.locator('[aria-live] [lang=en]').first()).toContainText(word.en);
    expect(await page.evaluate(() => window.said)).toEqual(
      expect.arrayContaining(['ko-KR 아쉬워요.', `en-US ${word.en}.`, `ko-KR ${word.ko}.`]),
    );
    await checkAndPress('battle', '결과 보기');
    await page.getByRole('button', { name: '뒤로' }).click();
    await checkAndPress('map', '뒤로');

    await player.press('English');
    await page.reload();
    await expect(player.heading).toHaveText('Word Quest');
    expect(await mislabelled(page)).toEqual([]);
    await player.press('한국어');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  });
});

test('under the kiosk lock, a visit leaves nothing for the next', async ({ player, page }) => {
  await player.visit('#/kiosk');
  await page.getByLabel('PIN', { exact: true }).fill('2468');
  await page.getByLabel('Repeat PIN').fill('2468');
  await page.getByRole('checkbox', { name: 'Word Quest' }).check();
  await player.press('Start kiosk');
  await player.press('Start playing');
  await page.getByText('Word Quest').click();
  await player.press('Start the quest');
  await page.getByRole('button', { name: /^Sunny Meadow/ }).click();
  const learner = new Learner(page);
  await learner.start('Practice');
  await learner.answer();
  await expect(page.getByRole('img', { name: '1 coin' })).toBeVisible();

  await player.press("I'm done");
  await player.hasTotals(1, 0);
  await expect(player.main).toContainText('Word Quest1 of 1 right');
  await player.press('Keep playing');
  await page.getByRole('dialog').getByRole('button').first().click();
  await player.reaches('battle');
  await player.press("I'm done");
  await player.reaches('summary');
  await page.keyboard.press('Enter');
  await player.press('Start playing');
  await page.evaluate(() => (location.hash = '#/words/map/starter-meadow/battle'));
  await player.reaches('choosingHero');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('words');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a reload with no network plays on, with the art of the chosen hero', async ({
    player,
    page,
    site,
    expectedErrors,
  }) => {
    await remember(page, { 'words-profile': { hero: ARCHER } });
    await player.visit('#/words');
    const cached = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open('lihyara-packs')).keys();
        return requests.map(({ url }) => url).join();
      });
    await expect.poll(cached).toContain('kept/words');
    await expect.poll(cached).toContain('kept/heroes/archer_boy');
    expect(await cached()).not.toContain('char_archer_girl');

    site.goDown();
    await page.reload();
    await page.getByRole('button', { name: /^Dragon Keep/ }).click();
    const learner = new Learner(page);
    await learner.start('Practice');
    await expect(learner.monster).toBeVisible();
    await learner.answer('wrong');
    await expect(learner.hero).toHaveAttribute('data-action', 'hit');

    // A hero who was never fetched fights as a portrait.
    expectedErrors.push(/Failed to load resource/);
    await player.visit('#/words/hero');
    await page.getByRole('radio', { name: /^Mage/ }).check();
    await player.press('Start the quest');
    await page.getByRole('button', { name: /^Dragon Keep/ }).click();
    await learner.start('Practice');
    await learner.answer();
    await expect(page.getByRole('img', { name: '1 coin' })).toBeVisible();
    await expect(page.locator('.arena img')).toHaveAttribute('src', /portrait_mage_boy/);
  });
});
