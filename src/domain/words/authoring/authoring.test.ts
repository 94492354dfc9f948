import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { totalOf } from '../map';
import { findMapFault } from '../questions/plan';
import { raisedTotal, scaleMix, setMatch, setSpell, suggestMix } from './mix';
import { isFlagged, nextFlagged, withIssues, wordsOf } from './rows';

const rowOf = (english, korean, more = {}) => ({ english, korean, review: 'draft', ...more });

describe('a row', () => {
  it.each([
    ['apple', '사과', []],
    ['look forward to ~ing', '~을 기대하다, 고대하다', []],
    ['both A and B', 'A와 B 둘 다', []],
    ['café', '(작은) 식당'.normalize('NFD'), []],
    ['January', '1월', []],
    ['MP3', 'MP3 플레이어', []],
    ['3D', '입체', []],
    ['24 hours', '24시간', []],
    ['2nd', '둘째', []],
    ['17 apple', '사과', ['oddEnglish']],
    ['', '사과', ['noEnglish']],
    ['apple', ' ', ['noKorean']],
    ['app1e', '사과', ['oddEnglish']],
    ['사과', 'apple', ['oddEnglish', 'oddKorean']],
    ['apple', '사ㄱ', ['oddKorean']],
    ['apple', '(사과', ['oddKorean']],
  ])('%s, %s has the issues %j', (english, korean, issues) => {
    expect(withIssues([rowOf(english, korean)])[0].issues).toEqual(issues);
  });

  it('stays flagged until it is fixed or confirmed, and a missing side cannot be confirmed', () => {
    const source = { isUncertain: true };
    const rows = withIssues([
      rowOf('bat', '박쥐', { source }),
      rowOf('Bat ', '방망이'),
      rowOf('cat', '고양이', { source, review: 'edited' }),
      rowOf('bat', '박쥐', { review: 'confirmed' }),
      rowOf('dog', '', { review: 'confirmed' }),
    ]);
    expect(rows.map(isFlagged)).toEqual([true, true, false, false, true]);
    expect([0, 1, 4].map((after) => nextFlagged(rows, after))).toEqual([1, 4, 0]);
    expect(wordsOf(rows.slice(0, 4)).map(({ ko }) => ko)).toEqual(['박쥐', '방망이', '고양이']);
  });
});

describe('the mix', () => {
  it('always adds up to the total, with B in fives', () => {
    const change = fc.tuple(
      fc.constantFrom(setMatch, setSpell, scaleMix),
      fc.integer({ min: -5, max: 200 }),
    );
    const property = fc.property(fc.array(change), (changes) => {
      let mix = { choice: 10, match: 5, spell: 5 };
      for (const [apply, amount] of changes) {
        const isTotal = apply === scaleMix;
        const total = isTotal ? Math.max(1, amount) : totalOf(mix);
        mix = apply(mix, isTotal ? total : amount);
        expect(totalOf(mix)).toBe(total);
        expect(mix.match % 5).toBe(0);
        expect(Object.values(mix).every((count) => Number.isInteger(count) && count >= 0)).toBe(
          true,
        );
      }
    });
    fc.assert(property, { seed: 11 });
  });

  it('is suggested without spelling where the words are too short for it', () => {
    const words = [...'abcdefghij'].map((letter, index) => ({
      en: `${letter}x`,
      ko: `뜻${index}`,
    }));
    expect(suggestMix(words)).toEqual({ choice: 5, match: 5, spell: 0 });
    expect(findMapFault({ words, mix: suggestMix(words) })).toBeUndefined();
  });
});

it.each([
  ['every word, once some were added', { words: 10, total: 6 }, undefined, 10],
  ['nothing while every word is asked', { words: 6, total: 12 }, undefined, undefined],
  ['as many turns for each word as before', { words: 10, total: 12 }, { words: 6, total: 12 }, 20],
  [
    'nothing once the total was changed',
    { words: 10, total: 15 },
    { words: 6, total: 12 },
    undefined,
  ],
  ['nothing if no word was added', { words: 20, total: 12 }, { words: 20, total: 12 }, undefined],
  ['no more than a map holds', { words: 150, total: 180 }, { words: 90, total: 180 }, 200],
])('offers to ask %s', (_, now, published, total) => {
  expect(raisedTotal(now, published)).toBe(total);
});
