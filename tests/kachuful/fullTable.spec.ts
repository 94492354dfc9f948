import { expect, test } from './scorer';

const TEN = ['Asha', 'Bina', 'Chet', 'Dev', 'Esha', 'Farah', 'Gita', 'Hari', 'Indu', 'Jai'];

test.use({ reducedMotion: 'reduce' });

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [667, 375],
]) {
  test(`Undo and the trump stay in view of ten players at ${width} px`, async ({
    scorer,
    page,
  }) => {
    const trump = scorer.main.getByText('Spades');
    await page.setViewportSize({ width, height });
    await scorer.listen();
    await scorer.start(TEN);
    await scorer.enterQuickly(Object.fromEntries(TEN.map((name) => [name, 0])));
    await expect(scorer.heading).not.toBeInViewport();
    await expect(trump).toBeInViewport({ ratio: 1 });
    await expect(scorer.button('Undo')).toBeInViewport({ ratio: 1 });

    await scorer.enterQuickly({ Asha: 2 });
    await scorer.hand('Jai').scrollIntoViewIfNeeded();
    await scorer.press('Undo');
    const report = 'Undone: Asha bids 2. Back to 0.';
    await expect(scorer.main.getByText(report)).toBeInViewport({ ratio: 1 });
    await expect(scorer.number('Asha', 0)).toBeInViewport({ ratio: 1 });
    await expect.poll(() => scorer.heard()).toContainEqual(expect.stringContaining(report));
  });
}

test('ten players fit on a TV with nothing to scroll', async ({ scorer, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await scorer.start(TEN);
  for (const name of TEN) await expect(scorer.hand(name)).toBeInViewport({ ratio: 1 });
});

test('numbers past nine are typed whole, and undone whole', async ({ scorer, page }) => {
  await scorer.start(['Asha', 'Bina', 'Chet'], 17);
  await scorer.number('Asha', 0).focus();
  await page.keyboard.type('101217');
  for (const [name, bid] of Object.entries({ Asha: 10, Bina: 12, Chet: 17 })) {
    await expect(scorer.number(name, bid)).toBeChecked();
  }
  await page.keyboard.press('Control+z');
  await expect(scorer.hand('Chet').getByRole('radio', { checked: true })).toHaveCount(0);

  await scorer.number('Chet', 0).focus();
  await page.keyboard.type('19');
  await expect(scorer.hand('Chet')).toContainText('19 was not entered');
  await expect(scorer.hand('Chet').getByRole('radio', { checked: true })).toHaveCount(0);
  await page.keyboard.type('1');
  await expect(scorer.button('Confirm bids')).toBeFocused();
  await expect(scorer.number('Chet', 1)).toBeChecked();
});
