import { expect, test } from '../support/fixtures';
import { BUNDLED, measureAll, OTHER_CARDS, project, TEAMS, viewOf } from './stageSupport';
import { sampleNames } from './support';

const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];

const OPEN = { phase: 'open', answered: 0, missing: sampleNames(60) };
const CLOSED = { phase: 'closed', spread: { A: 9, B: 14, C: 12, D: 10 } };
const CROWDED = { ...CLOSED, earlier: { A: 20, B: 25 }, standings: TEAMS };

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });
    test.beforeEach(async ({ player, page }) => {
      await player.visit('#/projector');
      await player.press('Full screen');
      await expect(page.locator('.stage')).toHaveClass(/covers/);
    });

    /** The smallest type that any of the cards gets, as a share of the screen's height. */
    async function smallestType(page, cards, view) {
      const results = await measureAll(
        page,
        cards.map((card, index) => viewOf(card, view, index + 1)),
      );
      const expected = cards.map((_, index) => ({ number: index + 1, faults: [] }));
      expect.soft(results).toMatchObject(expected);
      const sizes = results.map(({ size }) => size);
      return Math.min(...sizes) / viewport.height;
    }

    test('every bundled card is all in view, in large type', async ({ page }) => {
      test.slow();
      const { cards } = BUNDLED;
      expect(cards).toHaveLength(129);
      expect(await smallestType(page, cards, OPEN)).toBeGreaterThan(1 / 20);
      expect(await smallestType(page, cards, CLOSED)).toBeGreaterThan(1 / 30);
    });

    test('so are figures, TeX, many choices and teams', async ({ page }) => {
      await project(page, viewOf(OTHER_CARDS.fractions));
      await expect(page.locator('.problem mfrac').first()).toBeVisible();
      const cards = Object.values(OTHER_CARDS);
      expect(await smallestType(page, cards, OPEN)).toBeGreaterThan(1 / 24);
      expect(await smallestType(page, cards, CROWDED)).toBeGreaterThan(1 / 40);
    });
  });
}

test('a passage too long for any type scrolls, by keyboard too', async ({ player, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.visit('#/projector');
  const problemText = 'Read this sentence with care. '.repeat(400);
  await project(page, viewOf({ ...OTHER_CARDS.short, problemText }));
  await player.tabTo(page.locator('.question'));
  await page.keyboard.press('End');
  await expect(page.getByRole('listitem').last()).toBeInViewport();
});
