import { expect, type Page, type ViewportSize } from '@playwright/test';
import axe from 'axe-core';

const THEMES = [
  { theme: 'light', colorScheme: 'light', contrast: 'no-preference' },
  { theme: 'dark', colorScheme: 'dark', contrast: 'no-preference' },
  { theme: 'contrastLight', colorScheme: 'light', contrast: 'more' },
  { theme: 'contrastDark', colorScheme: 'dark', contrast: 'more' },
] as const;

const TAGS = ['wcag2a', 'wcag2aa', 'wcag2aaa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const SMALLEST_TARGET = 44;

/** The smallest phone, upright and on its side. */
const SMALLEST_SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

const PHONES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];

/** A tablet, a laptop and a TV. */
const LARGER_SCREENS = [
  { width: 820, height: 1180 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];

async function axeFindings(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (tags) => {
    const { violations } = await window.axe.run({
      runOnly: tags,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, TAGS);
}

export function layoutFindings(page: Page) {
  return page.evaluate((smallest) => {
    const findings = [];
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth > clientWidth) findings.push(`The page scrolls sideways: ${scrollWidth} px`);

    const describe = (element) => element.outerHTML.slice(0, 140);
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());

    for (const control of shown('button, input, select, textarea, summary, a[href]')) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < smallest) findings.push(`Small target: ${describe(control)}`);
    }
    for (const element of shown(
      'main *, dialog, dialog *, header button, header:not(.camera) h1',
    )) {
      if (element.closest('.visually-hidden, svg')) continue;
      const { left, right, width } = element.getBoundingClientRect();
      if (width > 1 && (left < -1 || right > clientWidth + 1))
        findings.push(`Off screen: ${describe(element)}`);
    }
    for (const box of shown('button, dialog, .panel')) {
      if (box.scrollWidth > box.clientWidth + 1) findings.push(`Overflows: ${describe(box)}`);
    }
    return findings;
  }, SMALLEST_TARGET);
}

/** Ordinary words that begin on one line and end on the next. Links and codes may. */
export function brokenWords(page: Page) {
  return page.evaluate(() => {
    const WORD = /(?<=^|[\s(“-])[\p{Script=Latin}’]{2,16}(?=[.,:;?!)”]*(?:\s|$)|-)/gu;
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.parentElement.closest('.visually-hidden, svg')) continue;
      for (const { 0: word, index } of text.textContent.matchAll(WORD)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (lines.some(({ top }) => top > lines[0].top + 2)) broken.push(word);
      }
    }
    return broken;
  });
}

/** Sets what the settings would, without leaving the state under test. */
export function setTextSize(page: Page, times: number) {
  return page
    .locator('html')
    .evaluate((html, to) => html.style.setProperty('--text-size', to), String(times));
}

export async function setLargestText(page: Page, isLargest: boolean) {
  await setTextSize(page, isLargest ? 2 : 1);
  await page
    .locator('html')
    .evaluate((html, isOn) => html.toggleAttribute('data-wide-letters', isOn), isLargest);
}

/** Checks what is on screen with axe under each theme, then for reflow, whole words and target size. */
export async function audit(page: Page, label: string) {
  const usualSize = page.viewportSize();
  const screenshot = async (variant: string) => {
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: `${folder}/${label}-${variant}.png`, fullPage: true });
  };

  // Tall enough that no bar floats over text, which would stop axe from judging its contrast.
  await page.setViewportSize({ width: 375, height: 1400 });
  for (const { theme, ...media } of THEMES) {
    await page.emulateMedia(media);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    expect.soft(await axeFindings(page), `${label}, ${theme}`).toEqual([]);
    await screenshot(theme);
  }
  await page.emulateMedia({ colorScheme: 'light', contrast: 'no-preference' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  expect.soft(await layoutFindings(page), label).toEqual([]);

  async function findsNothing(find: typeof layoutFindings, size: ViewportSize) {
    await page.setViewportSize(size);
    await expect
      .configure({ soft: true, timeout: 5000 })
      .poll(() => find(page), `${label}, ${size.width} px`)
      .toEqual([]);
  }

  for (const size of PHONES) await findsNothing(brokenWords, size);
  for (const size of LARGER_SCREENS) {
    await findsNothing(layoutFindings, size);
    await screenshot(String(size.width));
  }

  await setLargestText(page, true);
  for (const size of SMALLEST_SCREENS) {
    await findsNothing(layoutFindings, size);
    await screenshot(String(size.width));
  }
  await setLargestText(page, false);
  await page.setViewportSize(usualSize);
}
