import { starterWorld } from '../../src/domain/words/starterWorld';
import { expect, test } from '../support/fixtures';
import { ARCHER, Learner, remember } from './learner';

const [MEADOW] = starterWorld.maps;
const MAP = '#/words/map/starter-meadow';

let learner: Learner;

test.beforeEach(async ({ page }) => {
  learner = new Learner(page);
  await remember(page, { 'words-profile': { hero: ARCHER } });
  await learner.stopClock();
});

const poseOf = (figure) => figure.evaluate(({ dataset }) => `${dataset.action} ${dataset.frame}`);

test('a Challenge won by keyboard pays, fits a phone, and lasts', async ({ player, page }) => {
  await player.visit(MAP);
  learner.press = async (control) => {
    await player.tabTo(control);
    await page.keyboard.press('Enter');
  };
  await learner.start('Challenge');

  learner.press = async (control) => {
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
    await page.keyboard.press(await control.getAttribute('aria-keyshortcuts'));
    await learner.wait(110);
  };
  const asked = await learner.fightToEnd();
  const types = asked.map(({ type }) => type).sort();
  expect(types).toEqual([...Array(5).fill('choice'), ...Array(5).fill('match'), 'spell', 'spell']);

  await expect(player.heading).toHaveText('Map cleared!');
  const chest = Number(/\d+/.exec(await page.getByText('The chest holds').innerText()));
  const coins = 12 + 2 + 10 + chest;
  expect(chest).toBeGreaterThanOrEqual(20);
  await expect(page.getByRole('definition')).toHaveText(['12', `+${coins}`, '+220', /s$/]);
  await expect(player.main).toContainText(/Level up! You are level 2.*New best time!/);

  await page.reload();
  await player.reaches('map');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /Sunny Meadow 3 of 3 gems Best/ })).toBeVisible();
  await expect(page.getByRole('img', { name: `${coins} coins` })).toBeVisible();
});

test('a blow lands on its contact frame; a miss holds the last frame, then resets', async ({
  player,
  page,
}) => {
  await player.prefers({ verdictVibration: true });
  await page.addInitScript(
    () => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)),
  );
  const strip = await page.request.get(
    `${player.siteUrl}sprites/char_archer_boy_sd_attack_strip.json`,
  );
  const { frames } = await strip.json();
  const contact = frames.findIndex(({ hit }) => hit);
  const windUpMs = frames.slice(0, contact).reduce((sum, { duration }) => sum + duration, 0);
  const coins = page.getByRole('img', { name: /coin/ });
  const scene = async () => [
    await poseOf(learner.hero),
    await poseOf(learner.monster),
    await coins.innerText(),
    await page.evaluate(() => window.buzzes),
  ];

  await player.visit(MAP);
  await learner.start('Challenge');
  await expect(learner.hero).toBeVisible();
  await learner.answer();
  await learner.wait(windUpMs - 1);
  expect(await scene()).toEqual([`attack ${contact - 1}`, 'hit 0', '0', undefined]);
  await learner.wait(1);
  expect(await scene()).toEqual([`attack ${contact}`, 'hit 1', '1', 1]);

  await learner.waitForTurn();
  const { word } = await learner.answer('wrong');
  await learner.wait(10_000);
  expect(await poseOf(learner.hero)).toBe('hit 2');
  await expect(player.main).toContainText(`The right answer ${word.en} ${word.ko}`);

  await page.keyboard.press('Enter');
  await expect(player.heading).toHaveText('Good try!');
  await expect(page.getByRole('definition')).toHaveText(['1', '+1', '+10', /s$/]);
  await expect(page.getByRole('region', { name: 'Words you missed' })).toContainText(word.ko);

  await learner.start('Drill these words');
  await expect(learner.hero).toHaveAttribute('data-action', 'idle');
  await expect(learner.monster).toHaveAttribute('data-figure', 'dragon_boss');
  await expect(coins).toHaveText('0');
  expect((await learner.fightToEnd()).map((question) => question.word)).toEqual([word]);
  await expect(player.heading).toHaveText('Drill done!');
});

test('the clock stops for speech, a hidden page, a dialog and Settings, then runs out', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function () {};
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    speechSynthesis.speak = (utterance) => (window.utterance = utterance);
  });
  await player.visit(MAP);
  await learner.start('Challenge');
  const { word } = await learner.read();
  const timer = page.locator('[role=timer]');
  const reading = await timer.innerText();

  await player.press('Listen');
  await learner.wait(30_000);
  await learner.setHidden(true);
  await page.evaluate(() => window.utterance.onend());
  await learner.wait(30_000);
  await page.keyboard.press('?');
  await learner.waitFor(page.getByRole('dialog', { name: 'Keyboard shortcuts' }));
  await learner.setHidden(false);
  await learner.wait(30_000);
  await player.press('Close');
  await player.press('Settings');
  await player.reaches('settings');
  await learner.wait(30_000);
  await player.press('Back');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(learner.question).toBeHidden();
  await expect(timer).toHaveText(reading);

  await page.getByRole('radio', { name: '10 s' }).check();
  expect(Number(await timer.innerText())).toBeGreaterThanOrEqual(Number(reading) + 5);
  await player.press('Resume');
  await learner.wait(51_000);
  await expect(player.main).toContainText(`Time’s upThe right answer ${word.en}`);
});

test('two switches finish Practice, told every question, and a miss comes back', async ({
  player,
  page,
}) => {
  await player.prefers({ switches: 'two', reducedMotion: true });
  await player.listen();
  await player.visit(MAP);
  await expect(player.main).toContainText('50 seconds a question');
  await expect(page.locator('html')).toHaveAttribute('data-switches');
  await learner.start('Practice');
  learner.press = async (control) => {
    while (!(await control.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press('Space');
    }
    await page.keyboard.press('Enter');
  };

  const { word: missed } = await learner.answer('wrong');
  await learner.wait(1000);
  await learner.press(player.button('Get back up'));
  await learner.waitForTurn();
  await expect(learner.hero).toHaveAttribute('data-action', 'idle');
  const asked = await learner.fightToEnd();
  expect(asked.map(({ word }) => word)).toContain(missed);
  await expect(player.heading).toHaveText('Map cleared!');

  const heard = (await player.heard()).join('\n');
  expect(heard).toContain(`Not quite. The right answer. ${missed.en}.`);
  expect(heard).toMatch(/Fill the gap\. [가-힣]+\. (\w, )+(blank, )+\w/);
  expect(heard).toMatch(/Match the pairs\. (\w+\. ){5}([가-힣]+\.\s?){5}/);
  expect(heard).toMatch(/What (does it mean|is it in English)\?/);
});

test('a whole board is typed at speed under a Korean input method', async ({ player, page }) => {
  await player.visit(MAP);
  await learner.start('Practice');
  while ((await learner.read()).type !== 'match') {
    await learner.answer();
    await learner.waitForTurn();
  }
  const [english, korean] = await Promise.all(
    ['en', 'ko'].map((lang) => learner.question.locator(`[lang=${lang}] .text`).allInnerTexts()),
  );
  const rows = english.map((en) => korean.indexOf(MEADOW.words.find((it) => it.en === en).ko));
  const strokes = rows.flatMap((row, at) => [
    { key: String(at + 1), code: `Digit${at + 1}` },
    { key: at % 2 ? 'Process' : 'ㅁㅠㅊㅇㄷ'[row], code: `Key${'ABCDE'[row]}` },
  ]);
  const type = (keys) =>
    page.evaluate((all) => {
      for (const stroke of all) {
        const init = { ...stroke, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
      }
    }, keys);

  await type(strokes);
  await learner.waitFor(
    page.locator('[data-asking]:not([data-question=match]), [data-state=result]'),
  );
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const [, run] = stored.find(([key]) => key.includes('words-run'));
  expect(JSON.parse(run).data.missed).toEqual([]);
});
