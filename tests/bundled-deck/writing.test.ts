import { describe, expect, it } from 'vitest';
import { cards, pairsOf } from './cards.ts';
import { range } from './solving.ts';
import { WRITING_RULES } from './wellWritten.ts';

const DIFFICULTY = { e: 1, a: 3, d: 5 };

const GRADES = [
  { grade: 7, e: 11, a: 11, d: 15, topics: ['polygons-angles', 'fractions-rational'] },
  {
    grade: 8,
    e: 13,
    a: 8,
    d: 12,
    topics: ['special-products-factoring', 'rational-algebraic-expressions'],
  },
  { grade: 9, e: 15, a: 15, d: 6, topics: ['linear-equations', 'quadrilaterals-geometry'] },
  { grade: 10, e: 11, a: 6, d: 6, topics: ['trigonometry', 'law-of-sines-cosines'] },
];

const LEVELS = GRADES.flatMap((row) =>
  (['e', 'a', 'd'] as const).map((level) => ({
    prefix: `g${row.grade}${level}`,
    grade: row.grade,
    difficulty: DIFFICULTY[level],
    count: row[level],
    topics: row.topics,
  })),
);

/** Neighbouring words, with every number and capitalised name blanked out. */
function wordPairs(text: string): Set<string> {
  const words = text.replace(/[A-Z]\p{L}*|\S*\d\S*/gu, '#').match(/[\p{L}#]+/gu) ?? [];
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

function overlap(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((pair) => second.has(pair)).length;
  return shared / (first.size + second.size - shared);
}

describe('the deck', () => {
  it('has the 129 printed IDs, in order', () => {
    const printed = LEVELS.flatMap(({ prefix, count }) =>
      range(1, count).map((number) => prefix + String(number).padStart(2, '0')),
    );
    expect(printed).toHaveLength(129);
    expect(cards.map((card) => card.qrId)).toEqual(printed);
  });

  it.each(LEVELS)('$prefix has its grade, difficulty and both topics', (level) => {
    const found = cards.filter((card) => card.qrId.startsWith(level.prefix));
    for (const card of found) {
      expect(card).toMatchObject({ grade: level.grade, difficulty: level.difficulty });
      expect(level.topics).toContain(card.category);
    }
    for (const topic of level.topics) {
      const share = found.filter((card) => card.category === topic).length / found.length;
      expect(share, topic).toBeGreaterThanOrEqual(0.4);
    }
  });

  it('repeats no title', () => {
    expect(new Set(cards.map((card) => card.title.toLowerCase())).size).toBe(cards.length);
  });

  it('has no two cards made from one template', () => {
    const problems = cards.map((card) => ({ id: card.qrId, pairs: wordPairs(card.problemText) }));
    const alike = pairsOf(problems).filter(([a, b]) => overlap(a.pairs, b.pairs) > 0.4);
    expect(alike.map(([a, b]) => `${a.id} ${b.id}`)).toEqual([]);
  });
});

describe.each(cards)('$qrId', (card) => {
  it('has the fields of a card and no others', () => {
    // links.test.ts holds these two to the skills.
    expect({ ...card, skill: undefined, figure: undefined }).toEqual({
      qrId: expect.any(String),
      grade: expect.any(Number),
      category: expect.any(String),
      difficulty: expect.any(Number),
      title: expect.stringMatching(/^.{5,32}$/),
      problemText: expect.any(String),
      imageRes: null,
      answers: expect.any(Array),
      solution: expect.any(String),
    });
  });

  it.each(Object.entries(WRITING_RULES))('%s', (_, rule) => rule(card));
});
