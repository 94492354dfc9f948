import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { scan } from './keys';

const isIn = (page: Page, language: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

test('a language chosen on the first screen lasts for that visit', async ({ kiosk, page }) => {
  await kiosk.open();
  await page.getByRole('radio', { name: 'English' }).press('ArrowRight');
  await isIn(page, 'fil');
  await kiosk.reaches('attract');
  expect(await kiosk.visitsCounted()).toBe(0);

  await scan(page, 'LIHYARA:g7e01');
  await page.getByRole('button', { name: /hexagon/ }).click();
  await kiosk.reaches('feedback');
  await isIn(page, 'fil');
  await page.locator('[data-tool=done]').click();
  await kiosk.main.getByRole('button').last().click();
  await kiosk.reaches('attract');
  await isIn(page, 'en');
  await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();
});

test('with no visit, it gives way to the device’s language', async ({ kiosk, page }) => {
  await page.clock.install();
  await kiosk.prefers({ language: 'fil' });
  await kiosk.open();
  await isIn(page, 'fil');
  await page.getByRole('radio', { name: 'English' }).check();
  await isIn(page, 'en');
  await kiosk.reaches('attract');
  await page.clock.fastForward(60_000);
  await isIn(page, 'fil');
});
