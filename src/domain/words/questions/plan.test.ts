import { seededRandom } from '@/domain/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { totalOf } from '../map';
import { pairsOf, testMap, WORDS } from '../testing';
import { findMapFault, planComeback, planQuestions } from './plan';
import { wordsOf } from './question';

/** Each group could be mistaken for one another, which is known here without the code under test. */
const TRAPS = [
  'big=큰|large=커다란',
  'ship=배, 선박|pear=배',
  'light=빛|light=가벼운',
  'Job=일|(to) work=일(하다)',
  'bank=은행|bank=둑|ginkgo=은행',
].map(pairsOf);
const NEIGHBOURS = pairsOf(
  'cat=고양이|cut=자르다|cot=침대|bad=나쁜|bed=침상|bud=싹|ball=공|bell=종|bill=계산서',
);
const AWKWARD = pairsOf('go=가다|up=위|ice cream=아이스크림|T-shirt=티셔츠');
const areConfusable = (a, b) =>
  a === b || TRAPS.some((trap) => trap.includes(a) && trap.includes(b));

const mixes = (most) =>
  fc
    .record({
      choice: fc.nat(most),
      match: fc.nat(most / 5).map((boards) => boards * 5),
      spell: fc.nat(most),
    })
    .filter((mix) => totalOf(mix) > 0);
const plainMaps = fc.record({
  words: fc.subarray([...WORDS, ...NEIGHBOURS], { minLength: 5 }),
  mix: mixes(20),
});
const anyMaps = fc
  .record({
    words: fc
      .subarray([...WORDS, ...NEIGHBOURS, ...AWKWARD, ...TRAPS], { minLength: 4 })
      .map((picked) => picked.flat()),
    mix: mixes(15),
  })
  .filter((map) => !findMapFault(map));

function forEveryPlan(maps, check) {
  const property = fc.property(maps, fc.string(), (map, seed) => {
    check(planQuestions(map, seededRandom(seed)), map);
  });
  fc.assert(property, { seed: 2026, numRuns: 100 });
}

function expectWholeCycles(questions, words) {
  const asked = questions.flatMap(wordsOf);
  for (let start = 0; start < asked.length; start += words.length) {
    const cycle = asked.slice(start, start + words.length);
    expect(new Set(cycle).size).toBe(cycle.length);
  }
}

const sharedByNeighbours = (questions) =>
  questions
    .slice(1)
    .flatMap((question, at) =>
      wordsOf(question).filter((word) => wordsOf(questions[at]).includes(word)),
    );

describe('any map', () => {
  it('gets its total and its mix, with no word twice running', () => {
    forEveryPlan(anyMaps, (questions, { mix }) => {
      const counts = { choice: 0, match: 0, spell: 0 };
      for (const question of questions) counts[question.type] += wordsOf(question).length;
      expect(counts).toEqual(mix);
      expect(questions.flatMap(wordsOf).filter((word, at, all) => word === all[at - 1])).toEqual(
        [],
      );
    });
  });

  it('has one right answer among four choices', () => {
    forEveryPlan(anyMaps, (questions, { words }) => {
      for (const { word, from, choices, answer } of questions.filter(
        ({ type }) => type === 'choice',
      )) {
        const side = from === 'en' ? 'ko' : 'en';
        const fits = (choice) =>
          words.some((other) => other[side] === choice && areConfusable(other, word));
        expect(new Set(choices).size).toBe(4);
        expect(choices.filter(fits)).toEqual([word[side]]);
        expect(choices[answer]).toBe(word[side]);
      }
    });
  });

  it('has boards of five pairs that match in only one way', () => {
    forEveryPlan(anyMaps, (questions) => {
      for (const { columns } of questions.filter(({ type }) => type === 'match')) {
        const matches = columns.en.map((word) =>
          columns.ko.filter((other) => areConfusable(word, other)),
        );
        expect(matches).toEqual(columns.en.map((word) => [word]));
        expect(columns.ko).toHaveLength(5);
        expect(columns.ko).not.toEqual(columns.en);
      }
    });
  });

  it('hides one or two inner letters, and no wrong fill makes one of its words', () => {
    forEveryPlan(anyMaps, (questions, { words }) => {
      for (const { word, before, after, choices, answer } of questions.filter(
        ({ type }) => type === 'spell',
      )) {
        const made = choices.map((fill) => before + fill + after);
        expect(`${before}(${choices[answer]})${after}`).toMatch(/[a-z]\([a-z]{1,2}\)[a-z]/i);
        expect(new Set(choices).size).toBe(4);
        expect(made[answer]).toBe(word.en);
        expect(made.filter((text) => words.some(({ en }) => en === text))).toEqual([word.en]);
      }
    });
  });
});

describe('the cycle', () => {
  it('is used up before any word repeats', () => {
    forEveryPlan(plainMaps, (questions, { words }) => expectWholeCycles(questions, words));
  });

  it('keeps a board apart from the questions beside it, given ten words', () => {
    const roomy = plainMaps.filter(({ words }) => words.length >= 10);
    forEveryPlan(roomy, (questions) => expect(sharedByNeighbours(questions)).toEqual([]));
  });

  it('holds with synonyms and short words too', () => {
    const map = testMap({ choice: 20, match: 20, spell: 12 }, [
      ...WORDS,
      ...AWKWARD,
      ...TRAPS.flat(),
    ]);
    forEveryPlan(fc.constant(map), (questions) => {
      expectWholeCycles(questions, map.words);
      expect(sharedByNeighbours(questions)).toEqual([]);
    });
  });

  it('follows its seed', () => {
    const plan = (seed) => planQuestions(testMap({ choice: 5, match: 5 }), seededRandom(seed));
    expect(plan('a')).toEqual(plan('a'));
    expect(plan('a')).not.toEqual(plan('b'));
  });
});

it('shows each letter of a two-letter gap equally often', () => {
  const questions = planQuestions(testMap({ spell: 40 }), seededRandom('gaps'));
  const doubles = questions.filter(({ choices }) => choices[0].length === 2);
  expect(doubles.length).toBeGreaterThan(5);
  for (const { choices } of doubles) {
    expect([0, 1].map((at) => new Set(choices.map((fill) => fill[at])).size)).toEqual([2, 2]);
  }
});

it('offers no other tense or spelling of the word, and nothing rude', () => {
  const map = testMap({ spell: 120 }, pairsOf('swim=수영하다|run=달리다|gray=회색|shut=닫다'));
  const made = planQuestions(map, seededRandom('unfair')).flatMap(({ before, after, choices }) =>
    choices.map((fill) => before + fill + after),
  );
  expect(made).toContain('swem');
  expect(made.filter((word) => /^(sw[au]m|ran|grey|shit)$/.test(word))).toEqual([]);
});

it('spells a list in capitals, with every fill in capitals and none unfair', () => {
  const map = testMap(
    { spell: 120 },
    pairsOf('SWIM=수영하다|RUN=달리다|GIVE UP=포기하다|SHUT=닫다'),
  );
  expect(findMapFault(map)).toBeUndefined();
  const questions = planQuestions(map, seededRandom('capitals'));
  const made = questions.flatMap(({ before, after, choices }) =>
    choices.map((fill) => before + fill + after),
  );
  expect(made).toHaveLength(4 * 120);
  expect(made.filter((word) => /[a-z]|^(SW[AU]M|RAN|SHIT)$/.test(word))).toEqual([]);
  for (const { before, after, choices, answer, word } of questions) {
    expect(before + choices[answer] + after).toBe(word.en);
  }
});

it('brings a missed word back later, and never beside itself', () => {
  const roomy = plainMaps.filter(({ words }) => words.length >= 10);
  forEveryPlan(roomy, (questions, { words }) => {
    const [missed] = wordsOf(questions[0]);
    const times = (list) => list.flatMap(wordsOf).filter((word) => word === missed).length;
    const after = planComeback(questions, missed, words, seededRandom('back'));
    expect(times(after)).toBe(times(questions) + 1);
    expect(sharedByNeighbours(after)).toEqual([]);
  });
});

it.each([
  ['badTotal', testMap({})],
  ['badTotal', testMap({ choice: 201 })],
  ['badTotal', testMap({ choice: 3, spell: -1 })],
  ['partBoard', testMap({ match: 7 })],
  ['tooManyWords', testMap({ choice: 1 }, Array(201).fill(WORDS[0]))],
  ['tooFewMeanings', testMap({ choice: 1 }, TRAPS.slice(0, 3).flat())],
  ['tooFewForBoard', testMap({ match: 5 }, TRAPS.slice(0, 4).flat())],
  ['tooShortToSpell', testMap({ spell: 1 }, pairsOf('go=가다|up=위|I=나|we=우리'))],
])('refuses a map with the fault %s', (fault, map) => {
  expect(findMapFault(map)).toBe(fault);
});
