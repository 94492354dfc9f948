import { createAttempt } from '@/domain/cards/attempt';
import type { Page } from '@playwright/test';
import { brokenWords, setTextSize } from '../accessibility/audit';
import { cards } from '../bundled-deck/cards';
import { openProblem, startPractice } from '../practice/pupil';
import { expect, test } from '../support/fixtures';
import type { Player } from '../support/player';

const TV = { width: 1920, height: 1080 };
const LANDSCAPES = [{ width: 1180, height: 820 }, { width: 1280, height: 800 }, TV];
const TABLET = { width: 820, height: 1180 };
const PHONES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];

/** Resizes the window, and waits for the fonts and for a figure to be laid out anew. */
async function resize(page: Page, size) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
}

const overflowOf = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

const problemOf = (page: Page) => page.locator('main .problem > p');
const solutionOf = (page: Page) => page.getByRole('heading', { name: 'Solution' }).locator('..');

async function expectBeside(left, right) {
  const [a, b] = [await left.boundingBox(), await right.boundingBox()];
  expect(a.x + a.width).toBeLessThan(b.x);
  expect(b.y).toBeLessThan(a.y + a.height);
}

async function open(player: Player, card) {
  await player.visit(`#/card/${card.qrId}`);
  await expect(player.heading).toHaveText(card.title);
  await player.reaches('answering');
}

/** A miss is the taller feedback: it shows two answers and the mistake. */
async function miss(player: Player, card) {
  const attemptId = await player.page.evaluate(() => history.state.memo.attemptId);
  const { choices } = createAttempt(attemptId, card);
  await player.answers.nth(choices.findIndex(({ isCorrect }) => !isCorrect)).click();
  await expect(player.main).toHaveAttribute('data-verdict', 'incorrect');
}

for (const grade of new Set(cards.map((card) => card.grade))) {
  test(`Grade ${grade}’s cards fit a tablet and a TV, and keep their words whole on a phone`, async ({
    player,
    page,
  }) => {
    test.slow();
    const faults = [];
    async function measure(label: string) {
      for (const size of [...LANDSCAPES, TABLET]) {
        await resize(page, size);
        const overflow = await overflowOf(page);
        if (overflow > 0) faults.push(`${label} scrolls ${overflow} px at ${size.width}`);
      }
      await resize(page, PHONES[0]);
      for (const textSize of [2, 1]) {
        await setTextSize(page, textSize);
        for (const word of await brokenWords(page))
          faults.push(`${label} breaks ${word} at ×${textSize}`);
      }
    }

    for (const card of cards.filter((each) => each.grade === grade)) {
      await open(player, card);
      await measure(`${card.qrId} answering`);
      await miss(player, card);
      await measure(`${card.qrId} feedback`);
    }
    expect(faults).toEqual([]);
  });
}

test('in landscape the problem is beside the answers, and the verdict beside the solution', async ({
  player,
  page,
}) => {
  await player.visit('#/card/g10e01');
  const problem = page.locator('main .problem');
  async function inEveryLandscape(left, right) {
    for (const size of LANDSCAPES) {
      await resize(page, size);
      await expectBeside(left, right);
      expect(await overflowOf(page)).toBe(0);
    }
  }

  await inEveryLandscape(problem, player.answers.first());
  await player.press('Type the answer');
  await inEveryLandscape(problem, player.yourAnswer);
  await player.press('Show the choices');
  await player.answers.first().click();
  await inEveryLandscape(page.locator('.marked').first(), solutionOf(page));
});

test('a turn with its clock, and practice with a hint, fit a TV', async ({ player, page }) => {
  await resize(page, TV);
  await startPractice(player);
  await openProblem(player);
  await player.press('Hint');
  await expectBeside(page.locator('main .problem'), page.getByText('Hint 1 of'));
  expect(await overflowOf(page)).toBe(0);

  await player.visit('#/table');
  await page.getByLabel('Timer').check();
  await player.press('Start game');
  await player.visit('#/card/g10e01');
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await overflowOf(page)).toBe(0);
  await player.answers.first().click();
  await player.reaches('feedback');
  expect(await overflowOf(page)).toBe(0);
});

test('on a 1080p screen the problem is at least 36 px, and grows with the setting', async ({
  player,
  page,
}) => {
  const typeSize = () =>
    problemOf(page).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  await player.visit('#/card/g10e01');
  // The second is what a browser's own bars leave.
  for (const size of [TV, { width: 1920, height: 920 }]) {
    await resize(page, size);
    expect(await typeSize()).toBeGreaterThanOrEqual(36);
  }

  await resize(page, TV);
  let last = await typeSize();
  for (const textSize of [1.25, 1.5, 2]) {
    await setTextSize(page, textSize);
    expect(await typeSize()).toBeGreaterThan(last);
    last = await typeSize();
  }
});

test('on a phone no button covers the solution, wherever it is scrolled to', async ({
  player,
  page,
}) => {
  const longest = [...cards].sort((a, b) => b.solution.length - a.solution.length)[0];
  await open(player, longest);
  await miss(player, longest);

  for (const size of PHONES) {
    await resize(page, size);
    for (let top = 0; top <= (await overflowOf(page)); top += 100) {
      await page.evaluate((y) => scrollTo(0, y), top);
      const solution = await solutionOf(page).boundingBox();
      const next = await player.button('Scan Next Card').boundingBox();
      expect(next.y).toBeGreaterThan(solution.y + solution.height);
    }
  }
});

for (const textSize of [100, 125, 150, 200]) {
  test(`no word breaks on Home at ${textSize}% text`, async ({ player, page }) => {
    await player.prefers({ textSize });
    await player.visit();
    for (const size of PHONES) {
      await resize(page, size);
      expect(await brokenWords(page)).toEqual([]);
    }
  });
}

test('zero has no slash in a problem, a choice, a figure or a typed answer', async ({
  player,
  page,
}) => {
  /** Draws a zero in the element's font, and looks for ink at its middle. */
  function isSlashed(element) {
    const { fontWeight, fontFamily } = getComputedStyle(element);
    const pen = new OffscreenCanvas(200, 200).getContext('2d');
    pen.font = `${fontWeight} 160px ${fontFamily}`;
    const { width, actualBoundingBoxAscent } = pen.measureText('0');
    pen.fillText('0', 0, 180);
    const inkAt = (x) => pen.getImageData(x, 180 - actualBoundingBoxAscent / 2, 1, 1).data[3];
    return inkAt(width / 2) > 0;
  }

  await player.visit('#/card/g10e01');
  await player.reaches('answering');
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const places = ['.problem > p', '.choices mn', 'figure text'];
  for (const place of places) {
    expect(await page.locator(place).first().evaluate(isSlashed), place).toBe(false);
  }
  await player.press('Type the answer');
  expect(await player.yourAnswer.evaluate(isSlashed)).toBe(false);
});
