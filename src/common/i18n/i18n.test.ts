import { expect, it, vi } from 'vitest';
import { speak } from '../../../tests/support/speak';
import { formatDay, formatDuration, formatList, formatNumber } from './format';
import { addTranslation, defineMessages } from './i18n';
import { t } from './locales';

const table = defineMessages('example', {
  en: {
    scored: 'No points for {name} | {count} point for {name} | {count} points for {name}',
    upNext: '{name} is next',
  },
});

it('chooses a plural by the count', () => {
  const scores = [0, 1, 5].map((count) => table('scored', { name: 'Ana', count }));
  expect(scores).toEqual(['No points for Ana', '1 point for Ana', '5 points for Ana']);
});

it('keeps a name as text, and its direction marks to itself', () => {
  expect(table('upNext', { name: '{a} | @:b' })).toBe('{a} | @:b is next');
  expect(table('upNext', { name: '\u2069\u202eAna' })).toBe('\u2068\u202eAna\u2069 is next');
  expect(table('upNext', { name: formatList(['דן', 'Ana']) })).toBe(
    '\u2068\u2068דן\u2069 and Ana\u2069 is next',
  );
});

it('formats numbers, days and waits', () => {
  expect(formatNumber(10_000)).toBe('10,000');
  expect(formatDay(new Date(2026, 2, 7))).toBe('Mar 7, 2026');
  expect([1, 90, 91].map(formatDuration)).toEqual(['1 second', '90 seconds', '2 minutes']);
});

it('speaks another language, and English with a warning where that has no words', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  await speak('ko');
  expect([t('ui.back'), table('upNext', { name: 'Ana' })]).toEqual(['뒤로', 'Ana is next']);
  expect(warn).toHaveBeenCalledExactlyOnceWith('No message example.upNext in ko');
});

it('joins a Filipino noun with "na" to a number that ends in 4, 6 or 9', async () => {
  addTranslation('fil', {
    '/src/example/locales/fil.json': { scored: 'Wala | {count} puntos | {count} (na) puntos' },
  });
  await speak('fil');
  expect([0, 1, 2, 4, 10, 16, 29].map((count) => table('scored', { count }))).toEqual([
    'Wala',
    '1 puntos',
    '2 puntos',
    '4 na puntos',
    '10 puntos',
    '16 na puntos',
    '29 na puntos',
  ]);
});
