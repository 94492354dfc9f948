import { SHAPES } from '../support/cards';
import { expect, test, type Kiosk } from './fixtures';

const STEP_MS = 1500;
const MOST_STEPS = 150;

const sentences = (word: string, count: number) =>
  Array(count).fill(`Count the sides of the ${word}.`);

const LONG_CARD = {
  ...SHAPES,
  problemText: sentences('kite', 30).join(' '),
  solution: sentences('tile', 24).join('\n'),
};

/** The number of each word with this stem that is on screen whole, with nothing over it. */
function readableWords(stem: string) {
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const readable = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { index } of node.textContent.matchAll(new RegExp(stem, 'g'))) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + stem.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const corners = [
        document.elementFromPoint(left + 1, top + 1),
        document.elementFromPoint(right - 1, bottom - 1),
      ];
      const stop = node.parentElement.closest('[data-switch-stop]');
      readable.push(corners.every((element) => element?.contains(node) || stop.contains(element)));
    }
  }
  return readable.flatMap((isReadable, number) => (isReadable ? [number] : []));
}

/** Lets the scan run to a control and presses the switch. Gives how many words went by. */
async function readOnTheWayTo(kiosk: Kiosk, name: string | RegExp, stem: string) {
  const target = kiosk.page.getByRole('button', { name });
  const seen = new Set<number>();
  await expect(target).toBeVisible();
  for (let step = 0; step < MOST_STEPS; step++) {
    for (const word of await kiosk.page.evaluate(readableWords, stem)) seen.add(word);
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await kiosk.page.clock.runFor(STEP_MS);
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await kiosk.page.keyboard.press('Space');
  return seen.size;
}

for (const [width, height] of [
  [390, 664],
  [820, 1180],
  [1280, 800],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('one switch at 200% reaches all of a long problem and solution', async ({
      kiosk,
      page,
      site,
    }) => {
      site.useDeck([LONG_CARD]);
      await page.clock.install({ time: 0 });
      await kiosk.prefers({ switches: 'one', switchSeconds: STEP_MS / 1000, textSize: 200 });
      await kiosk.open();
      await expect(page.locator('html')).toHaveAttribute('data-switches');
      await page.clock.pauseAt('2000-01-01');

      await readOnTheWayTo(kiosk, 'Start playing', 'kite');
      await readOnTheWayTo(kiosk, 'Grade 7', 'kite');
      expect(await readOnTheWayTo(kiosk, /octagon/, 'kite')).toBe(30);
      await kiosk.reaches('feedback');
      expect(await readOnTheWayTo(kiosk, 'See how you did', 'tile')).toBe(24);
      await kiosk.hasTotals(0, 1);
    });
  });
}
