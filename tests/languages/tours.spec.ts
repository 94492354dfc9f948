import type { Page } from '@playwright/test';
import { brokenWords, layoutFindings, setLargestText } from '../accessibility/audit';
import { tours } from '../accessibility/tours';
import { expect, test } from '../support/fixtures';

/** Without leaving the screen, so that a tour can go on by its English names. */
function switchTo(page: Page, language: string) {
  return page.evaluate(async (language) => {
    const stores = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s;
    stores.get('settings').change({ language });
    await stores.get('language').load();
  }, language);
}

// A message that Filipino lacks is a console warning, which fails the test.
for (const { name, expectedErrors: errors = [], walk } of tours) {
  test(`in Filipino: ${name}`, async ({ player, page, site, expectedErrors }) => {
    expectedErrors.push(...errors);
    const usualSize = page.viewportSize();

    async function check(state: string) {
      await player.reaches(state);
      await switchTo(page, 'fil');
      if ((await page.locator('html').getAttribute('lang')) === 'fil') {
        await page.setViewportSize({ width: 320, height: 568 });
        expect.soft(await brokenWords(page), state).toEqual([]);
        await setLargestText(page, true);
        await expect
          .configure({ soft: true, timeout: 1500 })
          .poll(() => layoutFindings(page), state)
          .toEqual([]);
        await setLargestText(page, false);
        await page.setViewportSize(usualSize);
      }
      await switchTo(page, 'en');
    }

    await walk({ player, page, site, check });
  });
}
