import type { Page } from '@playwright/test';

/** Text on the page that is not in the language it is marked as, or that shows its plumbing. */
export function strays(page: Page) {
  return page.evaluate(() => {
    const english =
      /(?<![\w-])(the|of|is|are|and|your|you|this|that|with|for|to|what|how|back|easy)\b/i;
    const foreign = { en: /\b(ang|ng|mga|mo|ito)\b|[가-힣]/i, fil: english, ko: english };
    const plumbing = /\u2063|\(na\)|\{\w+\}/;

    return [...document.body.querySelectorAll('*')].flatMap((element) => {
      if (element.closest('bdi:not(:has([lang])), textarea, style')) return [];
      const own = [...element.childNodes].filter((node) => node instanceof Text);
      const labels = ['aria-label', 'alt', 'placeholder'].map((name) => element.getAttribute(name));
      const text = [...own.map((node) => node.data), ...labels].join(' ').trim();
      const { lang } = element.closest<HTMLElement>('[lang]');
      return foreign[lang].test(text) || plumbing.test(text) ? [`${lang}: ${text}`] : [];
    });
  });
}
