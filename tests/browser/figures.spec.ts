import { cards } from '../bundled-deck/cards';
import { expect, test } from '../support/fixtures';

const DRAWN = cards.filter(({ figure }) => figure).map(({ qrId }) => qrId);

/** Runs in the page: the smallest label's size in px, and the labels that touch as they are set. */
function measure(svg: SVGSVGElement) {
  const labels = [...svg.querySelectorAll('text')];
  const lines = [...svg.querySelectorAll('.line, .dashed, .graph, .axis, .mark')];
  // A text's own box has room for accents, so this takes the height of a digit.
  const boxes = labels.map((label) => {
    const { x, width } = label.getBBox();
    const [bottom, size] = ['y', 'font-size'].map((name) => Number(label.getAttribute(name)));
    return { left: x, right: x + width, top: bottom - 0.7 * size, bottom };
  });
  const isInked = (x: number, y: number) => lines.some((line) => line.isPointInStroke({ x, y }));
  const touches = ({ left, right, top, bottom }, index: number) =>
    [left, right].some((x) => isInked(x, top) || isInked(x, bottom)) ||
    boxes
      .slice(0, index)
      .some((it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom);
  return {
    size: 16 * svg.getScreenCTM().a,
    touching: labels.filter((_, at) => touches(boxes[at], at)).map((label) => label.textContent),
  };
}

test('every printed figure can be read on the narrowest phone', async ({ player, page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  await player.prefers({ wideLetters: true });
  expect(DRAWN.length).toBeGreaterThan(0);

  for (const id of DRAWN) {
    await player.visit(`#/card/${id}`);
    await expect(player.heading).toHaveText(cards.find(({ qrId }) => qrId === id).title);
    await page.evaluate(() => document.fonts.ready);
    const { size, touching } = await page.getByRole('figure').getByRole('img').evaluate(measure);
    expect.soft(touching, id).toEqual([]);
    expect.soft(size, id).toBeGreaterThan(12);
  }
});

test('labels grow with the text, and stay beside the solution', async ({ player, page }) => {
  await player.prefers({ textSize: 200 });
  await player.visit('#/card/g10e01');
  const drawing = page.getByRole('figure').getByRole('img');
  expect((await drawing.evaluate(measure)).size).toBeGreaterThan(24);

  await player.answers.first().click();
  await player.reaches('feedback');
  await expect(drawing).toBeVisible();
});
