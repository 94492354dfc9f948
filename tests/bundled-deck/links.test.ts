import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DECK_FILE, withLinks } from '../../tools/build/linked-deck.ts';

const text = readFileSync(DECK_FILE, 'utf8');

it('has the skills and figures that `npm run link-cards` writes', async () => {
  expect(text).toBe(await withLinks(text));
});

it('mends a stale link, and changes nothing else', async () => {
  const stale = text.replace('"triangle-angles.third-angle"', '"gone"').replace('"48°"', '"1°"');
  expect(stale).not.toBe(text);
  expect(await withLinks(stale)).toBe(text);
});
