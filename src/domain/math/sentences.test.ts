import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { narrate, narrationOf, prepareMath, toSentences } from '.';

beforeAll(() => prepareMath(['\\(x\\)']));

function cut(text: string): string[] {
  return toSentences(text).map((segments) =>
    segments
      .map((it) => (it.kind === 'prose' ? it.text : it.before + it.source + it.after))
      .join(''),
  );
}

// A ¦ stands where a sentence starts.
it.each([
  'A pen costs ₱12.50. ¦A pad is 0.5 cm thick. ¦What is 1.5 + .25?',
  'Ana has 5 pens. ¦3 are red. ¦x are blue! ¦How many? ¦₱5 is left.',
  'Mr. Cruz and Dr. Jose P. Rizal live in Brgy. San Roque, Sta. Cruz. ¦Mrs. Uy does not.',
  'Pick a prime, e.g. 7, i.e. No. 4 in Fig. 2. ¦Say yes or no. ¦Ben did.',
  'It leaves at 8 a.m. Monday from Rizal St. and stops at 9 p.m. ¦How long is that?',
  'A pole is 5 ft. 3 in. tall and its shadow 4 ft. ¦Find the angle.',
  'A card is 4 in. × 6 in. or 24 sq. in. in all. ¦It takes 8 min. ¦Ana waits.',
  'It starts at point A. ¦Ben walks to Town B. ¦How far is it?',
  'Solve for x. ¦Ben says x = 2. ¦y = 3 too.',
  'Find 5! + 3! and 3 + ? = 5. ¦Is 0.333... + 1 rational?',
  'Count 2, 4, 6, ... and so on. ¦Stop.',
  String.raw`Let \(x = 1. \text{ And. So } y\) hold. ¦Why?`,
  '"How many?" she asked. ¦He said, "Five." ¦(Use π = 3.14.) ¦Go.',
  'Explain why a square\nis a rhombus.\n\n¦1. Draw it.\n¦2. Fold it:\n¦x + y = 2\n¦x − y = 0',
  'Si Gng. Reyes ay may 3.5 kg. ¦Ilan ang natira?',
])('cuts %j', (marked) => {
  expect(cut(marked.replaceAll('¦', ''))).toEqual(marked.split('¦'));
});

it('has no sentence in no text', () => {
  expect(cut('')).toEqual([]);
});

it('says a sentence as it is said in the whole', () => {
  const [, second = []] = toSentences('Let k(x) = 2x. Find k(3).');
  expect(narrationOf(second)).toBe('Find k of 3.');
});

it('loses nothing of any problem in the bundled deck, and ends each sentence at a stop', () => {
  const { cards } = JSON.parse(readFileSync('public/lihyara_all_cards.json', 'utf8'));
  for (const { problemText } of cards) {
    expect(toSentences(problemText).map(narrationOf).join('')).toBe(narrate(problemText));
    for (const sentence of cut(problemText)) expect(sentence).toMatch(/[.?!:]["”)]?\s*$|\n$/);
  }
});
