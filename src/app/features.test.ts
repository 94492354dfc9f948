import { brand } from '@/common/brand';
import { LANGUAGES } from '@/common/i18n/languages';
import { BRAND_LANGUAGES, GAME_IDS } from '@/domain/brand';
import { expect, it, onTestFinished, vi } from 'vitest';

async function featuresWith(games?: string[]) {
  vi.resetModules();
  document.head.innerHTML = `<meta name="brand" content='${JSON.stringify({ games })}'>`;
  onTestFinished(() => document.head.replaceChildren());
  const { features } = await import('./features');
  return {
    games: features.flatMap(({ game }) => game?.id ?? []),
    paths: features.flatMap(({ routes }) => routes.map(({ path }) => path)),
    stored: features.filter(({ stored }) => stored).length,
  };
}

it('shows every game that a brand can name, where there is no brand', async () => {
  expect(brand).toEqual({});
  expect((await featuresWith()).games).toEqual(GAME_IDS);
});

it('lets a brand choose any of the app’s languages', () => {
  expect(BRAND_LANGUAGES).toEqual(expect.arrayContaining(Object.keys(LANGUAGES)));
});

it.each(GAME_IDS)('shows only %s, with one Home, and still backs everything up', async (game) => {
  const { stored } = await featuresWith();
  const shown = await featuresWith([game]);
  expect(shown).toMatchObject({ games: [game], stored });
  expect(shown.paths.filter((path) => path === '/')).toHaveLength(1);
  expect(shown.paths).toEqual(expect.arrayContaining(['/settings', '/kiosk']));

  const frontPages = { mathQuest: '/scan', wordQuest: '/words', kachuful: '/kachuful' };
  const open = Object.values(frontPages).filter((path) => shown.paths.includes(path));
  expect(open).toEqual([frontPages[game]]);
});
