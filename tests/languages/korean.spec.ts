import { Kiosk } from '../kiosk/fixtures';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';
import { ARCHER, remember } from '../words/learner';
import { strays } from './strays';

test.use({ locale: 'ko-KR' });

async function isKorean(player: Player, state: string) {
  await player.reaches(state);
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'ko');
  expect.soft(await strays(player.page), state).toEqual([]);
}

test('neither Back nor Escape leads to the math Home', async ({ player, page }) => {
  await player.visit('#/words');
  await isKorean(player, 'choosingHero');
  await expect(player.button('뒤로')).toBeHidden();
  await player.press('모험 시작');
  await isKorean(player, 'world');
  await expect(player.button('뒤로')).toBeHidden();
  await page.keyboard.press('Escape');
  await player.press('상점');
  await player.press('뒤로');
  await isKorean(player, 'world');

  await player.press('English');
  await player.press('Back');
  await player.reaches('idle');
});

test('Settings, the backup and the player’s page are Korean, and lead back', async ({
  player,
  page,
}) => {
  await remember(page, { 'words-profile': { hero: ARCHER } });
  await player.visit('#/words');
  await player.press('설정');
  await isKorean(player, 'settings');
  await page.reload();
  await isKorean(player, 'settings');
  await player.press('뒤로');
  await isKorean(player, 'world');
  await player.press('설정');
  await player.press('백업, 복원, 지우기');
  await isKorean(player, 'backup');
  await player.press('뒤로');
  await player.press('키오스크 모드');
  await isKorean(player, 'kioskSetup');
  await player.press('뒤로');
  await isKorean(player, 'world');

  await player.press('내 이름과 결과');
  await page.getByLabel('새 이름').fill('민준');
  await player.press('추가');
  await isKorean(player, 'whoIsPlaying');
  await player.press('내 결과 보기');
  await isKorean(player, 'myResults');
  await player.press('뒤로');
  await player.press('게임 시작');
  await isKorean(player, 'world');

  await player.visit('#/');
  await player.press('Settings');
  await expect(player.heading).toHaveText('Settings');
});

test('a broken link, a scan and a crash all end in Word Quest', async ({
  player,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Surprise/);
  await remember(page, { 'words-profile': { hero: ARCHER } });
  for (const address of ['#/words/receive/map/broken', '#/words/receive/scan']) {
    await page.goto('about:blank');
    await player.visit(address);
    await player.press('뒤로');
    await expect(page).toHaveURL(/#\/words/);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  }

  await player.visit('#/words/nowhere');
  await isKorean(player, 'world');
  await page.evaluate(() => {
    const error = new Error('Surprise');
    error.stack = document.querySelector<HTMLScriptElement>('script[type=module]').src;
    reportError(error);
  });
  await isKorean(player, 'error');
  await player.press('처음으로');
  await isKorean(player, 'world');
});

test('a kiosk’s summary is Korean', async ({ page, site }) => {
  const kiosk = new Kiosk(page, site.url);
  await kiosk.open({ games: ['wordQuest'] });
  await kiosk.press('Start playing');
  await page.evaluate(() => (location.hash = '/words'));
  await kiosk.press('모험 시작');
  await kiosk.press('그만하기');
  await isKorean(kiosk, 'summary');
  await kiosk.press('끝내기');
  await kiosk.reaches('attract');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
